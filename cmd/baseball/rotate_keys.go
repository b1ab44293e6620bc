package main

import (
	"fmt"

	"numberbaseball/web"
)

type rotateKeysCmd struct {
	dataFlags

	Keep int `default:"8" placeholder:"N" help:"How many earlier keys still open cookies (default ${default}). After a leak, use 0."`
}

func (c *rotateKeysCmd) Run(std streams) error {
	if err := web.RotateKeys(web.Config{DataDir: c.DataDir}, c.Keep); err != nil {
		return err
	}
	_, err := fmt.Fprintln(std.out, "Made new cookie keys. Restart the server to use them.")
	return err
}
