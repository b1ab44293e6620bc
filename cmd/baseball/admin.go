package main

import (
	"fmt"

	"numberbaseball/web"
)

type adminCmd struct {
	dataFlags

	BaseURL string `name:"base-url" env:"BASEBALL_BASE_URL" placeholder:"URL" help:"Public address of the site (default: where the server last listened)."`
	SignOut bool   `help:"Print no link, but end every admin sign-in and unused link. Players stay signed in."`
}

func (c *adminCmd) Run(std streams) error {
	if c.SignOut {
		if err := web.SignOutAdmins(web.Config{DataDir: c.DataDir}); err != nil {
			return err
		}
		_, err := fmt.Fprintln(std.out, "Ended every admin sign-in and unused link. Players stay signed in.")
		return err
	}
	link, err := web.AdminLink(web.Config{DataDir: c.DataDir, BaseURL: c.BaseURL})
	if err != nil {
		return err
	}
	// The link alone is on standard output, for a script to open.
	fmt.Fprintln(std.err, "This link works once, for ten minutes, and signs that browser in for a day:")
	_, err = fmt.Fprintln(std.out, link)
	return err
}
