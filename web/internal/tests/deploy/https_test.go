package deploy

import (
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"testing"
	"time"

	"github.com/miekg/dns"

	"numberbaseball/web"
)

// resolveToLoopback is the only name server that pebble knows.
func resolveToLoopback(t *testing.T, address string) {
	t.Helper()
	answer := dns.HandlerFunc(func(w dns.ResponseWriter, query *dns.Msg) {
		reply := new(dns.Msg).SetReply(query)
		if question := query.Question[0]; question.Qtype == dns.TypeA {
			reply.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: question.Name, Rrtype: dns.TypeA, Class: dns.ClassINET}, A: net.IPv4(127, 0, 0, 1)}}
		}
		_ = w.WriteMsg(reply)
	})
	packets, err := net.ListenPacket("udp", address)
	must(t, err)
	stream, err := net.Listen("tcp", address)
	must(t, err)
	t.Cleanup(func() { _ = errors.Join(packets.Close(), stream.Close()) })
	go func() { _ = dns.ActivateAndServe(nil, packets, answer) }()
	go func() { _ = dns.ActivateAndServe(stream, nil, answer) }()
}

// startPebble runs Let's Encrypt's test authority. It returns the settings of a game
// that uses it, and the site that such a game serves.
func startPebble(t *testing.T, validity time.Duration) (web.Config, site) {
	t.Helper()
	free, own := freeAddresses(t, 5), newIdentity(t)
	acme, management, names, plain, secure := free[0], free[1], free[2], free[3], free[4]
	resolveToLoopback(t, names)
	settings := writeFile(t, "pebble.json", fmt.Sprintf(`{"pebble": {"listenAddress": %q, "managementListenAddress": %q,
		"certificate": %q, "privateKey": %q, "httpPort": %s, "tlsPort": %s, "certificateValidityPeriod": %d}}`,
		acme, management, own.certificateFile, own.keyFile, portOf(plain), portOf(secure), validity/time.Second))
	launch(t, acme, []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0"}, "pebble", "-config", settings, "-dnsserver", names)

	roots := x509.NewCertPool()
	eventually(t, func() error {
		reply, err := newClient(t, own.roots).Get("https://" + management + "/roots/0")
		if err != nil {
			return err
		}
		defer reply.Body.Close()
		root, err := io.ReadAll(reply.Body)
		roots.AppendCertsFromPEM(root)
		return err
	})
	return web.Config{
		DataDir: t.TempDir(), Domain: host, Addr: secure, HTTPAddr: plain,
		ACMEDirectory: "https://" + acme + "/dir", ACMERoot: own.certificateFile,
	}, site{url: "https://" + host + ":" + portOf(secure), roots: roots}
}

// awaitCertificate returns the serial number of the first valid certificate other than old.
func awaitCertificate(t *testing.T, s site, old string) (serial string) {
	t.Helper()
	eventually(t, func() error {
		client := newClient(t, s.roots)
		defer client.CloseIdleConnections()
		reply, err := client.Get(s.url + "/healthz")
		if err != nil {
			return err
		}
		if serial = reply.TLS.PeerCertificates[0].SerialNumber.String(); serial == old {
			err = errors.New("the certificate is still the old one")
		}
		return errors.Join(err, reply.Body.Close())
	})
	return serial
}

func TestADomainGetsACertificateAndKeepsItAcrossARestart(t *testing.T) {
	t.Parallel()
	config, game := startPebble(t, 90*24*time.Hour)
	stop := serve(t, config)
	issued := awaitCertificate(t, game, "")

	plain := site{url: "http://" + host + ":" + portOf(config.HTTPAddr), roots: game.roots}.newPlayer(t)
	reply := plain.send(http.MethodGet, "/help?a=b", nil)
	if page := plain.read(reply); page.Url.String() != game.url+"/help?a=b" || reply.ProtoMajor != 2 || reply.Header.Get("Strict-Transport-Security") == "" {
		t.Errorf("plain HTTP led to %s over %s, with %v", page.Url, reply.Proto, reply.Header)
	}
	if probe := plain.get("/readyz"); probe.Url.Scheme != "http" {
		t.Error("a health check was redirected")
	}
	playSolo(t, game)

	stop()
	serve(t, config)
	game.newPlayer(t).get("/help") // at once, with no second try
	if again := awaitCertificate(t, game, ""); again != issued {
		t.Errorf("the certificate was %s, and is %s after the restart", issued, again)
	}
}

func TestACertificateNearItsEndIsRenewed(t *testing.T) {
	t.Parallel()
	config, game := startPebble(t, 5*time.Minute)
	stop := serve(t, config)
	first := awaitCertificate(t, game, "")
	// A start makes the check that a running server makes every ten minutes.
	stop()
	serve(t, config)
	awaitCertificate(t, game, first)
}
