// Bare is the baseline: net/http and nothing else. It reads each request whole,
// and answers with as many bytes as the request's Reply-Size header asks for.
package main

import (
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"strconv"
	"strings"
)

// ownHeaders is about the size of the status line, and of the headers that every reply has.
const ownHeaders = 130

func main() {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Open http://%s/\n", listener.Addr())
	log.Fatal(http.Serve(listener, filler(strings.Repeat("x", 64<<10))))
}

// filler is the text that replies are cut from.
type filler string

func (f filler) cut(size int) string { return string(f[:min(max(size, 0), len(f))]) }

func (f filler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	_, _ = io.Copy(io.Discard, r.Body)
	headText, bodyText, _ := strings.Cut(r.Header.Get("Reply-Size"), " ")
	head, _ := strconv.Atoi(headText)
	size, _ := strconv.Atoi(bodyText)
	w.Header().Set("Filler", f.cut(head-ownHeaders))
	if strings.HasSuffix(r.URL.Path, "/events") {
		w.Header().Set("Content-Type", "text/event-stream")
		_, _ = io.WriteString(w, f.cut(size-2)+"\n\n")
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
		return
	}
	body := f.cut(size)
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	_, _ = io.WriteString(w, body)
}
