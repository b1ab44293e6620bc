package live

import (
	"net"
	"net/http"
	"time"
)

// writeTimeout drops a reader that has stopped reading. It can connect again.
const writeTimeout = 5 * time.Second

// outlet is the way to a stream's reader.
type outlet struct {
	gone <-chan struct{}    // closed when the reader hangs up
	send func([]byte) error // within writeTimeout
}

// replyOutlet writes through net/http.
func replyOutlet(w http.ResponseWriter, r *http.Request) outlet {
	control := http.NewResponseController(w)
	return outlet{gone: r.Context().Done(), send: func(data []byte) error {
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

// connOutlet writes to a connection that net/http has let go of. The caller closes it.
func connOutlet(conn net.Conn) outlet {
	gone := make(chan struct{})
	go func() {
		defer close(gone)
		_, _ = conn.Read(make([]byte, 1)) // a reader has nothing more to say, so this returns when it hangs up
	}()
	return outlet{gone: gone, send: func(data []byte) error {
		_ = conn.SetWriteDeadline(time.Now().Add(writeTimeout)) // a broken connection fails below
		_, err := conn.Write(data)
		return err
	}}
}
