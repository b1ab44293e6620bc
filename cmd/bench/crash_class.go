package main

import (
	"errors"

	"numberbaseball/cmd/bench/internal/bot"
)

// busyClass holds one lesson after another, each with a round of every kind.
type busyClass struct {
	site   bot.Site
	lesson *bot.Lesson
	passed []*bot.Lesson // since the latest audit
	rounds int           // of the lessons that are over
}

// play goes on until the server is gone. Its first step is the one that the last kill left unanswered.
func (c *busyClass) play() error {
	for {
		if c.lesson == nil {
			c.lesson = bot.NewLesson(c.site)
		}
		if err := c.lesson.Step(); errors.Is(err, bot.ErrNoReply) {
			c.lesson.Close()
			return nil
		} else if err != nil {
			return err
		}
		if c.lesson.Over() {
			c.lesson.Close()
			c.rounds += c.lesson.Rounds()
			c.passed = append(c.passed, c.lesson)
			c.lesson = nil
		}
	}
}

func (c *busyClass) audit() error {
	for _, lesson := range append(c.passed, c.lesson) {
		err := lesson.Audit()
		if lesson.Close(); err != nil {
			return err
		}
	}
	c.passed = nil
	return nil
}
