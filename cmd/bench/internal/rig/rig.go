// Package rig builds the game and its baseline, runs them as processes on
// loopback, and reads from Linux's /proc what they use.
package rig

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

// Rig is the two programs, and a temporary folder for all that they write.
type Rig struct {
	dir, baseball, bare string
	// authority is named to a server with TLS, so that whatever it asks about its certificate stays here.
	authority *httptest.Server
}

// New builds the baseline, and the game unless baseball names its binary.
func New(ctx context.Context, baseball string) (*Rig, error) {
	if runtime.GOOS != "linux" {
		return nil, fmt.Errorf("this measurement reads Linux's /proc, which %s does not have", runtime.GOOS)
	}
	dir, err := os.MkdirTemp("", "baseball-bench")
	if err != nil {
		return nil, err
	}
	r := &Rig{dir: dir, baseball: baseball, bare: filepath.Join(dir, "bare"), authority: httptest.NewTLSServer(http.NotFoundHandler())}
	programs := []string{"numberbaseball/cmd/bench/internal/bare"}
	if baseball == "" {
		r.baseball = filepath.Join(dir, "baseball")
		programs = append(programs, "numberbaseball/cmd/baseball")
	}
	build := exec.CommandContext(ctx, "go", append([]string{"build", "-o", dir}, programs...)...)
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		return nil, errors.Join(fmt.Errorf("build the servers (run this inside the repository): %w\n%s", err, output), r.Close())
	}
	return r, nil
}

// Close removes the folder. Stop the servers first.
func (r *Rig) Close() error {
	r.authority.Close()
	return os.RemoveAll(r.dir)
}

// Options are the conditions that a server runs under. The zero value sets none.
type Options struct {
	Binary      string // a game other than the rig's own
	Core        string // the one core to run on, by taskset
	MemoryLimit string // GOMEMLIMIT
	TLS         bool   // the game serves HTTP/2 over TLS, as with --domain
	Limited     bool   // the game has its default limits, and tells clients apart by X-Forwarded-For
}

// Game starts `baseball serve` on a new data folder, with its request log and metrics on.
func (r *Rig) Game(ctx context.Context, options Options) (*Server, error) {
	// All players share one address, so the limiter does its work under a limit that none can reach.
	limits := "--rate-limit=1000000000"
	if options.Limited {
		limits = "--trusted-proxies=127.0.0.1"
	}
	return r.start(ctx, options, cmp.Or(options.Binary, r.baseball), "serve", "--addr", "127.0.0.1:0", "--metrics-addr", "127.0.0.1:0", limits)
}

// Baseline starts the bare net/http server.
func (r *Rig) Baseline(ctx context.Context, options Options) (*Server, error) {
	return r.start(ctx, options, r.bare)
}

func (r *Rig) start(ctx context.Context, options Options, command ...string) (*Server, error) {
	dir, err := os.MkdirTemp(r.dir, "server")
	if err != nil {
		return nil, err
	}
	if options.Core != "" {
		command = append([]string{"taskset", "--cpu-list", options.Core}, command...)
	}
	// Nothing is inherited, since a BASEBALL_ or GO variable would change what is measured.
	s := &Server{dir: dir, command: command, env: []string{"GOMEMLIMIT=" + options.MemoryLimit}}
	if options.TLS {
		directory := r.authority.URL + "/directory"
		s.command = append(s.command, "--domain", domain, "--http-addr", "127.0.0.1:0", "--acme-directory", directory)
		if err := s.certify(ctx, directory); err != nil {
			return nil, err
		}
	}
	return s, s.Start(ctx)
}
