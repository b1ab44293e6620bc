package record

// Tally counts finished games. Attempts count only in the games that were won.
type Tally struct {
	Games, Wins, Draws int
	Histogram          []int // wins by their attempts: Histogram[5] took five; it ends at the longest win
}

// Losses counts the games that were neither won nor drawn.
func (t Tally) Losses() int { return t.Games - t.Wins - t.Draws }

// Mean returns the mean attempts of a win, or 0 when there is none.
func (t Tally) Mean() float64 {
	total := 0
	for attempts, wins := range t.Histogram {
		total += attempts * wins
	}
	return float64(total) / float64(max(t.Wins, 1))
}

// Comparable reports whether a day has winners enough for a mean. That of one would most often be the player's own game.
func (t Tally) Comparable() bool { return t.Wins >= 2 }

// Best returns the fewest attempts of a win, or 0 when there is none.
func (t Tally) Best() int {
	for attempts, wins := range t.Histogram {
		// A duel can be won without a guess, when the other side resigns.
		if attempts > 0 && wins > 0 {
			return attempts
		}
	}
	return 0
}

// Count is a number of games that ended alike.
type Count struct {
	Outcome         Outcome
	Attempts, Games int
}

// Add counts more games.
func (t *Tally) Add(c Count) {
	t.Games += c.Games
	if c.Outcome == Drawn {
		t.Draws += c.Games
	}
	if c.Outcome == Won {
		t.Wins += c.Games
		for len(t.Histogram) <= c.Attempts {
			t.Histogram = append(t.Histogram, 0)
		}
		t.Histogram[c.Attempts] += c.Games
	}
}
