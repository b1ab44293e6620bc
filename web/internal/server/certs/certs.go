// Package certs gets and renews the certificate for one domain, through certmagic.
package certs

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/caddyserver/certmagic"
	"go.uber.org/zap"
)

// askAgainAfter keeps well within the five failures an hour that Let's Encrypt allows.
const askAgainAfter = time.Hour

// Order says which certificate is wanted, from whom, and where challenges are answered.
type Order struct {
	Domain    string
	Folder    string
	Email     string
	Directory string         // Let's Encrypt when empty
	Roots     *x509.CertPool // the system's when nil
	// HTTP and HTTPS are already bound. Given their addresses, certmagic opens no port of its own.
	HTTP, HTTPS *net.TCPAddr
	Log         *slog.Logger
}

// Keeper holds a domain's certificate and keeps it fresh.
type Keeper struct {
	cache  *certmagic.Cache
	config *certmagic.Config
	issuer *certmagic.ACMEIssuer
	cancel context.CancelFunc
}

// Keep loads the certificate from the folder, or starts to get one in the background,
// trying again for as long as the authority refuses. Call Close when done.
func Keep(ctx context.Context, order Order) (*Keeper, error) {
	log := zap.New(slogCore{log: order.Log.With("part", "https")})
	k := &Keeper{}
	configured := make(chan struct{})
	k.cache = certmagic.NewCache(certmagic.CacheOptions{
		Logger: log,
		GetConfigForCert: func(certmagic.Certificate) (*certmagic.Config, error) {
			<-configured
			return k.config, nil
		},
	})
	k.config = certmagic.New(k.cache, certmagic.Config{
		Storage:           &certmagic.FileStorage{Path: order.Folder},
		DefaultServerName: order.Domain,
		Logger:            log,
	})
	k.issuer = certmagic.NewACMEIssuer(k.config, order.issuer(log))
	k.config.Issuers = []certmagic.Issuer{k.issuer}
	close(configured)

	ctx, k.cancel = context.WithCancel(ctx)
	// Not ManageAsync, which can give up, and loads a stored certificate only after the first visitors may have come.
	_, err := k.config.CacheManagedCertificate(ctx, order.Domain)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		go k.obtainFirst(ctx, order)
	case err != nil:
		k.Close()
		return nil, fmt.Errorf("%w: delete %s to get a new one", err, order.Folder)
	default:
		// The cache does this every ten minutes from now on. It logs its own failures.
		go func() { _ = k.cache.RenewManagedCertificates(ctx) }()
	}
	return k, nil
}

// obtainFirst starts over whenever certmagic gives up, as it does after some refusals and after 30 days.
func (k *Keeper) obtainFirst(ctx context.Context, order Order) {
	for {
		err := k.config.ObtainCertAsync(ctx, order.Domain) // waits, despite its name, but never prompts
		if err == nil {
			_, err = k.config.CacheManagedCertificate(ctx, order.Domain)
		}
		if err == nil || ctx.Err() != nil {
			return
		}
		order.Log.ErrorContext(ctx, "there is no certificate yet, and the server will ask again", "in", askAgainAfter, "error", err)
		select {
		case <-time.After(askAgainAfter):
		case <-ctx.Done():
			return
		}
	}
}

func (o Order) issuer(log *zap.Logger) certmagic.ACMEIssuer {
	host := ""
	if !o.HTTPS.IP.IsUnspecified() {
		host = o.HTTPS.IP.String()
	}
	return certmagic.ACMEIssuer{
		CA:             o.Directory,
		Email:          o.Email,
		Agreed:         true,
		TrustedRoots:   o.Roots,
		ListenHost:     host,
		AltHTTPPort:    o.HTTP.Port,
		AltTLSALPNPort: o.HTTPS.Port,
		Logger:         log,
	}
}

// TLSConfig serves the certificate, and answers TLS-ALPN challenges.
func (k *Keeper) TLSConfig() *tls.Config {
	config := k.config.TLSConfig()
	// HTTP/2 matters here: over HTTP/1.1, six open event streams block a browser.
	config.NextProtos = append([]string{"h2", "http/1.1"}, config.NextProtos...)
	return config
}

// AnswerChallenges answers HTTP challenges, and passes every other request on.
func (k *Keeper) AnswerChallenges(next http.Handler) http.Handler {
	return k.issuer.HTTPChallengeHandler(next)
}

// Close stops the renewals.
func (k *Keeper) Close() {
	k.cancel()
	k.cache.Stop()
}
