package web

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"

	"numberbaseball/web/internal/server/conns"
	"numberbaseball/web/internal/server/datadir"
	"numberbaseball/web/internal/server/threads"
)

const (
	// maxConnections is above the players that one core carries, by `bench capacity`. `bench stall` measures their memory.
	maxConnections = 10_000
	// maxSecureConnections is fewer, since each takes more memory. Over HTTP/2 a browser opens one.
	maxSecureConnections = 5000
	// maxSideConnections is for the ports that only redirect or serve metrics.
	maxSideConnections = 1000
	// maxWaitingReplies is the bytes that slow readers may hold in long replies, and as many in short ones.
	// Without it, `bench stall` peaks at over a gigabyte.
	maxWaitingReplies = 16 << 20
	// maxRequestsAtOnce is for one HTTP/2 connection, and the least that its standard advises.
	maxRequestsAtOnce = 100
	// sentHeaderBytes is how much an HTTP/2 connection remembers of its replies' headers: nothing, since 0 means the default.
	// They would be mostly cookies and dates that never come again, at a cost that `bench beside --tls` shows.
	sentHeaderBytes = 1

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
	workers := &conns.Workers{Handler: s}
	defer workers.Close()
	ports := &ports{log: s.settings.Logger, base: func(net.Listener) context.Context { return context.WithoutCancel(s.stopping) }}
	defer ports.close()
	limit := maxConnections
	if s.settings.Domain != "" {
		limit = maxSecureConnections
	}
	game, err := ports.listen(ctx, "--addr", s.settings.Addr, limit, threads.WhenBusy(workers))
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
		if _, err := ports.listen(ctx, "--metrics-addr", s.settings.MetricsAddr, maxSideConnections, s.metrics.Handler()); err != nil {
			return err
		}
	}
	s.settings.Logger.InfoContext(ctx, "started", "version", s.settings.Version, "data", s.settings.DataDir)
	address := s.settings.publicURL(game)
	_ = datadir.Dir(s.settings.DataDir).SetNote(datadir.AddressNote, address) // without it, baseball admin needs --base-url
	if ready != nil {
		ready(address)
	}
	s.watching.Go(s.watchDatabase)
	s.watching.Go(func() { s.backups.Run(s.stopping, s.db.Verify) })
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
		// Invitations carry the address that their maker opened, so it must be one that phones can reach.
		return "http://" + net.JoinHostPort(networkHost(), strconv.Itoa(bound.Port)) + "/"
	}
	return "http://" + bound.String() + "/"
}

// ports are the addresses that a server has bound.
type ports struct {
	log  *slog.Logger
	base func(net.Listener) context.Context
	open []*port
}

func (p *ports) listen(ctx context.Context, flag, address string, limit int, handler http.Handler) (*port, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, listenError(flag, address, err)
	}
	pool := conns.NewPool(limit)
	opened := &port{flag: flag, listener: listener}
	opened.server = &http.Server{
		Handler:           handler,
		MaxHeaderBytes:    maxHeaderBytes,
		ReadHeaderTimeout: readTimeout,
		ReadTimeout:       readTimeout,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       idleTimeout,
		BaseContext:       p.base,
		ConnState:         pool.Track,
		ConnContext:       conns.NewReplies(maxWaitingReplies).Attach,
		ErrorLog:          slog.NewLogLogger(p.log.Handler(), slog.LevelWarn),
		HTTP2: &http.HTTP2Config{
			MaxConcurrentStreams: maxRequestsAtOnce, MaxEncoderHeaderTableSize: sentHeaderBytes, WriteByteTimeout: writeTimeout,
		},
	}
	opened.server.RegisterOnShutdown(pool.CloseResting)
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
