package main

import (
	"context"
	"fmt"
	"os/signal"
	"syscall"

	"numberbaseball/web"
)

type backupCmd struct {
	dataFlags

	File string `arg:"" help:"The file to write. It holds the keys, so keep it private."`
}

func (c *backupCmd) Run(ctx context.Context, std streams) error {
	// A dropped SSH connection then stops the backup as Ctrl-C does, and it clears up. Under nohup it goes on.
	if !signal.Ignored(syscall.SIGHUP) {
		var stop context.CancelFunc
		ctx, stop = signal.NotifyContext(ctx, syscall.SIGHUP)
		defer stop()
	}
	if err := web.Backup(ctx, web.Config{DataDir: c.DataDir}, c.File); err != nil {
		return err
	}
	_, err := fmt.Fprintf(std.out, "Backed up %s to %s\n", c.DataDir, c.File)
	return err
}
