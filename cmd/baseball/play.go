package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"strings"

	"numberbaseball/cmd/baseball/internal/terminal"
	"numberbaseball/engine"
	"numberbaseball/templates/i18n"
)

type playCmd struct {
	Length  string         `default:"3" help:"Digits in a code: 3, 4 or 5."`
	Digits  string         `default:"0-9" help:"0-9, 1-9 or no-leading-zero."`
	Innings string         `default:"0" help:"0 for unlimited attempts, or 9."`
	Lang    string         `placeholder:"ko|en" help:"The language; by default that of the locale."`
	Style   terminal.Style `default:"short" enum:"short,full,lines" help:"How scores are printed: short, full or lines."`
	Secret  *string        `placeholder:"CODE" help:"Play this secret instead of a random one."`
}

func (c *playCmd) Run(ctx context.Context, std streams) error {
	rules, err := engine.ParseRules(c.Length, c.Digits, c.Innings)
	if err != nil {
		return usageError{fmt.Errorf("--%w", err)}
	}
	words, err := language(c.Lang)
	if err != nil {
		return err
	}
	secret, err := c.secret(rules)
	if err != nil {
		return err
	}
	game, err := engine.NewSoloGame(rules, secret)
	if err != nil {
		return err
	}
	return terminal.Console{In: std.in, Out: std.out, Words: words, Style: c.Style}.Play(ctx, game)
}

// language is the one that --lang names, or else the nearest to a locale such as ko_KR.UTF-8.
func language(name string) (*i18n.Messages, error) {
	catalog := i18n.NewCatalog()
	if name == "" {
		locale, _, _ := strings.Cut(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")), ".")
		return catalog.Match(strings.ReplaceAll(locale, "_", "-")), nil
	}
	if words := catalog.Find(name); words != nil {
		return words, nil
	}
	return nil, usageError{fmt.Errorf("--lang cannot be %q: choose ko or en", name)}
}

func (c *playCmd) secret(rules engine.Rules) (engine.Code, error) {
	if c.Secret == nil {
		return rules.Random(rand.Reader)
	}
	secret, err := rules.ParseCode(*c.Secret)
	if err != nil {
		return secret, usageError{fmt.Errorf("--secret %q: %w", *c.Secret, err)}
	}
	return secret, nil
}
