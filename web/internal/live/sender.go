package live

import (
	"net"
	"net/http"
	"time"
)

// writeTimeout drops a reader that has stopped reading. It can connect again.
const writeTimeout = 5 * time.Second

// sender writes to a stream's reader.
type sender struct {
	gone <-chan struct{}    // closed when the reader hangs up
	send func([]byte) error // within writeTimeout
}

// responseSender writes through net/http.
func responseSender(w http.ResponseWriter, r *http.Request) sender {
	control := http.NewResponseController(w)
	return sender{gone: r.Context().Done(), send: func(data []byte) error {
		// A writer without deadlines still streams, and a broken one fails below.
		_ = control.SetWriteDeadline(time.Now().Add(writeTimeout))
		// HTTP/2 resets even an idle stream when its deadline passes.
		defer func() { _ = control.SetWriteDeadline(time.Time{}) }()
		if _, err := w.Write(data); err != nil {
			return err
		}
		return control.Flush()
	}}
}

// connSender writes to a connection hijacked from net/http. The caller closes it.
func connSender(conn net.Conn) sender {
	gone := make(chan struct{})
	go func() {
		defer close(gone)
		_, _ = conn.Read(make([]byte, 1)) // a reader sends nothing after its request, so this returns when it hangs up
	}()
	return sender{gone: gone, send: func(data []byte) error {
		_ = conn.SetWriteDeadline(time.Now().Add(writeTimeout)) // a broken connection fails below
		_, err := conn.Write(data)
		return err
	}}
}
