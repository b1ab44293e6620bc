package handlers

import (
	"bytes"
	"io"
	"maps"
	"math"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"numberbaseball/web/internal/server/limit"
	"numberbaseball/web/internal/server/panics"
)

const (
	// MaxBodyBytes is the largest body that a request may have, but for a roster.
	MaxBodyBytes = 16 << 10
	// maxHostBytes fits any DNS name and a port. A stream keeps its host for as long as it lasts.
	maxHostBytes = 260
	// burstSeconds of the rate limit can be spent at once, as when a whole class opens the page.
	burstSeconds = 5

	// Every byte here competes with the cookies for the 4 KB that nginx gives a reply's headers.
	contentSecurityPolicy = "default-src 'none';script-src 'self';style-src 'self';connect-src 'self';" +
		"img-src 'self';manifest-src 'self';form-action 'self';base-uri 'none';frame-ancestors 'none'"
)

// guard makes middleware that lets a request through unless one of the checks refuses it.
func guard(checks ...echo.HandlerFunc) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			for _, check := range checks {
				if err := check(c); err != nil {
					return err
				}
			}
			return next(c)
		}
	}
}

func securityHeaders(onlyHTTPS bool) echo.HandlerFunc {
	headers := http.Header{
		echo.HeaderContentSecurityPolicy: {contentSecurityPolicy},
		echo.HeaderXContentTypeOptions:   {"nosniff"},
		// Not no-referrer: browsers then send "Origin: null", and plain HTTP has nothing else to check.
		echo.HeaderReferrerPolicy: {"same-origin"},
	}
	if onlyHTTPS {
		headers.Set(echo.HeaderStrictTransportSecurity, "max-age=31536000")
	}
	return func(c echo.Context) error {
		maps.Copy(c.Response().Header(), headers)
		return nil
	}
}

// limitRate allows each client so many requests a second, or any number if that is 0.
func limitRate(perSecond float64, known *observer, now func() time.Time) echo.HandlerFunc {
	if perSecond == 0 {
		return func(echo.Context) error { return nil }
	}
	burst := min(math.Ceil(perSecond*burstSeconds), math.MaxInt32)
	limiter := limit.New(time.Duration(float64(time.Second)/perSecond), int(burst))
	return func(c echo.Context) error {
		if known.routeOf(c).probe {
			return nil
		}
		if wait := limiter.Take(requestOf(c).Visitor.Client, now()); wait > 0 {
			return limit.Error{Wait: wait}
		}
		return nil
	}
}

func limitHost(c echo.Context) error {
	if len(c.Request().Host) > maxHostBytes {
		return echo.ErrBadRequest
	}
	return nil
}

// checkOrigin refuses a post from another site.
func checkOrigin(baseURL *url.URL) (echo.HandlerFunc, error) {
	origins := http.NewCrossOriginProtection()
	if baseURL != nil {
		// A proxy may rewrite Host, after which honest posts no longer match it.
		if err := origins.AddTrustedOrigin(baseURL.Scheme + "://" + baseURL.Host); err != nil {
			return nil, err
		}
	}
	return func(c echo.Context) error {
		if origins.Check(c.Request()) != nil {
			return echo.ErrForbidden
		}
		return nil
	}, nil
}

// limitBody refuses a long body before any handler runs, so that none can mistake a cut form for a whole one.
func limitBody(c echo.Context) error {
	request, most := c.Request(), int64(MaxBodyBytes)
	if strings.HasSuffix(c.Path(), rosterRoute) { // the form is parsed before any route's own middleware runs
		most = maxRosterBytes
	}
	if request.ContentLength < 0 {
		body, err := io.ReadAll(io.LimitReader(request.Body, most+1))
		if err != nil {
			return echo.ErrBadRequest
		}
		request.Body = io.NopCloser(bytes.NewReader(body))
		request.ContentLength = int64(len(body))
	}
	if request.ContentLength > most {
		return echo.ErrStatusRequestEntityTooLarge
	}
	return nil
}

func recoverPanic(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error { return panics.Catch(func() error { return next(c) }) }
}

// parseForm reads the query and the body once, since FormValue would hide a fault in either.
func parseForm(c echo.Context) error {
	request := c.Request()
	if request.URL.RawQuery == "" {
		// With no query to merge it into, the body's form need not be copied.
		request.Form = url.Values{}
		defer func() { request.Form = request.PostForm }()
	}
	err := request.ParseForm()
	if err == nil && strings.HasPrefix(request.Header.Get(echo.HeaderContentType), echo.MIMEMultipartForm) {
		err = request.ParseMultipartForm(maxRosterBytes)
	}
	if err != nil {
		return echo.ErrBadRequest
	}
	return nil
}
