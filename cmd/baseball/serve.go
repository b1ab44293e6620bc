package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os/signal"
	"runtime/debug"
	"syscall"
	_ "time/tzdata" // --timezone must work on a machine with no zone files

	"numberbaseball/cmd/baseball/internal/logqueue"
	"numberbaseball/web"
)

// dataFlags are shared by the commands that work on the data folder.
type dataFlags struct {
	DataDir string `env:"BASEBALL_DATA_DIR" default:"${dataDir}" placeholder:"DIR" help:"Folder for the database, keys and certificates (default ${default})."`
}

// addressFlags are shared by the server and by the check that must find it.
type addressFlags struct {
	Addr     string `env:"BASEBALL_ADDR" placeholder:"HOST:PORT" help:"Address to listen on (default ${addr}, or :443 with --domain)."`
	Domain   string `env:"BASEBALL_DOMAIN" placeholder:"NAME" help:"Serve HTTPS under this name, with a certificate from Let's Encrypt, whose terms you thereby accept."`
	HTTPAddr string `name:"http-addr" env:"BASEBALL_HTTP_ADDR" placeholder:"HOST:PORT" help:"With --domain, the address that redirects HTTP to HTTPS (default :80)."`
}

type serveCmd struct {
	addressFlags
	dataFlags

	BackupDir  string `env:"BASEBALL_BACKUP_DIR" placeholder:"DIR" help:"Folder for a backup each day and before an upgrade (default: backups in the data folder)."`
	BackupKeep int    `env:"BASEBALL_BACKUP_KEEP" default:"${backupKeep}" placeholder:"N" help:"How many of those backups stay; 0 makes none (default ${default})."`

	SiteName string `env:"BASEBALL_SITE_NAME" placeholder:"TEXT" help:"The site's own name, of up to 40 characters."`
	Notice   string `env:"BASEBALL_NOTICE" placeholder:"TEXT" help:"A line shown on every page, of up to 200 characters."`
	Contact  string `env:"BASEBALL_CONTACT" placeholder:"TEXT" help:"How to reach the admin, in up to 100 characters."`

	Timezone       string   `env:"BASEBALL_TIMEZONE" default:"${timezone}" placeholder:"ZONE" help:"Zone whose midnight starts the daily game (default ${default})."`
	BaseURL        string   `name:"base-url" env:"BASEBALL_BASE_URL" placeholder:"URL" help:"Public address of the site. The game is served under its path."`
	TrustedProxies []string `env:"BASEBALL_TRUSTED_PROXIES" placeholder:"CIDR" help:"Proxies whose X-Forwarded-For and X-Forwarded-Proto count."`
	MetricsAddr    string   `env:"BASEBALL_METRICS_ADDR" placeholder:"HOST:PORT" help:"Serve Prometheus metrics on this address."`
	RateLimit      float64  `env:"BASEBALL_RATE_LIMIT" default:"${rateLimit}" placeholder:"PER_SECOND" help:"Requests a second for each client; 0 is off (default ${default})."`
	LogLevel       string   `env:"BASEBALL_LOG_LEVEL" default:"info" enum:"debug,info,warn,error" placeholder:"LEVEL" help:"debug, info, warn or error (default ${default})."`
	LogFormat      string   `env:"BASEBALL_LOG_FORMAT" default:"text" enum:"text,json" placeholder:"FORMAT" help:"text or json (default ${default})."`
	ACMEEmail      string   `name:"acme-email" env:"BASEBALL_ACME_EMAIL" placeholder:"ADDRESS" help:"With --domain, a contact for the certificate authority."`
	ACMEDirectory  string   `name:"acme-directory" env:"BASEBALL_ACME_DIRECTORY" placeholder:"URL" help:"With --domain, a certificate authority other than Let's Encrypt."`
	ACMERoot       string   `name:"acme-root" env:"BASEBALL_ACME_ROOT" placeholder:"FILE" help:"PEM certificates to trust when talking to --acme-directory."`
}

func (c *serveCmd) Run(ctx context.Context, std streams) error {
	signal.Ignore(syscall.SIGPIPE) // or a log whose reader has gone would end the server
	queue := logqueue.New()
	logger, err := c.logger(queue)
	if err != nil {
		return err
	}
	go queue.Drain(std.err, func(dropped int) { logger.Warn("the log was not read in time", "dropped", dropped) })
	defer queue.Close()
	defer tuneHeap()()
	relaxTimers()
	server, err := web.New(ctx, web.Config{
		Addr:           c.Addr,
		DataDir:        c.DataDir,
		BackupDir:      c.BackupDir,
		BackupKeep:     c.BackupKeep,
		NoBackups:      c.BackupKeep == 0,
		Timezone:       c.Timezone,
		BaseURL:        c.BaseURL,
		TrustedProxies: c.TrustedProxies,
		MetricsAddr:    c.MetricsAddr,
		RateLimit:      c.RateLimit,
		SiteName:       c.SiteName,
		Notice:         c.Notice,
		Contact:        c.Contact,
		Domain:         c.Domain,
		HTTPAddr:       c.HTTPAddr,
		ACMEEmail:      c.ACMEEmail,
		ACMEDirectory:  c.ACMEDirectory,
		ACMERoot:       c.ACMERoot,
		Version:        thisBuild().String(),
		Logger:         logger,
	})
	if errors.Is(err, context.Canceled) {
		return nil // told to stop while starting
	} else if err != nil {
		return err
	}
	debug.FreeOSMemory() // what the start used, which an idle server would otherwise keep
	err = server.Run(ctx, func(address string) {
		fmt.Fprintln(std.out, "Number Baseball is ready. Open", address)
	})
	return errors.Join(err, server.Close())
}

func (c *serveCmd) logger(output io.Writer) (*slog.Logger, error) {
	var level slog.Level
	if err := level.UnmarshalText([]byte(c.LogLevel)); err != nil {
		return nil, usageError{fmt.Errorf("--log-level: %w", err)}
	}
	options := &slog.HandlerOptions{Level: level}
	if c.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(output, options)), nil
	}
	return slog.New(slog.NewTextHandler(output, options)), nil
}
