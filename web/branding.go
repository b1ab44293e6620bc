package web

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// The most characters, as a reader counts them, in what the admin says of the site.
const (
	maxSiteName = 40
	maxNotice   = 200
	maxContact  = 100

	// bytesPerCharacter is generous on average, and keeps a pile of accents out of every page.
	bytesPerCharacter = 12
)

func (s *settings) readBranding() error {
	for _, each := range []struct {
		flag string
		text *string
		most int
	}{{"--site-name", &s.SiteName, maxSiteName}, {"--notice", &s.Notice, maxNotice}, {"--contact", &s.Contact, maxContact}} {
		line := strings.Join(strings.Fields(*each.text), " ")
		if len(line) > each.most*bytesPerCharacter || uniseg.GraphemeClusterCount(line) > each.most {
			return badSetting(each.flag, fmt.Sprintf("%.20s…", line), fmt.Sprintf("it may have at most %d characters", each.most))
		}
		if !utf8.ValidString(line) || strings.ContainsFunc(line, unicode.IsControl) {
			return badSetting(each.flag, line, "it must be UTF-8 text with no control characters")
		}
		*each.text = line
	}
	return nil
}
