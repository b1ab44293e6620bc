package certs

import (
	"context"
	"crypto/x509"
	"errors"
	"log/slog"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/caddyserver/certmagic"
	"go.uber.org/zap"
)

// refusing is an authority whose refusals certmagic takes as final.
type refusing struct{ asked atomic.Int32 }

func (*refusing) IssuerKey() string { return "refusing" }

func (r *refusing) Issue(context.Context, *x509.CertificateRequest) (*certmagic.IssuedCertificate, error) {
	r.asked.Add(1)
	return nil, certmagic.ErrNoRetry{Err: errors.New("no")}
}

func TestAFirstCertificateIsAskedForAgainAfterCertmagicGivesUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var authority refusing
		k := &Keeper{}
		k.cache = certmagic.NewCache(certmagic.CacheOptions{
			Logger:           zap.NewNop(),
			GetConfigForCert: func(certmagic.Certificate) (*certmagic.Config, error) { return k.config, nil },
		})
		defer k.cache.Stop()
		k.config = certmagic.New(k.cache, certmagic.Config{
			Storage: &certmagic.FileStorage{Path: t.TempDir()}, Issuers: []certmagic.Issuer{&authority}, Logger: zap.NewNop(),
		})
		ctx, cancel := context.WithTimeout(t.Context(), 2*askAgainAfter+time.Minute)
		defer cancel()
		k.obtainFirst(ctx, Order{Domain: "baseball.test", Log: slog.New(slog.DiscardHandler)})
		if asked := authority.asked.Load(); asked != 3 {
			t.Errorf("it asked %d times, want 3", asked)
		}
	})
}
