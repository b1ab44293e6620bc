// Package proxy finds a request's client and scheme, believing only trusted proxies.
package proxy

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// Trusted lists the networks whose X-Forwarded-For and X-Forwarded-Proto count.
type Trusted []netip.Prefix

// ParseRange reads a CIDR range, or one address.
func ParseRange(text string) (netip.Prefix, error) {
	text = strings.TrimSpace(text)
	if address, err := netip.ParseAddr(text); err == nil {
		address = address.Unmap()
		return netip.PrefixFrom(address, address.BitLen()), nil
	}
	return netip.ParsePrefix(text)
}

// Client returns the address of whoever sent r: the nearest hop that is not trusted.
// Hops beyond that one are the client's own claim.
func (t Trusted) Client(r *http.Request) netip.Addr {
	client := parseHop(r.RemoteAddr)
	if len(t) == 0 {
		return client
	}
	for _, hops := range slices.Backward(r.Header["X-Forwarded-For"]) {
		for hops != "" {
			comma := strings.LastIndexByte(hops, ',')
			hop := parseHop(strings.TrimSpace(hops[comma+1:]))
			if !t.trusts(client) || !hop.IsValid() {
				return client
			}
			client, hops = hop, hops[:max(comma, 0)]
		}
	}
	return client
}

// Scheme returns "https" or "http", as the client's browser sees it.
func (t Trusted) Scheme(r *http.Request) string {
	if r.TLS != nil {
		return "https"
	}
	if forwarded := r.Header["X-Forwarded-Proto"]; len(forwarded) > 0 && t.trusts(parseHop(r.RemoteAddr)) {
		first, _, _ := strings.Cut(forwarded[0], ",")
		if strings.EqualFold(strings.TrimSpace(first), "https") {
			return "https"
		}
	}
	return "http"
}

func (t Trusted) trusts(address netip.Addr) bool {
	return slices.ContainsFunc(t, func(network netip.Prefix) bool { return network.Contains(address) })
}

// parseHop reads an address with or without a port. Anything else gives the zero address.
func parseHop(text string) netip.Addr {
	var address netip.Addr
	// Telling the forms apart first spares the allocation of a parse error.
	if strings.Count(text, ":") == 1 || strings.Contains(text, "]:") {
		withPort, _ := netip.ParseAddrPort(text)
		address = withPort.Addr()
	} else {
		address, _ = netip.ParseAddr(strings.Trim(text, "[]"))
	}
	return address.Unmap().WithZone("")
}
