package deploy

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"numberbaseball/web"
)

// behind starts the game with the documented settings, and a proxy in front of it.
type behind func(t *testing.T, config web.Config, basePath string) site

func serveBehind(t *testing.T, config web.Config, game, front, basePath string, own identity) site {
	t.Helper()
	config.Addr, config.TrustedProxies = game, []string{"127.0.0.1"}
	config.BaseURL = "https://" + host + ":" + portOf(front) + basePath
	serve(t, config)
	return site{url: config.BaseURL, roots: own.roots}
}

func behindNginx(t *testing.T, config web.Config, basePath string) site {
	t.Helper()
	free, own := freeAddresses(t, 3), newIdentity(t)
	game, plain, secure := free[0], free[1], free[2]
	startNginx(t, game, plain, secure, basePath, own)
	return serveBehind(t, config, game, secure, basePath, own)
}

// startNginx changes only the addresses and file names of the example, and does what its comment says.
// Buffers keep their stock sizes. It returns the error log's path.
func startNginx(t *testing.T, game, plain, secure, basePath string, own identity) (errorLog string) {
	t.Helper()
	scratch := t.TempDir()
	errorLog = filepath.Join(scratch, "error.log")
	example := documented(t, "nginx.conf",
		"127.0.0.1:8080", game, "listen 80", "listen "+plain, "listen 443", "listen "+secure, "listen [::]", "# listen [::]",
		"/etc/letsencrypt/live/"+host+"/fullchain.pem", own.certificateFile,
		"/etc/letsencrypt/live/"+host+"/privkey.pem", own.keyFile,
		"/var/log/nginx/error.log", errorLog,
		"location / {", "location "+basePath+"/ {")
	workers := strings.Join(regexp.MustCompile(`(worker_rlimit_nofile|events \{).*`).FindAllString(example, -1), " ")
	whole := fmt.Sprintf(`daemon off; master_process off; pid %[1]s/pid; error_log %[3]s; %[4]s
		http { access_log off; client_body_temp_path %[1]s/a; proxy_temp_path %[1]s/b;
		fastcgi_temp_path %[1]s/c; uwsgi_temp_path %[1]s/d; scgi_temp_path %[1]s/e; %[2]s }`, scratch, example, errorLog, workers)
	launch(t, secure, nil, "nginx", "-e", "stderr", "-p", scratch, "-c", writeFile(t, "nginx.conf", whole))
	return errorLog
}

func TestTheDocumentedNginxHolds400RoomPagesAndLogsNoSignInLink(t *testing.T) {
	t.Parallel()
	game := install(t).start()
	free, own := freeAddresses(t, 2), newIdentity(t)
	plain, secure := free[0], free[1]
	errorLog := startNginx(t, game.address, plain, secure, "", own)
	front := site{url: "https://" + host + ":" + portOf(secure), roots: own.roots}
	room := game.newPlayer(t).post("/rooms", "kind", "race", "name", "Ara").Url.Path
	for range 400 {
		page := front.newPlayer(t).send(http.MethodGet, room+"/events", nil)
		defer page.Body.Close()
	}
	p := front.newPlayer(t)
	p.get("/")

	game.stop()
	p.leavesNoSecretIn(errorLog)
}

// leavesNoSecretIn opens each kind of sign-in link through a proxy whose game is stopped.
func (p player) leavesNoSecretIn(log string) (logged string) {
	p.t.Helper()
	const secret = "asecrettoken"
	for _, path := range []string{"/recover/", "/admin/", "/signin/", "/signin?code="} {
		request, err := http.NewRequestWithContext(p.t.Context(), http.MethodGet, p.site.url+path+secret, http.NoBody)
		must(p.t, err)
		request.Header.Set("Referer", request.URL.String())
		reply, err := p.client.Do(request)
		must(p.t, err)
		if must(p.t, reply.Body.Close()); reply.StatusCode != http.StatusBadGateway {
			p.t.Errorf("with the game stopped, %s gives %d", path, reply.StatusCode)
		}
	}
	text, err := os.ReadFile(log)
	must(p.t, err)
	if strings.Contains(string(text), secret) {
		p.t.Errorf("the log says: %s", text)
	}
	return string(text)
}

