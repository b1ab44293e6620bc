//go:build unix

package browser

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"
)

// A driven browser is one that is not Chromium, and so is reached by WebDriver.
type driven struct {
	t       *testing.T
	session string // the address of its commands
}

// oldFirefox starts the firefox and geckodriver in the folder $OLD_FIREFOX.
func oldFirefox(t *testing.T) driven {
	t.Helper()
	folder := os.Getenv("OLD_FIREFOX")
	if folder == "" {
		lacking(t, "OLD_FIREFOX, a folder with Firefox 102 and geckodriver: see .ci/run")
	}
	options := fmt.Sprintf(`{"moz:firefoxOptions": {"binary": %q, "args": ["-headless"],
		"prefs": {"intl.accept_languages": "ko", "ui.systemUsesDarkTheme": 0}}}`, filepath.Join(folder, "FirefoxApp", "firefox"))
	return drive(t, filepath.Join(folder, "geckodriver"), options)
}

// webKit starts WebKitGTK, which has no headless mode, on a display of its own.
func webKit(t *testing.T) driven {
	t.Helper()
	for _, program := range []string{"WebKitWebDriver", "Xvfb"} {
		if _, err := exec.LookPath(program); err != nil {
			lacking(t, program+" on PATH")
		}
	}
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	server := command(t, "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x900x24")
	server.Stdout = writer
	launch(t, server)
	_ = writer.Close() // the server has its own copy
	var display int
	if _, err := fmt.Fscan(reader, &display); err != nil {
		t.Fatal("start Xvfb:", err)
	}
	return drive(t, "WebKitWebDriver", "{}", fmt.Sprint("DISPLAY=:", display), "NO_AT_BRIDGE=1")
}

// command prepares a program that ends with its children when the test's cleanup begins.
func command(t *testing.T, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return cmd
}

func launch(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // it was killed
}

func freePort(t *testing.T) string {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

func drive(t *testing.T, driver, capabilities string, environment ...string) driven {
	t.Helper()
	port := freePort(t)
	home := t.TempDir()
	cmd := command(t, driver, "--port="+port)
	cmd.Env = append(append(os.Environ(), "HOME="+home, "TMPDIR="+home), environment...)
	launch(t, cmd)

	b := driven{t: t, session: "http://127.0.0.1:" + port}
	b.retry(func() error {
		_, err := b.try(http.MethodGet, "/status", "")
		return err
	})
	var opened struct{ SessionID string }
	if err := json.Unmarshal(b.post("/session", `{"capabilities": {"alwaysMatch": `+capabilities+`}}`), &opened); err != nil {
		t.Fatal(err)
	}
	b.session += "/session/" + opened.SessionID
	b.post("/window/rect", `{"width": 450, "height": 740}`)
	return b
}

// try sends one command, and returns the value of its reply.
func (b driven) try(method, path, body string) (json.RawMessage, error) {
	ctx, cancel := context.WithTimeout(b.t.Context(), 3*patience) // a browser may have to start
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, b.session+path, bytes.NewBufferString(body))
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil || response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s %s (%w)", path, response.Status, reply.Value, err)
	}
	return reply.Value, nil
}

func (b driven) post(path, body string) json.RawMessage {
	b.t.Helper()
	value, err := b.try(http.MethodPost, path, body)
	if err != nil {
		b.t.Fatal(err)
	}
	return value
}

func (b driven) retry(attempt func() error) {
	b.t.Helper()
	deadline := time.Now().Add(patience)
	for err := attempt(); err != nil; err = attempt() {
		if time.Now().After(deadline) {
			b.t.Fatal(err)
		}
		time.Sleep(30 * time.Millisecond)
	}
}

// eval gives an expression's value as text.
func (b driven) eval(expression string) (text string, err error) {
	script, _ := json.Marshal(eyesScript + "return String(" + expression + ")") // any string can be encoded
	value, err := b.try(http.MethodPost, "/execute/sync", `{"args": [], "script": `+string(script)+`}`)
	if err == nil {
		err = json.Unmarshal(value, &text)
	}
	return text, err
}

func (b driven) want(expression, value string) {
	b.t.Helper()
	b.retry(func() error {
		got, err := b.eval(expression)
		if err == nil && got != value {
			err = fmt.Errorf("%s\n got: %q\nwant: %q", expression, got, value)
		}
		return err
	})
}

func (b driven) open(address string) {
	b.t.Helper()
	b.post("/url", fmt.Sprintf(`{"url": %q}`, address))
	// A page that blocks its first frame for good would still answer every other question.
	b.want(`(requestAnimationFrame(() => (document.body.dataset.drawn = "yes")), document.body.dataset.drawn)`, "yes")
}

// tap clicks where a target is, pausing first for that many milliseconds.
func (b driven) tap(target string, pause int) {
	b.t.Helper()
	var x, y float64
	b.retry(func() error {
		place, err := b.eval(fmt.Sprintf("aim(%q)", target))
		if _, scanErr := fmt.Sscan(place, &x, &y); err == nil && scanErr != nil {
			err = fmt.Errorf("%s is %s", target, place)
		}
		return err
	})
	time.Sleep(time.Duration(pause) * time.Millisecond)
	b.post("/actions", fmt.Sprintf(`{"actions": [{"type": "pointer", "id": "mouse", "actions": [
		{"type": "pointerMove", "x": %.0f, "y": %.0f, "duration": 0},
		{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]}]}`, x, y))
}

// photograph keeps a picture of the page, which go test -artifacts leaves behind.
func (b driven) photograph(name string) {
	b.t.Helper()
	var picture []byte
	value, err := b.try(http.MethodGet, "/screenshot", "")
	if err == nil {
		err = json.Unmarshal(value, &picture)
	}
	if err == nil {
		err = os.WriteFile(filepath.Join(b.t.ArtifactDir(), name+".png"), picture, 0o600)
	}
	if err != nil {
		b.t.Fatal(err)
	}
}
