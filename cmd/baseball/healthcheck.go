package main

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"time"

	"numberbaseball/web"
)

const healthcheckTimeout = 5 * time.Second

type healthcheckCmd struct {
	addressFlags
}

func (c *healthcheckCmd) Run(ctx context.Context, std streams) error {
	address, err := c.plainAddress()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, healthcheckTimeout)
	defer cancel()
	ready := url.URL{Scheme: "http", Host: address, Path: "/readyz"}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, ready.String(), http.NoBody)
	if err != nil {
		return usageError{fmt.Errorf("--addr: %w", err)}
	}
	// A bare transport neither follows a redirect nor goes through HTTP_PROXY.
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		return fmt.Errorf("no server answers at %s: %w", address, err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the server at %s is not ready: %s", address, response.Status)
	}
	_, err = fmt.Fprintln(std.out, "ok")
	return err
}

// plainAddress is where a server started with the same flags speaks HTTP without TLS.
func (f addressFlags) plainAddress() (string, error) {
	flag, address := "--addr", cmp.Or(f.Addr, web.DefaultAddr)
	if f.Domain != "" {
		flag, address = "--http-addr", cmp.Or(f.HTTPAddr, web.DefaultHTTPAddr)
	}
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return "", usageError{fmt.Errorf("%s %q: write it as HOST:PORT, like %s", flag, address, web.DefaultAddr)}
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return net.JoinHostPort(host, port), nil
}
