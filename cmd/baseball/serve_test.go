package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"strings"
	"sync"
	"testing"
)

// expectExit runs a command, and checks its status and that what it printed holds a text.
func expectExit(t *testing.T, status int, text string, args ...string) {
	t.Helper()
	var out, complaint strings.Builder
	got := run(t.Context(), args, streams{in: strings.NewReader(""), out: &out, err: &complaint})
	printed := out.String()
	if status != exitOK {
		if printed = complaint.String(); strings.Count(printed, "\n") != 1 {
			t.Errorf("%v: the complaint is not one line: %q", args, printed)
		}
	}
	if got != status || !strings.Contains(printed, text) {
		t.Errorf("%v: got status %d with %q and %q, want %d with %q", args, got, &out, &complaint, status, text)
	}
}

// startServing returns the address that the server printed. stop ends it and returns its log.
func startServing(t *testing.T, args ...string) (address string, stop func() string) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	var log strings.Builder
	status := make(chan int, 1)
	go func() {
		defer out.Close()
		status <- run(ctx, append([]string{"--addr", "127.0.0.1:0"}, args...), streams{out: out, err: &log})
	}()
	stop = sync.OnceValue(func() string {
		cancel()
		if got := <-status; got != exitOK {
			t.Errorf("the server ended with status %d: %s", got, &log)
		}
		return log.String()
	})
	t.Cleanup(func() { stop() })
	line, _ := bufio.NewReader(printed).ReadString('\n')
	found := regexp.MustCompile(`http://(127\.0\.0\.1:\d+)/`).FindStringSubmatch(line)
	if found == nil {
		t.Fatalf("it printed %q", line)
	}
	return found[1], stop
}

func fetchText(t *testing.T, client *http.Client, url string) string {
	t.Helper()
	reply, err := client.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	if err != nil {
		t.Fatal(err)
	}
	return string(body)
}

func TestWithNoCommandItServesAndPrintsWhere(t *testing.T) {
	t.Chdir(t.TempDir())
	address, stop := startServing(t, "--log-format", "json")
	expectExit(t, exitOK, "ok", "healthcheck", "--addr", address)
	expectExit(t, exitOK, "ok", "healthcheck", "--addr", strings.TrimPrefix(address, "127.0.0.1"))
	expectExit(t, exitOK, "ok", "healthcheck", "--domain", "baseball.test", "--http-addr", address)
	expectExit(t, exitFailure, "choose another with --addr", "--addr", address, "--data-dir", "other")
	if log := stop(); !strings.Contains(log, `"msg":"stopped"`) {
		t.Errorf("the last lines of the log were lost: %s", log)
	}
	expectExit(t, exitFailure, "no server answers", "healthcheck", "--addr", address)
	if _, err := os.Stat(filepath.Join("baseball-data", "keys.json")); err != nil {
		t.Error(err)
	}
}

func TestBadUsageExitsWithTwoAndNamesTheCause(t *testing.T) {
	t.Chdir(t.TempDir())
	expectExit(t, exitUsage, "serf", "serf")
	expectExit(t, exitUsage, "--port", "--port", "80")
	expectExit(t, exitUsage, "--rate-limit", "--rate-limit", "fast")
	expectExit(t, exitUsage, "--log-level", "--log-level", "loud")
	expectExit(t, exitUsage, "--timezone", "serve", "--timezone", "Seoul")
	expectExit(t, exitUsage, "--addr", "healthcheck", "--addr", "8080")
	expectExit(t, exitUsage, "--keep", "rotate-keys", "--keep=-1")
	expectExit(t, exitUsage, "<file>", "backup")
	expectExit(t, exitOK, "--data-dir", "backup", "--help")
}

func TestAVariableCountsUnlessItsFlagIsGiven(t *testing.T) {
	t.Setenv("BASEBALL_DATA_DIR", t.TempDir())
	for _, each := range []struct{ variable, bad, flag, good string }{
		{"BASEBALL_TIMEZONE", "Nowhere", "--timezone", "UTC"},
		{"BASEBALL_RATE_LIMIT", "fast", "--rate-limit", "5"},
		{"BASEBALL_LOG_LEVEL", "loud", "--log-level", "warn"},
		{"BASEBALL_TRUSTED_PROXIES", "127.0.0.1,nginx", "--trusted-proxies", "::1, 10.0.0.0/8"},
	} {
		t.Run(each.variable, func(t *testing.T) {
			t.Setenv(each.variable, each.bad)
			expectExit(t, exitUsage, each.flag, "--addr", "127.0.0.1:0")
			_, stop := startServing(t, each.flag, each.good)
			stop()
			// An empty variable is one that is not set, as in a template left blank.
			t.Setenv(each.variable, "")
			startServing(t)
		})
	}
}

func TestMetricsAreServedOnTheirOwnAddressAndTheManualListsThem(t *testing.T) {
	spare, stop := startServing(t, "--data-dir", t.TempDir())
	stop()
	addr, _ := startServing(t, "--data-dir", t.TempDir(), "--metrics-addr", spare)
	fetchText(t, new(http.Client), "http://"+addr+"/robots.txt") // a route's series begin with its first request
	series := regexp.MustCompile(`# TYPE (baseball_\w+)`).FindAllStringSubmatch(fetchText(t, new(http.Client), "http://"+spare+"/metrics"), -1)
	page := readConfigurationPage(t)
	if listed := strings.Count(page, "\n| `baseball_"); listed != len(series) {
		t.Errorf("docs/configuration.md lists %d series, and %d are served", listed, len(series))
	}
	for _, each := range series {
		if !strings.Contains(page, "| `"+each[1]+"` |") {
			t.Errorf("docs/configuration.md does not list %s", each[1])
		}
	}
}

func TestVersionNamesItsCommit(t *testing.T) {
	expectExit(t, exitOK, "commit", "version")
	for modified, want := range map[string]string{"false": "v1.2.0 (commit abc123)", "true": "v1.2.0 (commit abc123 with changes)"} {
		info := &debug.BuildInfo{Main: debug.Module{Version: "v1.2.0"}, Settings: []debug.BuildSetting{
			{Key: "vcs.revision", Value: "abc123"}, {Key: "vcs.modified", Value: modified},
		}}
		if got := buildOf(info).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
