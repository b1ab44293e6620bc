package deploy

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"log/slog"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"numberbaseball/web"
)

const (
	// host is the name in the documented files. Nothing looks it up: every client here dials loopback.
	host     = "baseball.example.com"
	patience = time.Minute
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// need finds a program. Without it the test is skipped, except in CI.
func need(t testing.TB, program string) string {
	t.Helper()
	for _, name := range []string{program, "/usr/sbin/" + program} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") == "true" {
		t.Fatalf("%s is not installed", program)
	}
	t.Skipf("%s is not installed", program)
	return ""
}

// documented returns a file of docs/deploy with each old text, which must be there, replaced by a new one.
func documented(t testing.TB, name string, oldAndNew ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("..", "..", "..", "..", "docs", "deploy", name))
	must(t, err)
	text := string(data)
	for i := 0; i < len(oldAndNew); i += 2 {
		if !strings.Contains(text, oldAndNew[i]) {
			t.Fatalf("%s does not say %q", name, oldAndNew[i])
		}
		text = strings.ReplaceAll(text, oldAndNew[i], oldAndNew[i+1])
	}
	return text
}

func writeFile(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// freeAddresses are all different, because each is held until the last is found.
func freeAddresses(t *testing.T, count int) (addresses []string) {
	t.Helper()
	for range count {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		must(t, err)
		defer listener.Close()
		addresses = append(addresses, listener.Addr().String())
	}
	return addresses
}

func portOf(address string) string { return address[strings.LastIndexByte(address, ':')+1:] }

func eventually(t testing.TB, attempt func() error) {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		if err := attempt(); err == nil {
			return
		} else if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
}

// logFile collects output that is shown only if the test fails.
func logFile(t *testing.T, of string) *os.File {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "log"))
	must(t, err)
	t.Cleanup(func() {
		_ = file.Close()
		if text, _ := os.ReadFile(file.Name()); t.Failed() {
			t.Logf("the log of %s ends:\n%s", of, text[max(len(text)-3000, 0):])
		}
	})
	return file
}

// launch runs a program until the test ends, and returns once it listens on address.
func launch(t *testing.T, address string, environment []string, program string, args ...string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), need(t, program), args...)
	command.Env = append([]string{"HOME=" + t.TempDir()}, environment...)
	output := logFile(t, program)
	command.Stdout, command.Stderr = output, output
	command.Cancel = func() error { return command.Process.Signal(syscall.SIGTERM) }
	command.WaitDelay = 5 * time.Second
	must(t, command.Start())
	t.Cleanup(func() { _ = command.Wait() })
	eventually(t, func() error {
		connection, err := net.Dial("tcp", address)
		if err != nil {
			return err
		}
		return connection.Close()
	})
}

// serve runs the game until stop is called or the test ends.
func serve(t *testing.T, config web.Config) (stop func()) {
	t.Helper()
	if config.DataDir == "" {
		config.DataDir = t.TempDir()
	}
	config.Logger = slog.New(slog.NewTextHandler(logFile(t, "the game"), nil))
	server, err := web.New(t.Context(), config)
	must(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	ready, done := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(done)
		if err := server.Run(ctx, func(string) { close(ready) }); err != nil {
			t.Error(err)
		}
	}()
	stop = sync.OnceFunc(func() {
		cancel()
		<-done
		must(t, server.Close())
	})
	t.Cleanup(stop)
	select {
	case <-ready:
	case <-done:
		t.FailNow()
	}
	return stop
}

// identity is a self-signed certificate for host and for loopback.
type identity struct {
	certificateFile, keyFile string
	roots                    *x509.CertPool
}

func newIdentity(t *testing.T) identity {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	template := &x509.Certificate{
		DNSNames: []string{host}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(time.Hour),
	}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	must(t, err)
	private, err := x509.MarshalPKCS8PrivateKey(key)
	must(t, err)
	public, roots := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}), x509.NewCertPool()
	roots.AppendCertsFromPEM(public)
	return identity{
		certificateFile: writeFile(t, "certificate.pem", string(public)),
		keyFile:         writeFile(t, "key.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private}))),
		roots:           roots,
	}
}
