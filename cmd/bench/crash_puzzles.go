package main

import (
	"errors"
	"fmt"

	"numberbaseball/cmd/bench/internal/bot"
)

// busySolver answers rated puzzles as fast as they come, and counts those that the server acknowledged.
type busySolver struct {
	player   *bot.Player
	answered int
}

// play goes on until the server is gone.
func (s *busySolver) play(moved func()) error {
	defer moved()
	defer s.player.Close()
	for {
		if _, err := s.player.SolvePuzzle(); errors.Is(err, bot.ErrNoReply) {
			return nil
		} else if err != nil {
			return err
		}
		s.answered++
		moved()
	}
}

// audit allows for one more answer, which the server took and had no time to acknowledge.
func (s *busySolver) audit() error {
	played, err := s.player.PuzzlesPlayed()
	if err != nil {
		return err
	}
	if played != s.answered && played != s.answered+1 {
		return fmt.Errorf("the record has %d puzzles, but %d answers were acknowledged", played, s.answered)
	}
	s.answered = played
	return nil
}
