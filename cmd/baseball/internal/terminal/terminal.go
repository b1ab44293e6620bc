// Package terminal is the text game: a prompt, a guess, a score.
package terminal

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"

	"numberbaseball/engine"
	"numberbaseball/templates/i18n"
)

// Style is a way to print scores.
type Style string

// The styles.
const (
	Short Style = "short" // 2B1S, 3B, 3S
	Full  Style = "full"  // 2B1S, 3B0S, 0B3S
	Lines Style = "lines" // ball: 2, then strike: 1
)

// Console is where a game is played, and how it speaks.
type Console struct {
	In    io.Reader
	Out   io.Writer
	Words *i18n.Messages
	Style Style
}

// Play runs the game until it is over, the input ends or ctx is cancelled.
// Leaving early is no error.
func (c Console) Play(ctx context.Context, game engine.Game) error {
	out := bufio.NewWriter(c.Out)
	in := bufio.NewReader(c.In)
	words := c.Words.Terminal
	say := func(text string) { _, _ = out.WriteString(text) } // Flush reports a failed write

	say(words.Start + "\n")
	for !game.Over() {
		say(words.Prompt(game.Attempts() + 1))
		if err := out.Flush(); err != nil {
			return err
		}
		typed, err := readLine(ctx, in)
		if errors.Is(err, io.EOF) || ctx.Err() != nil {
			say("\n" + words.End + "\n")
			return out.Flush()
		}
		if err != nil {
			return fmt.Errorf("read a guess: %w", err)
		}
		var answer string
		game, answer = c.answer(game, typed)
		say(answer + "\n")
	}
	say(c.ending(game) + "\n" + words.End + "\n")
	return out.Flush()
}

// answer plays what was typed, and returns its score or the cause of its refusal.
func (c Console) answer(game engine.Game, typed string) (engine.Game, string) {
	guess, err := game.Rules().ParseCode(typed)
	if err == nil {
		game, err = game.Guess(guess)
	}
	if err != nil {
		return game, c.Words.Refusal.Explain(err)
	}
	clue := game.Clue(game.Attempts() - 1)
	switch {
	case c.Style == Full:
		return game, clue.Score.String()
	case c.Style == Lines && clue.IsHit():
		return game, c.Words.Terminal.LinesWin
	case c.Style == Lines:
		return game, fmt.Sprintf("ball: %d\nstrike: %d", clue.Score.Balls, clue.Score.Strikes)
	}
	return game, clue.Score.Short(guess.Len())
}

func (c Console) ending(game engine.Game) string {
	if game.State() == engine.Won {
		return c.Words.Terminal.Won(game.Attempts())
	}
	return c.Words.Board.Ending(game.State(), game.Attempts()) + ".\n" + c.Words.Terminal.Secret(game.Secret().String())
}

// readLine reads on a goroutine, since Ctrl-C cannot interrupt a read of the terminal.
func readLine(ctx context.Context, in *bufio.Reader) (string, error) {
	type line struct {
		text string
		err  error
	}
	read := make(chan line, 1)
	go func() {
		text, err := in.ReadString('\n')
		if text != "" {
			err = nil // the last line of a pipe may lack its line break
		}
		read <- line{text, err}
	}()
	select {
	case l := <-read:
		return l.text, l.err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}
