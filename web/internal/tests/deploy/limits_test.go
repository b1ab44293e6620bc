package deploy

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"numberbaseball/engine"
	"numberbaseball/templates"
)

// ask opens a connection and sends one request on it.
func (i *installation) ask(path string) net.Conn {
	i.t.Helper()
	conn, err := net.Dial("tcp", i.address)
	must(i.t, err)
	i.t.Cleanup(func() { _ = conn.Close() })
	must(i.t, conn.(*net.TCPConn).SetReadBuffer(32<<10)) // or the system could read a whole page for it
	must(i.t, conn.SetDeadline(time.Now().Add(patience)))
	_, err = fmt.Fprintf(conn, "GET %s HTTP/1.1\r\nHost: %s\r\n\r\n", path, host)
	must(i.t, err)
	return conn
}

// readHead returns the body of a reply, unread.
func readHead(t *testing.T, conn net.Conn) io.Reader {
	t.Helper()
	reply, err := http.ReadResponse(bufio.NewReaderSize(conn, 256), nil)
	must(t, err)
	if reply.StatusCode != http.StatusOK {
		t.Fatal(reply.Status)
	}
	return reply.Body
}

func TestStalledReadersMakeWayForThoseWhoPlay(t *testing.T) {
	t.Parallel()
	codes := rulesOf(t, 3).Codes()
	longest, err := engine.NewSoloGame(rulesOf(t, 3), codes[len(codes)-1])
	must(t, err)
	for _, code := range codes {
		longest, err = longest.Guess(code)
		must(t, err)
	}
	game := install(t).start()
	page, err := io.ReadAll(readHead(t, game.ask(templates.ReviewPath(longest))))
	must(t, err)

	// The manual allows 16 MiB of long waiting replies.
	bodies := make([]io.Reader, 16<<20/len(page)+2)
	for n := range bodies {
		bodies[n] = readHead(t, game.ask(templates.ReviewPath(longest)))
	}
	playSolo(t, game.site)
	if _, err := io.ReadAll(bodies[0]); err == nil {
		t.Error("the reader who stalled first still got the page")
	}
	if last, err := io.ReadAll(bodies[len(bodies)-1]); err != nil || len(last) != len(page) {
		t.Errorf("the latest reader got %d bytes of %d: %v", len(last), len(page), err)
	}
}

func TestIdleConnectionsMakeWayForThoseWhoPlay(t *testing.T) {
	t.Parallel()
	const limit = 10_000 // as the manual says
	game := install(t).start()
	idle := make([]net.Conn, limit+100)
	for n := range idle {
		idle[n] = game.ask("/healthz")
		_, err := io.ReadAll(readHead(t, idle[n]))
		must(t, err)
	}
	playSolo(t, game.site)
	playDuel(t, game.site)
	if _, err := idle[0].Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
		t.Errorf("the first idle connection: %v", err)
	}
	_, err := fmt.Fprintf(idle[1000], "GET /healthz HTTP/1.1\r\nHost: %s\r\n\r\n", host)
	must(t, err)
	readHead(t, idle[1000])
}

func TestALogThatNobodyReadsStopsNeitherTheGameNorItsStop(t *testing.T) {
	t.Parallel()
	for _, state := range []string{"closed", "unread"} {
		t.Run(state, func(t *testing.T) {
			t.Parallel()
			reader, writer, err := os.Pipe()
			must(t, err)
			defer reader.Close()
			defer writer.Close()
			game := install(t)
			game.adapt = func(command *exec.Cmd) { command.Stderr = writer }
			p := game.start().newPlayer(t)
			if state == "closed" {
				must(t, reader.Close())
			}
			for range 1500 { // twice what a pipe holds
				p.tap("/settings", nil)
			}
			playSolo(t, game.site)
			game.stop()
		})
	}
}

func TestOnEveryInterfaceThePrintedAddressMakesInvitationsThatPhonesCanOpen(t *testing.T) {
	t.Parallel()
	game := install(t)
	game.address = ":0"
	game.start()
	printed := strings.TrimPrefix(game.url, "http://")
	name, _, err := net.SplitHostPort(printed)
	must(t, err)
	own, err := net.InterfaceAddrs()
	must(t, err)
	var reachable []string
	for _, address := range own {
		if network, ok := address.(*net.IPNet); ok && network.IP.IsGlobalUnicast() {
			reachable = append(reachable, network.IP.String())
		}
	}
	if len(reachable) == 0 {
		reachable = []string{"localhost"}
	}
	if !slices.Contains(reachable, name) {
		t.Errorf("it printed %s, want one of %v", name, reachable)
	}
	page := game.newPlayer(t).post("/rooms", "kind", "duel", "name", "Ara")
	if markup, _ := page.Html(); !strings.Contains(markup, game.url+page.Url.Path) {
		t.Errorf("the invitation does not lead to %s", game.url)
	}
}
