package templates

import (
	"cmp"
	"net/url"

	"numberbaseball/web/model/signin"
)

// MaxNextPath bounds where a sign-in may lead, so that its QR code stays easy to scan.
const MaxNextPath = 200

// WayIn is a recovery link, a code or a card, as its links carry it.
type WayIn struct {
	Secret signin.Secret
	Next   string // where it leads, or "" for the usual place
	Pass   string // opens a code from an address that has missed too often
}

// Path is the secret's page, or with a part such as "/qr.png", something under it.
func (w WayIn) Path(part string) string {
	path := "/signin/"
	if w.Secret.Way() == signin.ByLink {
		path = "/recover/"
	}
	return withQuery(path+url.PathEscape(string(w.Secret))+part, Field{"next", w.Next}, Field{"pass", w.Pass})
}

// Onward is where signing in leads.
func (w WayIn) Onward() string {
	if w.Secret.Way() == signin.ByCard {
		return cmp.Or(w.Next, "/")
	}
	return cmp.Or(w.Next, "/stats")
}

// withQuery adds the fields that have a value.
func withQuery(path string, fields ...Field) string {
	query := url.Values{}
	for _, field := range fields {
		if field.Value != "" {
			query.Set(field.Name, field.Value)
		}
	}
	if len(query) == 0 {
		return path
	}
	return path + "?" + query.Encode()
}

// SignInForm is the page that asks for a code.
type SignInForm struct {
	Typed, Next string
	SignedOut   bool
}

// SignOut is the page that asks before the browser forgets its player.
type SignOut struct {
	Here   signin.Stake
	AtRisk bool // something would be lost, or might be
}

func makeLink(p *Page, next string) Action {
	return Action{Label: p.T.Record.MakeLink, Path: "/stats/recovery", Post: true, Fields: []Field{{"next", next}}}
}

func makeCode(label, next string) Action {
	return Action{Label: label, Path: "/stats/code", Post: true, Fields: []Field{{"next", next}}}
}

func signOut(p *Page) Action { return Action{Label: p.T.SignIn.SignOut, Path: "/signout", Post: true} }
