package main

import (
	"context"
	"fmt"

	"numberbaseball/web"
)

type backupCmd struct {
	dataFlags

	File string `arg:"" help:"The file to write. It holds the keys, so keep it private."`
}

func (c *backupCmd) Run(ctx context.Context, std streams) error {
	if err := web.Backup(ctx, web.Config{DataDir: c.DataDir}, c.File); err != nil {
		return err
	}
	_, err := fmt.Fprintf(std.out, "Backed up %s to %s\n", c.DataDir, c.File)
	return err
}
