package room

import (
	"slices"
	"time"

	"numberbaseball/engine"
	"numberbaseball/engine/deduce"
	"numberbaseball/engine/match"
)

// board is a round played together: one game, which the host throws for the class.
type board struct {
	game  engine.Game
	votes []vote

	known []deduce.Fact // by the steps revealed so far
	step  deduce.Step   // the latest, until the next throw
	stuck bool          // the class has asked, and no step was left
}

// vote is one member's part in a round played together.
type vote struct {
	member int
	code   engine.Code // proposed for the next throw, if any is
	throws int         // for which they proposed one
}

func (b board) voteOf(member int) int {
	return slices.IndexFunc(b.votes, func(v vote) bool { return v.member == member })
}

// Propose is the move of a round played together. The host's code is thrown.
// Anyone else's is their proposal for the next throw, in place of an earlier one.
func (r Room) Propose(player PlayerID, roundID int, code engine.Code, now time.Time) (Room, error) {
	i, err := r.member(player)
	switch {
	case err != nil:
		return r, err
	case r.stale(roundID):
		return r, ErrStaleRound
	case r.Played() != TogetherRound:
		return r, match.ErrWrongKind
	}
	game, err := r.board.game.Guess(code)
	if err != nil {
		return r, err
	}
	r = r.edit()
	if number := r.members[i].number; number == r.host {
		r.board = r.board.thrown(game)
	} else {
		r.board.votes = r.withVote(number, code)
	}
	r.advance(r.match, now)
	return r, nil
}

func (b board) thrown(game engine.Game) board {
	votes := slices.Clone(b.votes)
	for i := range votes {
		votes[i].code = engine.Code{}
	}
	return board{game: game, votes: votes, known: b.known}
}

// withVote also drops the votes of those who have left, which bounds the list.
func (r Room) withVote(member int, code engine.Code) []vote {
	votes := slices.Clone(r.board.votes)
	i := r.board.voteOf(member)
	if i < 0 {
		votes = slices.DeleteFunc(votes, func(v vote) bool { return r.numbered(v.member) < 0 })
		return append(votes, vote{member: member, code: code, throws: 1})
	}
	if votes[i].code.IsZero() {
		votes[i].throws++
	}
	votes[i].code = code
	return votes
}

// Reveal shows the class the first of the steps, which were worked out from so many rows and known facts.
// If the board has moved on since, as after a double tap, it changes nothing.
func (r Room) Reveal(host PlayerID, roundID, rows, known int, steps []deduce.Step, now time.Time) (Room, error) {
	switch err := r.checkHost(host); {
	case err != nil:
		return r, err
	case r.stale(roundID):
		return r, ErrStaleRound
	case r.Played() != TogetherRound:
		return r, match.ErrWrongKind
	case !r.running():
		return r, match.ErrOver
	case rows != r.board.game.Attempts() || known != len(r.board.known):
		return r, nil
	}
	r.moved = at(now)
	r.board.stuck = len(steps) == 0
	r.board.step = deduce.Step{}
	if !r.board.stuck {
		r.board.step = steps[0]
		r.board.known = slices.Concat(r.board.known, steps[0].Facts)
	}
	return r, nil
}

// Favourite is a code that members have proposed.
type Favourite struct {
	Code  engine.Code
	Votes int
}

const maxFavourites = 4

// favourites lists the most proposed codes, and counts all the proposals.
func (r Room) favourites() (top []Favourite, votes int) {
	for _, v := range r.board.votes {
		if v.code.IsZero() || v.member == r.host || r.numbered(v.member) < 0 {
			continue
		}
		votes++
		if i := slices.IndexFunc(top, func(f Favourite) bool { return f.Code == v.code }); i >= 0 {
			top[i].Votes++
		} else {
			top = append(top, Favourite{Code: v.code, Votes: 1})
		}
	}
	slices.SortStableFunc(top, func(a, b Favourite) int { return b.Votes - a.Votes })
	return top[:min(len(top), maxFavourites)], votes
}