func behindCaddy(t *testing.T, config web.Config, basePath string) site {
	t.Helper()
	free, own := freeAddresses(t, 2), newIdentity(t)
	game, secure := free[0], free[1]
	startCaddy(t, game, secure, basePath, own)
	return serveBehind(t, config, game, secure, basePath, own)
}

// startCaddy hands Caddy a certificate, where the example has it ask Let's Encrypt. It returns the log's path.
func startCaddy(t *testing.T, game, secure, basePath string, own identity) (log string) {
	t.Helper()
	log = filepath.Join(t.TempDir(), "caddy.log")
	example := documented(t, "Caddyfile", "127.0.0.1:8080", game, "reverse_proxy *", "reverse_proxy "+basePath+"*",
		"\tlog {", "admin off\nauto_https off\ngrace_period 1s\nlog {\noutput file "+log,
		host+" {", fmt.Sprintf("%s:%s {\nbind 127.0.0.1\ntls %s %s", host, portOf(secure), own.certificateFile, own.keyFile))
	launch(t, secure, nil, "caddy", "run", "--adapter", "caddyfile", "--config", writeFile(t, "Caddyfile", example))
	return log
}

func TestTheDocumentedCaddyLogsAFailureButNoSignInLink(t *testing.T) {
	t.Parallel()
	game := install(t).start()
	secure, own := freeAddresses(t, 1)[0], newIdentity(t)
	log := startCaddy(t, game.address, secure, "", own)
	game.stop()
	p := site{url: "https://" + host + ":" + portOf(secure), roots: own.roots}.newPlayer(t)
	if logged := p.leavesNoSecretIn(log); !strings.Contains(logged, `"status":502`) {
		t.Errorf("the log has no failure: %s", logged)
	}
}

func forEachProxy(t *testing.T, config web.Config, check func(*testing.T, site)) {
	t.Helper()
	for name, proxy := range map[string]behind{"nginx": behindNginx, "Caddy": behindCaddy} {
		for place, basePath := range map[string]string{"the root": "", "a sub-path": "/games/baseball"} {
			t.Run(name+" at "+place, func(t *testing.T) {
				t.Parallel()
				check(t, proxy(t, config, basePath))
			})
		}
	}
}

func TestGamesArePlayedThroughTheDocumentedProxies(t *testing.T) {
	t.Parallel()
	forEachProxy(t, web.Config{RateLimit: web.DefaultRateLimit}, func(t *testing.T, game site) {
		playSolo(t, game)
		playDuel(t, game)
	})
}

func TestAClientCannotEscapeItsLimitByForgingHeadersThroughAProxy(t *testing.T) {
	t.Parallel()
	forEachProxy(t, web.Config{RateLimit: 0.01}, func(t *testing.T, game site) {
		p := game.newPlayer(t)
		p.get("/help")
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, game.url+"/help", http.NoBody)
		must(t, err)
		request.Header.Set("X-Forwarded-For", "192.0.2.7")
		reply, err := p.client.Do(request)
		must(t, err)
		if must(t, reply.Body.Close()); reply.StatusCode != http.StatusTooManyRequests || reply.Header.Get("Retry-After") == "" {
			t.Errorf("got %s with %v", reply.Status, reply.Header)
		}
	})
}

func TestPlainHTTPWorksOnAHomeNetwork(t *testing.T) {
	t.Parallel()
	address := freeAddresses(t, 1)[0]
	serve(t, web.Config{Addr: address})
	game := site{url: "http://kitchen.home.arpa:" + portOf(address)}
	playSolo(t, game)
	playDuel(t, game)
}
