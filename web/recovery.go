package web

import (
	"errors"
	"net/url"

	"numberbaseball/templates"
	"numberbaseball/web/internal/record"
	"numberbaseball/web/internal/room"
	"numberbaseball/web/internal/store"
)

var errBadRecovery = errors.New("no such recovery link")

// recoveryPath is a recovery link, or a part of it. One made in a room leads back to that room.
func recoveryPath(v *visit, token, part string) string {
	path := "/recover/" + url.PathEscape(token) + part
	if code, err := room.ParseCode(v.field("room")); err == nil {
		path += "?room=" + string(code)
	}
	return path
}

func afterRecovery(v *visit) templates.Action {
	if code, err := room.ParseCode(v.field("room")); err == nil {
		return templates.Action{Label: v.page.T.Room.Back, Path: roomPath(code)}
	}
	return templates.Action{Label: v.page.T.Site.Record, Path: "/stats"}
}

// makeRecoveryLink replaces the player's link with a new one, and shows it.
func makeRecoveryLink(v *visit) error {
	if v.player() == (record.PlayerID{}) {
		return errNoCookies
	}
	token, err := v.db.NewRecoveryToken(v.ctx, v.player(), v.now(), v.random)
	if err != nil {
		return err
	}
	return v.goTo(recoveryPath(v, token, ""))
}

func recoveryPlayer(v *visit) (record.PlayerID, error) {
	player, err := v.db.RecoveryPlayer(v.ctx, v.Param("token"))
	if errors.Is(err, store.ErrNotFound) {
		err = errBadRecovery
	}
	return player, err
}

// showRecovery shows its owner the link, and asks anyone else before it changes anything.
func showRecovery(v *visit) error {
	owner, err := recoveryPlayer(v)
	if err != nil {
		return err
	}
	viewer, err := v.db.Player(v.ctx, v.player())
	if err != nil {
		return err
	}
	token := v.Param("token")
	if viewer != owner {
		return v.show(templates.RecoveryOffer(&v.page, recoveryPath(v, token, "")))
	}
	return v.show(templates.RecoveryLink(&v.page, recoveryPath(v, token, ""), recoveryPath(v, token, "/qr.png"), afterRecovery(v)))
}

// recoverPlayer makes this browser the link's player, and merges the record that was here.
func recoverPlayer(v *visit) error {
	owner, err := recoveryPlayer(v)
	if err != nil {
		return err
	}
	if v.player() != (record.PlayerID{}) {
		if err := v.announceAll(v.db.Merge(v.ctx, v.player(), owner, v.now())); err != nil {
			return err
		}
	}
	if err := v.become(owner); err != nil {
		return err
	}
	return v.goTo(afterRecovery(v).Path)
}

func showRecoveryQR(v *visit) error {
	if _, err := recoveryPlayer(v); err != nil {
		return err
	}
	return v.sendQR(recoveryPath(v, v.Param("token"), ""), "no-store")
}
