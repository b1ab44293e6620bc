package web

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strconv"

	"numberbaseball/web/internal/handlers"
	"numberbaseball/web/internal/server/certs"
	"numberbaseball/web/internal/server/datadir"
)

// secure puts TLS on the game's port, and opens the port that redirects to it.
func (s *Server) secure(ctx context.Context, ports *ports, game *port) (*certs.Keeper, error) {
	plain, err := ports.listen(ctx, "--http-addr", s.settings.HTTPAddr, maxSideConnections, nil)
	if err != nil {
		return nil, err
	}
	keeper, err := certs.Keep(ctx, certs.Order{
		Domain:    s.settings.Domain,
		Folder:    datadir.Dir(s.settings.DataDir).Certificates(),
		Email:     s.settings.ACMEEmail,
		Directory: s.settings.ACMEDirectory,
		Roots:     s.settings.acmeRoots,
		HTTP:      plain.address(),
		HTTPS:     game.address(),
		Log:       s.settings.Logger,
	})
	if err != nil {
		return nil, fmt.Errorf("the certificate for --domain %s: %w", s.settings.Domain, err)
	}
	game.server.TLSConfig = keeper.TLSConfig()
	plain.server.Handler = keeper.AnswerChallenges(s.redirectToHTTPS(s.settings.httpsHost(game)))
	return keeper, nil
}

// httpsHost returns the domain as it stands in a URL, with a port if that is needed.
func (s *settings) httpsHost(game *port) string {
	if s.baseURL != nil {
		return s.baseURL.Host
	}
	if number := game.address().Port; number != 443 {
		return s.Domain + ":" + strconv.Itoa(number)
	}
	return s.Domain
}

func (s *Server) redirectToHTTPS(host string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// A check from this machine has no use for the certificate, and may come before it.
		if handlers.IsHealthCheck(r.URL.Path) {
			s.ServeHTTP(w, r)
			return
		}
		target := url.URL{Scheme: "https", Host: host, Path: r.URL.Path, RawPath: r.URL.RawPath, RawQuery: r.URL.RawQuery}
		w.Header().Set("Connection", "close")
		http.Redirect(w, r, target.String(), http.StatusPermanentRedirect)
	})
}
