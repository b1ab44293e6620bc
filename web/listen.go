package web

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	maxHeaderBytes = 32 << 10
	readTimeout    = 15 * time.Second
	writeTimeout   = 30 * time.Second // an event stream clears it
	idleTimeout    = 2 * time.Minute
	// shutdownGrace leaves time to close the database within the five seconds that a stop may take.
	shutdownGrace = 3 * time.Second
)

// Run serves until ctx ends, then closes the event streams and lets other requests finish.
// Once every address is bound it calls ready, if not nil, with the URL to open.
// A Server runs once, and still needs Close.
func (s *Server) Run(ctx context.Context, ready func(url string)) error {
	ports := &ports{log: s.settings.Logger}
	defer ports.close()
	game, err := ports.listen(ctx, "--addr", s.settings.Addr, s)
	if err != nil {
		return err
	}
	if s.settings.Domain != "" {
		keeper, err := s.secure(ctx, ports, game)
		if err != nil {
			return err
		}
		defer keeper.Close()
	}
	if s.settings.MetricsAddr != "" {
		if _, err := ports.listen(ctx, "--metrics-addr", s.settings.MetricsAddr, s.metrics.Handler()); err != nil {
			return err
		}
	}
	s.settings.Logger.InfoContext(ctx, "started", "version", s.settings.Version, "data", s.settings.DataDir)
	if ready != nil {
		ready(s.settings.publicURL(game))
	}
	s.watching.Go(s.watchDatabase)
	defer s.settings.Logger.InfoContext(ctx, "stopped")
	return ports.serve(ctx, s.stop)
}

// publicURL is the address for a person to open.
func (s *settings) publicURL(game *port) string {
	if s.baseURL != nil {
		return s.baseURL.String() + "/"
	}
	if s.Domain != "" {
		return "https://" + s.httpsHost(game) + "/"
	}
	bound := game.address()
	if bound.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d/", bound.Port)
	}
	return "http://" + bound.String() + "/"
}

// ports are the addresses that a server has bound.
type ports struct {
	log  *slog.Logger
	open []*port
}

func (p *ports) listen(ctx context.Context, flag, address string, handler http.Handler) (*port, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, listenError(flag, address, err)
	}
	opened := &port{flag: flag, listener: listener, silent: map[net.Conn]struct{}{}}
	opened.server = &http.Server{
		Handler:           handler,
		MaxHeaderBytes:    maxHeaderBytes,
		ReadHeaderTimeout: readTimeout,
		ReadTimeout:       readTimeout,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       idleTimeout,
		ConnState:         opened.track,
		ErrorLog:          slog.NewLogLogger(p.log.Handler(), slog.LevelWarn),
	}
	opened.server.RegisterOnShutdown(opened.closeSilent)
	p.open = append(p.open, opened)
	return opened, nil
}

func listenError(flag, address string, err error) error {
	const windowsAddressInUse = syscall.Errno(10048)
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsAddressInUse):
		return fmt.Errorf("the address %s is already in use: stop the program that has that port, or choose another with %s", address, flag)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("this user may not listen on %s: choose a port above 1023 with %s, or grant CAP_NET_BIND_SERVICE", address, flag)
	default:
		return fmt.Errorf("cannot listen on %s (%w): give %s an address of this machine", address, err, flag)
	}
}

// serve runs every port until ctx ends or one fails.
func (p *ports) serve(ctx context.Context, endStreams func()) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, each := range p.open {
		p.log.InfoContext(ctx, "listening", "flag", each.flag, "address", each.address().String())
		group.Go(each.serve)
		group.Go(func() error {
			<-ctx.Done()
			endStreams()
			grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
			defer cancel()
			if each.server.Shutdown(grace) != nil {
				p.log.WarnContext(ctx, "cutting off requests that did not finish in time")
			}
			return nil
		})
	}
	return group.Wait()
}

func (p *ports) close() {
	for _, each := range p.open {
		_ = each.server.Close()
		_ = each.listener.Close()
	}
}

// port is one bound address and its server.
type port struct {
	flag     string
	listener net.Listener
	server   *http.Server

	mu     sync.Mutex
	silent map[net.Conn]struct{} // connections that have sent no request yet
}

func (p *port) address() *net.TCPAddr {
	address, _ := p.listener.Addr().(*net.TCPAddr)
	return address
}

func (p *port) serve() (err error) {
	if p.server.TLSConfig != nil {
		err = p.server.ServeTLS(p.listener, "", "")
	} else {
		err = p.server.Serve(p.listener)
	}
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return fmt.Errorf("serving %s: %w", p.address(), err)
}

func (p *port) track(connection net.Conn, state http.ConnState) {
	if state == http.StateIdle {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if state == http.StateNew {
		p.silent[connection] = struct{}{}
	} else {
		delete(p.silent, connection)
	}
}

// closeSilent drops the spare connections that browsers open, which Shutdown would wait for.
func (p *port) closeSilent() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for connection := range p.silent {
		_ = connection.Close()
	}
}
