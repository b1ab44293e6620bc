package rig

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"path/filepath"
	"time"

	"github.com/caddyserver/certmagic"
)

// domain is never looked up: clients dial loopback, and only name it in the handshake.
const domain = "baseball.test"

// TLS is what a client needs to reach the server, or nil for plain HTTP.
func (s *Server) TLS() *tls.Config { return s.tls.Clone() }

// certify puts a self-signed certificate in the server's folder, as if the authority had
// issued it, so that the server has no reason to ask for one.
func (s *Server) certify(ctx context.Context, authority string) error {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return err
	}
	template := &x509.Certificate{DNSNames: []string{domain}, NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().AddDate(0, 3, 0)}
	certificate, certificateErr := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	private, keyErr := certmagic.PEMEncodePrivateKey(key)
	if err := errors.Join(certificateErr, keyErr); err != nil {
		return err
	}
	public := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})
	s.tls = &tls.Config{ServerName: domain, RootCAs: x509.NewCertPool()}
	s.tls.RootCAs.AppendCertsFromPEM(public)

	storage := &certmagic.FileStorage{Path: filepath.Join(s.dir, "baseball-data", "certificates")}
	issuer := (&certmagic.ACMEIssuer{CA: authority}).IssuerKey()
	return errors.Join(
		storage.Store(ctx, certmagic.StorageKeys.SiteCert(issuer, domain), public),
		storage.Store(ctx, certmagic.StorageKeys.SitePrivateKey(issuer, domain), private),
		storage.Store(ctx, certmagic.StorageKeys.SiteMeta(issuer, domain), []byte(`{"sans": ["`+domain+`"]}`)),
	)
}
