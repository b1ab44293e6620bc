package templates

import (
	"cmp"
	"strings"

	"numberbaseball/engine/match"
	"numberbaseball/templates/i18n"
	"numberbaseball/web/model/critique"
	"numberbaseball/web/model/scorecard"
)

// Sent is what a shared link carries, since the chat app that fetches it knows nothing of its sender.
type Sent struct {
	Language *i18n.Messages // nil for any other address
	Result   scorecard.Card
}

// preview is what a chat app shows of a link.
type preview struct {
	title, lead string
	result      scorecard.Card // for its picture, if it has one
}

// previewFunc words a page's preview in the sender's language, which need not be the reader's.
type previewFunc func(t *i18n.Messages) preview

// shareLink is the address of a page, to be sent to someone.
func (p *Page) shareLink(path string) string {
	if strings.Contains(path, "?") {
		return p.Link(path + "&lang=" + p.T.Tag)
	}
	return p.Link(path + "?lang=" + p.T.Tag)
}

// shareText is a message for a chat, under the site's name and over a link.
func (p *Page) shareText(text, path string) string {
	return "⚾ " + p.T.Site.Name + " · " + text + "\n" + p.shareLink(path)
}

func (h Head) preview(p *Page) preview {
	t := cmp.Or(p.Sent.Language, p.T)
	var shown preview
	switch {
	case !p.Sent.Result.IsZero():
		shown = resultPreview(p.Sent.Result)(t)
	case h.shared != nil:
		shown = h.shared(t)
	default:
		return preview{title: h.FullTitle(p), lead: cmp.Or(h.Preview, p.T.Site.Description)}
	}
	shown.title += " · " + t.Site.Name
	return shown
}

// previewURL keeps what a link carries, since some chat apps take their preview from that address instead.
func (h Head) previewURL(p *Page) string {
	path := h.Path
	if !p.Sent.Result.IsZero() {
		path = resultPath(path, p.Sent.Result)
	}
	if p.Sent.Language == nil {
		return p.Link(path)
	}
	sender := *p
	sender.T = p.Sent.Language
	return sender.shareLink(path)
}

func (v preview) picture(p *Page) string {
	if v.result.IsZero() {
		return p.Link(p.AssetPath("preview.png"))
	}
	return p.Link("/lamps/" + v.result.String() + ".png")
}

func resultPath(path string, card scorecard.Card) string {
	path, _, _ = strings.Cut(path, "?")
	return path + "?result=" + card.String()
}

func resultPreview(card scorecard.Card) previewFunc {
	return func(t *i18n.Messages) preview {
		shown := preview{title: resultLine(t, card), lead: t.Site.Shared.Play, result: card}
		if card.Kind == scorecard.Daily {
			shown.lead = t.Site.Shared.PlayTodays
		}
		return shown
	}
}

func reviewPreview(card scorecard.Card) previewFunc {
	return func(t *i18n.Messages) preview {
		return preview{title: t.Board.Review + " · " + resultLine(t, card), lead: t.Review.ReviewPreview, result: card}
	}
}

func resultLine(t *i18n.Messages, card scorecard.Card) string {
	return gameName(t, card) + " · " + t.Board.Outcome(card.Won(), card.Attempts)
}

func gameName(t *i18n.Messages, card scorecard.Card) string {
	p := &Page{T: t}
	name := t.Rules.Long(card.Length)
	switch card.Kind {
	case scorecard.Daily:
		name = dailyTitle(p, card.Number)
	case scorecard.Challenge:
		name = t.Challenge.Name
	case scorecard.Race:
		name = t.Match.Race
	case scorecard.Solo, scorecard.Evasive:
	}
	return withHelp(p, name, critique.Help{Evasive: card.Kind == scorecard.Evasive, Helped: card.Helped})
}

func roomPreview(kind match.Kind) previewFunc {
	return func(t *i18n.Messages) preview {
		return preview{title: t.Site.Shared.Room(kindName(&Page{T: t}, kind)), lead: t.Room.Preview}
	}
}

func challengePreview(author string) previewFunc {
	return func(t *i18n.Messages) preview {
		if author == "" {
			return preview{title: t.Site.Shared.Challenge, lead: t.Challenge.Preview}
		}
		return preview{title: t.Site.Shared.ChallengeFrom(author), lead: t.Challenge.Preview}
	}
}

func puzzlePreview(level int) previewFunc {
	return func(t *i18n.Messages) preview {
		return preview{title: t.Site.Shared.Puzzle(level), lead: t.Puzzle.Preview}
	}
}

func clubPreview(title string) previewFunc {
	return func(t *i18n.Messages) preview { return preview{title: t.Site.Shared.Club(title), lead: t.Club.Preview} }
}
