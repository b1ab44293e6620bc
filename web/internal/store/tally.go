package store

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

// count is a number of games that ended alike.
type count struct {
	outcome         Outcome
	attempts, games int
}

func (t *Tally) add(c count) {
	t.Games += c.games
	if c.outcome == Drawn {
		t.Draws += c.games
	}
	if c.outcome == Won {
		t.Wins += c.games
		for len(t.Histogram) <= c.attempts {
			t.Histogram = append(t.Histogram, 0)
		}
		t.Histogram[c.attempts] += c.games
	}
}
