package web

import (
	"cmp"
	"crypto/rand"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/url"
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"
	"time"

	"numberbaseball/web/internal/server/datadir"
)

// What an empty field of [Config] means.
const (
	DefaultAddr      = "127.0.0.1:8080"
	defaultHTTPSAddr = ":443"
	DefaultHTTPAddr  = ":80"
	DefaultDataDir   = "baseball-data"
	DefaultTimezone  = "Asia/Seoul"
)

// DefaultRateLimit is the command's [Config.RateLimit]: ten requests a second for each
// of 40 players behind one address.
const DefaultRateLimit = 400

// DefaultBackupKeep is what a [Config.BackupKeep] of 0 means: a week of daily backups.
const DefaultBackupKeep = 7

// ErrSetting is wrapped by every error about a value in [Config]. The message names the flag.
var ErrSetting = errors.New("bad setting")

// Config holds a server's settings. The zero value serves plain HTTP on [DefaultAddr].
type Config struct {
	Addr           string   // DefaultAddr when empty, or :443 with a Domain
	DataDir        string   // made when absent
	Timezone       string   // the IANA zone whose midnight starts the daily game
	BaseURL        string   // the public address, whose path the game is served under
	TrustedProxies []string // addresses or CIDR ranges whose forwarded headers count
	MetricsAddr    string   // no metrics when empty
	RateLimit      float64  // requests a second for each client; 0 is no limit

	BackupDir  string // for a backup each day of [Server.Run], and before an upgrade; "backups" in DataDir when empty
	BackupKeep int    // how many of them stay; DefaultBackupKeep when 0
	NoBackups  bool   // make none, even before an upgrade

	SiteName string // in place of the game's name; at most 40 characters
	Notice   string // shown on every page; at most 200 characters
	Contact  string // how to reach the admin; at most 100 characters

	Domain        string // serve HTTPS under this name, with a certificate got by ACME
	HTTPAddr      string // with a Domain, where HTTP is redirected from
	ACMEEmail     string // an optional contact for the certificate authority
	ACMEDirectory string // Let's Encrypt when empty
	ACMERoot      string // a PEM file to trust for ACMEDirectory, in place of the system's roots

	Version string       // shown in logs and metrics
	Logger  *slog.Logger // nothing is logged when nil
	Random  io.Reader    // crypto/rand when nil; must be safe for concurrent use

	// Now is time.Now when nil. A leap in it is time that the server lost, which no game pays for.
	// Only on a simulated clock, whose times have no monotonic reading, is a leap ahead time that passed.
	Now func() time.Time
}

// settings is a Config that has been checked, with its defaults filled in.
type settings struct {
	Config

	zone      *time.Location
	baseURL   *url.URL
	basePath  string
	proxies   []*net.IPNet
	acmeRoots *x509.CertPool
}

func badSetting(flag, value, advice string) error {
	return fmt.Errorf("%w %s %q: %s", ErrSetting, flag, value, advice)
}

func (c Config) withDefaults() Config {
	c.Domain = strings.ToLower(strings.TrimSuffix(c.Domain, "."))
	if c.Domain != "" {
		c.Addr = cmp.Or(c.Addr, defaultHTTPSAddr)
		c.HTTPAddr = cmp.Or(c.HTTPAddr, DefaultHTTPAddr)
	}
	c.Addr = cmp.Or(c.Addr, DefaultAddr)
	c.DataDir = cmp.Or(c.DataDir, DefaultDataDir)
	c.BackupDir = cmp.Or(c.BackupDir, datadir.Dir(c.DataDir).Backups())
	c.BackupKeep = cmp.Or(c.BackupKeep, DefaultBackupKeep)
	c.Timezone = cmp.Or(c.Timezone, DefaultTimezone)
	if c.Logger == nil {
		c.Logger = slog.New(slog.DiscardHandler)
	}
	if c.Now == nil {
		c.Now = time.Now
	}
	if c.Random == nil {
		c.Random = rand.Reader
	}
	return c
}

func (c Config) settings() (settings, error) {
	s := settings{Config: c.withDefaults()}
	for _, check := range []func() error{
		s.checkAddresses, s.checkRateLimit, s.checkBackups, s.readZone, s.readProxies, s.readBaseURL, s.checkDomain, s.readACMERoot, s.readBranding,
	} {
		if err := check(); err != nil {
			return settings{}, err
		}
	}
	return s, nil
}

func (s *settings) checkAddresses() error {
	for _, each := range []struct{ flag, address string }{
		{"--addr", s.Addr}, {"--http-addr", s.HTTPAddr}, {"--metrics-addr", s.MetricsAddr},
	} {
		if each.address == "" {
			continue
		}
		_, port, err := net.SplitHostPort(each.address)
		if err != nil {
			return badSetting(each.flag, each.address, "write it as HOST:PORT, like 127.0.0.1:8080, or as :8080 for every interface")
		}
		if _, err := strconv.ParseUint(port, 10, 16); err != nil {
			return badSetting(each.flag, each.address, "the port must be a number from 0 to 65535")
		}
	}
	return nil
}

