package solverbench

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"

	"numberbaseball/engine"
)

// server is a baseball process on loopback, with a data folder of its own.
type server struct {
	cmd *exec.Cmd
	url string
}

func startServer(ctx context.Context, binary, dir string, env ...string) (*server, error) {
	data, err := os.MkdirTemp(dir, "data")
	if err != nil {
		return nil, err
	}
	cmd := exec.CommandContext(ctx, binary, "serve", "--addr", "127.0.0.1:0", "--data-dir", data, "--rate-limit", "0", "--log-level", "error")
	cmd.Env = append([]string{}, env...) // no BASEBALL_ setting is inherited
	output, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	line, _ := bufio.NewReader(output).ReadString('\n')
	s := &server{cmd, regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(line)}
	if s.url == "" {
		s.stop()
		return nil, fmt.Errorf("%v gave no address: %q", cmd, line)
	}
	return s, nil
}

// stop ends the server and returns its peak memory.
func (s *server) stop() string {
	if s.cmd.ProcessState == nil {
		_ = s.cmd.Process.Kill() // it may have ended already
		_ = s.cmd.Wait()         // which reports the kill
	}
	return peakMemory(s.cmd.ProcessState)
}

// visitor is one browser, with its own cookies and connection.
type visitor struct {
	client *http.Client
	url    string
}

func (s *server) visit() visitor {
	jar, _ := cookiejar.New(nil) // it never fails
	return visitor{&http.Client{Jar: jar, Transport: &http.Transport{}, Timeout: time.Minute}, s.url}
}

type reply struct {
	status int
	body   string
	took   time.Duration
}

func (v visitor) send(ctx context.Context, method, path string, form url.Values) (reply, error) {
	request, err := http.NewRequestWithContext(ctx, method, v.url+path, strings.NewReader(form.Encode()))
	if err != nil {
		return reply{}, err
	}
	if method == http.MethodPost {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		request.Header.Set("HX-Request", "true")
	}
	start := time.Now()
	response, err := v.client.Do(request)
	if err != nil {
		return reply{}, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return reply{response.StatusCode, string(body), time.Since(start)}, err
}

// post wants the move to be accepted.
func (v visitor) post(ctx context.Context, path string, form url.Values) (reply, error) {
	r, err := v.send(ctx, http.MethodPost, path, form)
	if err == nil && r.status != http.StatusOK {
		err = fmt.Errorf("POST %s: status %d", path, r.status)
	}
	return r, err
}

func rulesForm(rules engine.Rules) url.Values {
	return url.Values{"length": {strconv.Itoa(rules.Length())}, "digits": {rules.Digits().String()}}
}
