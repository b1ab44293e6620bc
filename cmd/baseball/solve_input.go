package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"numberbaseball/engine"
)

const maxClueBytes = 64 << 10

// readClues reads the arguments, or standard input if they are a lone "-" or if there are none and it is no terminal.
func readClues(ctx context.Context, rules engine.Rules, args []string, std streams) ([]engine.Clue, error) {
	text := strings.Join(args, " ")
	switch {
	case slices.Equal(args, []string{"-"}), len(args) == 0 && isRedirected(std.in):
		var err error
		if text, err = readInput(ctx, std.in); err != nil {
			return nil, err
		}
	case len(args) > 0 && (args[0] == "-" || args[len(args)-1] == "-") && isRedirected(std.in):
		return nil, errors.New("give the clues as arguments or with -, not both")
	}
	clues, err := rules.ParseClues(text)
	if err == nil && len(clues) == 0 && len(args) > 0 {
		fmt.Fprintln(std.err, "baseball: no clues were given, so this is the answer for an empty board")
	}
	if e, ok := errors.AsType[engine.LengthError](err); ok && len(clues) == 0 && e.Got >= engine.MinLength && e.Got <= engine.MaxLength {
		err = fmt.Errorf("%w (try --length %d)", err, e.Got)
	}
	return clues, err
}

// readInput reads on a goroutine, since Ctrl-C cannot interrupt a read of the terminal.
func readInput(ctx context.Context, in io.Reader) (string, error) {
	var text []byte
	done := make(chan error, 1)
	go func() {
		var err error
		// Windows saves text as UTF-16, with a byte order mark.
		decoded := transform.NewReader(in, unicode.BOMOverride(transform.Nop))
		text, err = io.ReadAll(io.LimitReader(decoded, maxClueBytes+1))
		done <- err
	}()
	select {
	case <-ctx.Done():
		return "", errors.New("stopped before the clues were read")
	case err := <-done:
		if err != nil {
			return "", fmt.Errorf("read the clues: %w", err)
		}
	}
	if len(text) > maxClueBytes {
		return "", fmt.Errorf("standard input holds more than %d KiB, too much for %d clues", maxClueBytes>>10, engine.MaxClues)
	}
	return string(text), nil
}

// isRedirected reports whether the input is a pipe, a socket or a file, and no terminal or null device.
func isRedirected(in io.Reader) bool {
	file, ok := in.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice == 0
}