func (s *settings) checkRateLimit() error {
	if s.RateLimit == 0 || s.RateLimit >= 0.001 && s.RateLimit <= 1e9 {
		return nil
	}
	return badSetting("--rate-limit", fmt.Sprint(s.RateLimit), "give requests a second, from 0.001 to 1000000000, or 0 for no limit")
}

func (s *settings) checkBackups() error {
	if s.BackupKeep < 0 {
		return badSetting("--backup-keep", strconv.Itoa(s.BackupKeep), "give how many backups to keep, or 0 to make none")
	}
	if s.NoBackups {
		s.BackupKeep = 0
	}
	return nil
}

func (s *settings) readZone() (err error) {
	if s.zone, err = time.LoadLocation(s.Timezone); err != nil {
		return badSetting("--timezone", s.Timezone, "name an IANA zone, like Asia/Seoul or UTC")
	}
	return nil
}

func (s *settings) readProxies() error {
	for _, text := range s.TrustedProxies {
		if strings.TrimSpace(text) == "" {
			continue
		}
		network, err := parseRange(strings.TrimSpace(text))
		if err != nil {
			return badSetting("--trusted-proxies", text, "list addresses or ranges, like 127.0.0.1,10.0.0.0/8")
		}
		s.proxies = append(s.proxies, network)
	}
	return nil
}

// parseRange reads a CIDR range, or one address.
func parseRange(text string) (*net.IPNet, error) {
	if address := net.ParseIP(text); address != nil {
		return &net.IPNet{IP: address, Mask: net.CIDRMask(8*net.IPv6len, 8*net.IPv6len)}, nil
	}
	_, network, err := net.ParseCIDR(text)
	return network, err
}

// plainPath matches a path with no character that is special in a route, a cookie or a URL.
var plainPath = regexp.MustCompile(`^(/[A-Za-z0-9._~-]+)*$`)

func (s *settings) readBaseURL() error {
	if s.BaseURL == "" {
		return nil
	}
	base, err := url.Parse(s.BaseURL)
	if err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Hostname() == "" {
		return badSetting("--base-url", s.BaseURL, "give the whole address, like https://example.com/baseball")
	}
	if base.User != nil || base.RawQuery != "" || base.Fragment != "" {
		return badSetting("--base-url", base.Redacted(), "it cannot hold a user, a query or a fragment")
	}
	s.basePath = strings.TrimSuffix(base.EscapedPath(), "/")
	if !plainPath.MatchString(s.basePath) || s.basePath != "" && path.Clean(s.basePath) != s.basePath {
		return badSetting("--base-url", s.BaseURL, "its path must be plain names of letters, digits and - _ . ~, like /games/baseball")
	}
	// Browsers write an origin in lower case and without its default port.
	defaultPort := ":80"
	if base.Scheme == "https" {
		defaultPort = ":443"
	}
	host := strings.TrimSuffix(strings.ToLower(base.Host), defaultPort)
	s.baseURL = &url.URL{Scheme: base.Scheme, Host: host, Path: s.basePath}
	return nil
}

var domainName = regexp.MustCompile(`^([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z]([a-z0-9-]*[a-z0-9])?$`)

func (s *settings) checkDomain() error {
	if s.Domain == "" {
		for _, each := range []struct{ flag, value string }{
			{"--http-addr", s.HTTPAddr}, {"--acme-email", s.ACMEEmail},
			{"--acme-directory", s.ACMEDirectory}, {"--acme-root", s.ACMERoot},
		} {
			if each.value != "" {
				return badSetting(each.flag, each.value, "it has no effect without --domain")
			}
		}
		return nil
	}
	if !domainName.MatchString(s.Domain) {
		return badSetting("--domain", s.Domain, "give a bare host name, like baseball.example.com (a non-Latin name in its xn-- form)")
	}
	if s.baseURL != nil && (s.baseURL.Scheme != "https" || s.baseURL.Hostname() != s.Domain) {
		return badSetting("--base-url", s.BaseURL, "with --domain it must start with https://"+s.Domain)
	}
	if s.ACMEDirectory != "" && !strings.HasPrefix(s.ACMEDirectory, "https://") {
		return badSetting("--acme-directory", s.ACMEDirectory, "give the https:// address of an ACME directory")
	}
	return nil
}

func (s *settings) readACMERoot() error {
	if s.ACMERoot == "" {
		return nil
	}
	certificates, err := os.ReadFile(s.ACMERoot)
	if err != nil {
		return badSetting("--acme-root", s.ACMERoot, datadir.Cause(err).Error())
	}
	s.acmeRoots = x509.NewCertPool()
	if !s.acmeRoots.AppendCertsFromPEM(certificates) {
		return badSetting("--acme-root", s.ACMERoot, "it holds no certificate in PEM form")
	}
	return nil
}
