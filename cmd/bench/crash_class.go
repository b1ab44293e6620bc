package main

import (
	"errors"

	"numberbaseball/cmd/bench/internal/bot"
)

// busyClass goes through one script after another.
type busyClass struct {
	begin        func() bot.Script
	script       bot.Script
	passed       []bot.Script // since the latest audit
	acknowledged int          // in the scripts that are over
}

// play goes on until the server is gone. Its first step is the one that the last kill left unanswered.
func (c *busyClass) play() error {
	if c.script == nil {
		c.script = c.begin()
	}
	for {
		if err := c.script.Step(); errors.Is(err, bot.ErrNoReply) {
			c.script.Close()
			return nil
		} else if err != nil {
			return err
		}
		if c.script.Over() {
			c.script.Close()
			c.acknowledged += c.script.Acknowledged()
			c.passed = append(c.passed, c.script)
			c.script = c.begin()
		}
	}
}

func (c *busyClass) audit() error {
	err := audit(append(c.passed, c.script))
	c.passed = nil
	return err
}
