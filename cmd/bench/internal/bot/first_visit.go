package bot

import (
	"slices"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// FirstVisit fetches the home page and all that a browser loads with it, and returns the replies.
// The home screen's icons are left out: a browser asks for them only on installing.
func (b *Browser) FirstVisit() ([]Reply, error) {
	home, err := b.Get("/")
	if err != nil {
		return nil, err
	}
	page, err := goquery.NewDocumentFromReader(strings.NewReader(home.Text))
	if err != nil {
		return nil, err
	}
	paths := page.Find("script[src], img, link[rel=stylesheet], link[rel=icon], link[rel=manifest]").
		Map(func(_ int, tag *goquery.Selection) string { return tag.AttrOr("src", tag.AttrOr("href", "")) })
	slices.Sort(paths)
	replies := []Reply{home}
	for _, path := range slices.Compact(paths) {
		reply, err := b.Get(path)
		if err != nil {
			return nil, err
		}
		replies = append(replies, reply)
	}
	return replies, nil
}
