package rig

import (
	"bufio"
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const startTimeout = 30 * time.Second

// Server is one process, which runs in a folder of its own.
type Server struct {
	dir          string
	command, env []string
	tls          *tls.Config

	process *exec.Cmd
	address string
}

// Address is the server's host and port, which change when it is started again.
func (s *Server) Address() string { return s.address }

func (s *Server) logPath() string { return filepath.Join(s.dir, "log") }

// Start runs the server, with the data that an earlier run left, and waits until it listens.
func (s *Server) Start(ctx context.Context) error {
	log, err := os.Create(s.logPath())
	if err != nil {
		return err
	}
	defer log.Close()
	process := exec.CommandContext(ctx, s.command[0], s.command[1:]...)
	process.Dir = s.dir
	process.Env = s.env
	process.Stderr = log
	output, err := process.StdoutPipe()
	if err != nil {
		return err
	}
	if err := process.Start(); err != nil {
		return err
	}
	s.process = process
	defer time.AfterFunc(startTimeout, func() { _ = process.Process.Kill() }).Stop()
	greeting, _ := bufio.NewReader(output).ReadString('\n')
	port := regexp.MustCompile(`:\d+`).FindString(greeting)
	if port == "" {
		s.Kill()
		return fmt.Errorf("the server did not start: %s", s.logStart())
	}
	s.address = "127.0.0.1" + port
	return nil
}

// Kill sends SIGKILL and waits for the end. It may be called twice.
func (s *Server) Kill() {
	_ = s.process.Process.Kill() // it may have ended already
	_ = s.process.Wait()         // which reports the kill
}

func (s *Server) logStart() []byte {
	log, err := os.Open(s.logPath())
	if err != nil {
		return nil
	}
	defer log.Close()
	start, _ := io.ReadAll(io.LimitReader(log, 4096))
	return start
}

// Metrics returns the game's series that have no labels, by name.
func (s *Server) Metrics(ctx context.Context) (map[string]float64, error) {
	address, err := s.metricsAddress()
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+address+"/metrics", nil)
	if err != nil {
		return nil, err
	}
	request.Close = true // or the connection would count among the server's files
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	series := map[string]float64{}
	lines := bufio.NewScanner(response.Body)
	for lines.Scan() {
		name, text, _ := strings.Cut(lines.Text(), " ")
		if value, err := strconv.ParseFloat(text, 64); err == nil && !strings.Contains(name, "{") {
			series[name] = value
		}
	}
	return series, lines.Err()
}

// metricsAddress is told only in the log, which is written a moment late.
func (s *Server) metricsAddress() (string, error) {
	line := regexp.MustCompile(`--metrics-addr address=(127\.0\.0\.1:\d+)\s`)
	for start := time.Now(); time.Since(start) < startTimeout; time.Sleep(20 * time.Millisecond) {
		if found := line.FindSubmatch(s.logStart()); found != nil {
			return string(found[1]), nil
		}
	}
	return "", fmt.Errorf("the log names no address for metrics: %s", s.logStart())
}
