package bot

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/gzip"
)

// What Chrome on a Korean phone sends with every request.
const browserHeaders = "Connection: keep-alive\r\n" +
	"sec-ch-ua-platform: \"Android\"\r\n" +
	"sec-ch-ua: \"Chromium\";v=\"140\", \"Not=A?Brand\";v=\"24\", \"Google Chrome\";v=\"140\"\r\n" +
	"sec-ch-ua-mobile: ?1\r\n" +
	"User-Agent: Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36\r\n" +
	"Accept: text/html\r\n" +
	"Sec-Fetch-Site: same-origin\r\nSec-Fetch-Mode: cors\r\nSec-Fetch-Dest: empty\r\n" +
	"Accept-Encoding: gzip, deflate, br, zstd\r\n" +
	"Accept-Language: ko-KR,ko;q=0.9,en-US;q=0.8,en;q=0.7\r\n"

// What htmx adds to a form on the board.
const htmxHeaders = "HX-Request: true\r\nHX-Request-Type: partial\r\nHX-Source: form#entry\r\nHX-Target: ol#history\r\n"

// Browser is one player's cookies and connection.
type Browser struct {
	// Before runs ahead of each request, and its error cancels it. After sees each reply. Both may be nil.
	Before func() error
	After  func(Reply)
	// Address, if set, is the client that a proxy would name.
	Address string

	conn    *Conn
	cookies []*http.Cookie
}

// NewBrowser returns a browser that has never seen the site.
func NewBrowser(site Site) *Browser { return &Browser{conn: NewConn(site)} }

// CopyCookies makes the browser another tab of the same player.
func (b *Browser) CopyCookies(from *Browser) { b.cookies = slices.Clone(from.cookies) }

// Close hangs up, and keeps the cookies.
func (b *Browser) Close() { b.conn.Close() }

// Reply is an answer that the server gave.
type Reply struct {
	Exchange
	Status int
	Next   string // where a redirect leads
	Text   string
	Took   time.Duration
}

// StatusError is a refusal.
type StatusError struct {
	Request string
	Status  int
}

func (e StatusError) Error() string { return fmt.Sprintf("%s: status %d", e.Request, e.Status) }

// Get fetches a page or a file.
func (b *Browser) Get(path string) (Reply, error) {
	return b.send(b.request(http.MethodGet, path, "", ""))
}

// Post sends a form as htmx does.
func (b *Browser) Post(path string, form url.Values) (Reply, error) {
	body := form.Encode()
	origin := "http://" + b.conn.site.Address()
	headers := fmt.Sprintf("%sHX-Current-URL: %s/\r\nOrigin: %[2]s\r\n"+
		"Content-Type: application/x-www-form-urlencoded;charset=UTF-8\r\nContent-Length: %d\r\n", htmxHeaders, origin, len(body))
	return b.send(b.request(http.MethodPost, path, headers, body))
}

func (b *Browser) request(method, path, headers, body string) []byte {
	request := fmt.Appendf(make([]byte, 0, 1400), "%s %s HTTP/1.1\r\nHost: %s\r\nReferer: http://%[3]s/\r\n%s%s",
		method, path, b.conn.site.Address(), browserHeaders, headers)
	if b.Address != "" {
		request = fmt.Appendf(request, "X-Forwarded-For: %s\r\n", b.Address)
	}
	if cookies := b.cookiesFor(path); cookies != "" {
		request = fmt.Appendf(request, "Cookie: %s\r\n", cookies)
	}
	return fmt.Appendf(request, "\r\n%s", body)
}

func (b *Browser) cookiesFor(path string) string {
	var cookies []string
	for _, cookie := range b.cookies {
		if strings.HasPrefix(path, cookie.Path) {
			cookies = append(cookies, cookie.Name+"="+cookie.Value)
		}
	}
	return strings.Join(cookies, "; ")
}

func (b *Browser) send(request []byte) (Reply, error) {
	if b.Before != nil {
		if err := b.Before(); err != nil {
			return Reply{}, err
		}
	}
	start := time.Now()
	r, err := b.conn.send(request)
	if err != nil {
		return Reply{}, err
	}
	header := r.response.Header
	reply := Reply{
		Exchange: r.Exchange, Status: r.response.StatusCode, Took: time.Since(start),
		Next: cmp.Or(header.Get("Location"), header.Get("Hx-Redirect")),
	}
	b.keep(r.response.Cookies())
	if reply.Text, err = decode(r.body, header.Get("Content-Encoding")); err != nil {
		return reply, fmt.Errorf("%s: %w", firstLine(request), err)
	}
	if b.After != nil {
		b.After(reply)
	}
	if reply.Status >= http.StatusBadRequest {
		return reply, StatusError{string(firstLine(request)), reply.Status}
	}
	return reply, nil
}

func (b *Browser) keep(cookies []*http.Cookie) {
	for _, cookie := range cookies {
		b.cookies = slices.DeleteFunc(b.cookies, func(old *http.Cookie) bool { return old.Name == cookie.Name })
		if cookie.MaxAge >= 0 {
			b.cookies = append(b.cookies, cookie)
		}
	}
}

func decode(body []byte, coding string) (_ string, err error) {
	var reader io.Reader
	switch coding {
	case "br":
		reader = brotli.NewReader(bytes.NewReader(body))
	case "gzip":
		if reader, err = gzip.NewReader(bytes.NewReader(body)); err != nil {
			return "", err
		}
	default:
		return string(body), nil
	}
	text, err := io.ReadAll(reader)
	return string(text), err
}
