package deploy

import (
	"bufio"
	"bytes"
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"numberbaseball/web/internal/server/datadir"
)

// binary is the real program, built once for all tests, as it is released.
var binary string

func TestMain(m *testing.M) {
	if flag.Parse(); testing.Short() {
		fmt.Println("-short skips the deployment tests")
		return
	}
	folder, err := os.MkdirTemp("", "baseball-deploy")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	binary = filepath.Join(folder, "baseball")
	build := exec.Command("go", "build", "-ldflags=-s -w", "-o", binary, "numberbaseball/cmd/baseball")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, output))
	}
	m.Run()
}

// installation is a data folder, and the binary that serves it on one address across restarts.
type installation struct {
	site

	t       testing.TB
	dir     datadir.Dir
	address string
	adapt   func(*exec.Cmd) // sets the conditions that commands run under; may be nil

	server *exec.Cmd
	log    *transcript
}

func install(t testing.TB) *installation {
	t.Helper()
	i := &installation{t: t, dir: datadir.Dir(t.TempDir()), address: "127.0.0.1:0", log: new(transcript)}
	t.Cleanup(func() {
		i.kill()
		if text := i.log.String(); t.Failed() {
			t.Logf("the log ends:\n%s", text[max(len(text)-3000, 0):])
		}
	})
	return i
}

func (i *installation) command(args ...string) *exec.Cmd {
	command := exec.CommandContext(i.t.Context(), binary, args...)
	command.Env = []string{"BASEBALL_DATA_DIR=" + string(i.dir), "BASEBALL_ADDR=" + i.address, "BASEBALL_RATE_LIMIT=0"}
	command.Stderr = i.log
	if i.adapt != nil {
		i.adapt(command)
	}
	return command
}

// run carries out a command, which must succeed.
func (i *installation) run(args ...string) {
	i.t.Helper()
	if err := i.command(args...).Run(); err != nil {
		i.t.Fatalf("baseball %v: %v", args, err)
	}
}

// start returns once the server has printed its address.
func (i *installation) start() *installation {
	i.t.Helper()
	i.server = i.command("serve")
	output, err := i.server.StdoutPipe()
	must(i.t, err)
	must(i.t, i.server.Start())
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		i.t.Fatalf("the server did not start: %v", i.server.Wait())
	}
	_, printed, _ := strings.Cut(line, "Open ")
	i.url = strings.TrimSuffix(printed, "/\n")
	i.address = "127.0.0.1:" + portOf(i.url)
	return i
}

func (i *installation) stop() {
	i.t.Helper()
	must(i.t, i.server.Process.Signal(syscall.SIGTERM))
	server := i.server
	defer time.AfterFunc(patience, func() { _ = server.Process.Kill() }).Stop()
	must(i.t, server.Wait())
}

func (i *installation) kill() {
	if i.server != nil && i.server.Process != nil {
		_ = i.server.Process.Kill()
		_ = i.server.Wait()
	}
}

func (i *installation) restart() {
	i.t.Helper()
	i.stop()
	i.start()
}

func (i *installation) backUp() (file string) {
	i.t.Helper()
	file = filepath.Join(i.t.TempDir(), "backup.tar.gz")
	i.run("backup", file)
	return file
}

// awaitLog waits for a text, since the log is written a moment late.
func (i *installation) awaitLog(text string) {
	i.t.Helper()
	eventually(i.t, func() error {
		if !strings.Contains(i.log.String(), text) {
			return fmt.Errorf("the log does not say %q", text)
		}
		return nil
	})
}

// awaitReadiness waits for /readyz to give a status.
func (i *installation) awaitReadiness(want int) {
	i.t.Helper()
	probe := i.newPlayer(i.t)
	eventually(i.t, func() error {
		if got := probe.status("/readyz"); got != want {
			return fmt.Errorf("/readyz gives %d, want %d", got, want)
		}
		return nil
	})
}

func (p player) status(path string) int {
	p.t.Helper()
	request, err := http.NewRequestWithContext(p.t.Context(), http.MethodGet, p.site.url+path, http.NoBody)
	must(p.t, err)
	reply, err := p.client.Do(request)
	must(p.t, err)
	must(p.t, reply.Body.Close())
	return reply.StatusCode
}

// at returns the same browser, on another site.
func (p player) at(other site) player {
	p.site = other
	return p
}

// finishGames adds games to the record, and leaves a new one open.
func (p player) finishGames(count int) {
	p.t.Helper()
	p.get("/")
	for range count {
		p.tap("/guess", map[string][]string{"guess": {"012"}})
		if stateOf(p.get("/")) == "playing" {
			p.tap("/give-up", nil)
		}
		p.tap("/new", nil)
	}
}

func (p player) wantGames(want string) {
	p.t.Helper()
	if got := p.gamesOnRecord(); got != want {
		p.t.Errorf("%s games are on record, want %s", got, want)
	}
}

// transcript is what a process wrote, which a test may read meanwhile.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}
