package main

import (
	"context"
	"fmt"
	"log/slog"

	"numberbaseball/web"
)

type restoreCmd struct {
	dataFlags

	File string `arg:"" help:"A file written by baseball backup."`
}

func (c *restoreCmd) Run(ctx context.Context, std streams) error {
	kept, err := web.Restore(ctx, web.Config{DataDir: c.DataDir, Logger: slog.New(slog.NewTextHandler(std.err, nil))}, c.File)
	if err != nil {
		return err
	}
	fmt.Fprintf(std.out, "Restored %s from %s\n", c.DataDir, c.File)
	if kept != "" {
		fmt.Fprintln(std.out, "What was there before is kept in", kept)
	}
	return nil
}
