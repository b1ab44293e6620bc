// Baseball serves Number Baseball to browsers, plays it in the terminal, and solves it.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"syscall"

	"github.com/alecthomas/kong"

	"numberbaseball/web"
)

const (
	exitOK      = 0
	exitFailure = 1
	exitUsage   = 2
)

type commands struct {
	Serve  serveCmd  `cmd:"" default:"withargs" help:"Serve the game to browsers (the default)."`
	Play   playCmd   `cmd:"" help:"Play in the terminal."`
	Solve  solveCmd  `cmd:"" help:"Find the best next guess from guesses and their scores."`
	Puzzle puzzleCmd `cmd:"" help:"Print puzzles: a few clues, and exactly one answer."`

	Admin       adminCmd       `cmd:"" help:"Print a link that signs the admin in, to see usage and deal with names."`
	Backup      backupCmd      `cmd:"" help:"Write the database and keys into one file, even while the server runs."`
	Restore     restoreCmd     `cmd:"" help:"Replace the database and keys with those of a backup."`
	RotateKeys  rotateKeysCmd  `cmd:"" help:"Make new cookie keys, without ending games or changing the daily."`
	Healthcheck healthcheckCmd `cmd:"" help:"Exit with 0 if the server on this machine is ready."`
	Version     versionCmd     `cmd:"" help:"Print the version and its commit."`
}

// BeforeReset is kong's hook before it reads the environment. Without it, kong would stop at
// a variable that is empty, or bad but overridden by its flag.
func (*commands) BeforeReset(parsed *kong.Context) error { //nolint:unparam // kong requires the error
	for _, flag := range parsed.Flags() {
		given := slices.ContainsFunc(parsed.Path, func(step *kong.Path) bool { return step.Flag == flag })
		flag.Tag.Envs = slices.DeleteFunc(flag.Tag.Envs, func(name string) bool {
			value, set := os.LookupEnv(name)
			return set && (value == "" || given)
		})
	}
	return nil
}

// streams are a command's standard input, output and error.
type streams struct {
	in       io.Reader
	out, err io.Writer
}

// usageError marks a fault in what was typed, as opposed to a failure of the work.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second Ctrl-C ends the process at once.
	context.AfterFunc(ctx, stop)
	os.Exit(run(ctx, os.Args[1:], streams{in: os.Stdin, out: os.Stdout, err: os.Stderr}))
}

// run carries out a command line and returns the exit status.
func run(ctx context.Context, args []string, std streams) int {
	err := dispatch(ctx, args, std)
	if err == nil {
		return exitOK
	}
	fmt.Fprintln(std.err, "baseball:", err)
	if errors.As(err, new(usageError)) || errors.Is(err, web.ErrSetting) {
		return exitUsage
	}
	return exitFailure
}

func dispatch(ctx context.Context, args []string, std streams) error {
	helped := false
	parser, err := newParser(std, func(int) { helped = true })
	if err != nil {
		return err
	}
	command, err := parser.Parse(args)
	if helped {
		return nil
	}
	if err != nil {
		return usageError{fmt.Errorf("%w (see baseball --help)", err)}
	}
	command.BindTo(ctx, (*context.Context)(nil))
	return command.Run(std)
}

func newParser(std streams, exit func(status int)) (*kong.Kong, error) {
	return kong.New(new(commands),
		kong.Name("baseball"),
		kong.Description("Number Baseball (숫자야구). With no command, it serves the game: see baseball serve --help."),
		kong.Writers(std.out, std.err),
		kong.Exit(exit),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Vars{
			"addr":       web.DefaultAddr,
			"dataDir":    web.DefaultDataDir,
			"backupKeep": strconv.Itoa(web.DefaultBackupKeep),
			"timezone":   web.DefaultTimezone,
			"rateLimit":  strconv.Itoa(web.DefaultRateLimit),
		},
	)
}
