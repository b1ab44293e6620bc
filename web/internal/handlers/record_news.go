package handlers

import (
	"strings"

	"github.com/labstack/echo/v4"

	"numberbaseball/templates"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/internal/session"
)

// recordNews is middleware that tells a player what has become of their record, on whichever page
// they open: that it was erased from another browser, or that waiting results will soon be dropped.
func recordNews(recorder *play.Recorder) echo.MiddlewareFunc {
	return guard(func(c echo.Context) error {
		req := requestOf(c)
		req.Page.Wipe = req.Visitor.NeedsWipe()
		req.Page.Newcomer = req.Settings.Nickname == ""
		// A card is carried by hand, and a lost player must first be told so.
		if !req.Visitor.ByCard() && (!req.Player().IsZero() || !hasCookies(c)) {
			req.Page.ChatApp = chatAppOf(c.Request().UserAgent())
		}
		if req.Page.ChatApp != templates.NoChatApp {
			if _, err := req.Visitor.EnsurePlayer(); err != nil {
				return err
			}
		}
		if recorder.FollowErasure(req.Context, req.Visitor) {
			req.signedOut()
			req.Page.Notice = req.Page.T.Record.ErasedElsewhere
			_, err := req.Visitor.EnsurePlayer()
			return err
		}
		if len(req.Visitor.Waiting()) >= session.WaitingSafe {
			req.Page.Notice = req.Page.T.Record.FillingUp
		}
		return nil
	})
}

// chatAppOf tells the browsers inside chat apps, whose cookies the phone's own does not share.
func chatAppOf(userAgent string) templates.ChatApp {
	if strings.Contains(userAgent, "KAKAOTALK") {
		return templates.KakaoTalk
	}
	for _, mark := range []string{" Line/", "NAVER(inapp", "Instagram", "FBAN/", "FB_IAB/", "MicroMessenger"} {
		if strings.Contains(userAgent, mark) {
			return templates.OtherChatApp
		}
	}
	return templates.NoChatApp
}
