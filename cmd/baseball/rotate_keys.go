package main

import (
	"context"
	"fmt"

	"numberbaseball/web"
)

type rotateKeysCmd struct {
	dataFlags

	Keep int `default:"8" placeholder:"N" help:"How many earlier keys still open cookies (default ${default}). After a leak, use 0."`
}

func (c *rotateKeysCmd) Run(ctx context.Context, std streams) error {
	if err := web.RotateKeys(web.Config{DataDir: c.DataDir}, c.Keep); err != nil {
		return err
	}
	if c.Keep == 0 {
		fmt.Fprintln(std.out, c.cutOff(ctx))
	}
	_, err := fmt.Fprintln(std.out, "Made new cookie keys. Restart the server to use them.")
	return err
}

// cutOff says whom it costs their record to keep no earlier key.
func (c *rotateKeysCmd) cutOff(ctx context.Context) string {
	players, recoverable, err := web.CountPlayers(ctx, web.Config{DataDir: c.DataDir})
	if err != nil {
		return fmt.Sprintf("This will cut off every player. They could not be counted: %v", err)
	}
	noun := "players"
	if players == 1 {
		noun = "player"
	}
	return fmt.Sprintf("This will cut off %d %s, of whom %d can sign in again with a recovery link or a card.", players, noun, recoverable)
}
