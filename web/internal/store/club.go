package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

// clubRepeatWindow is how soon the same form counts as sent twice.
const clubRepeatWindow = time.Minute

const memberColumns = `number, player, name, status, owner, card, since`

func memberFields(m *club.Member) []any {
	return []any{&m.Number, playerIn(&m.Player), &m.Name, &m.Status, &m.Owner, &m.Card, &m.Since}
}

var isPresent = fmt.Sprintf(`status = %d`, club.Present)

// NewClub asks for a club.
type NewClub struct {
	Kind        club.Kind
	Title, Name string
	Once        bool // it comes from a form, which makes one club even if it is sent twice
}

// CreateClub makes a club with its maker as the owner.
func (s *Store) CreateClub(ctx context.Context, maker record.PlayerID, order NewClub, week club.Week, now time.Time, random io.Reader) (id club.ID, err error) {
	err = s.writeAs(ctx, maker, func(c *conn, maker record.PlayerID) error {
		id, err = one(c, column[club.ID], `
			SELECT id FROM clubs JOIN club_members ON club = id
			WHERE $1 AND player = $2 AND number = 1 AND `+isPresent+` AND kind = $3 AND title = $4 AND created > $5`,
			order.Once, maker[:], order.Kind, order.Title, now.Add(-clubRepeatWindow).UnixMilli())
		if !errors.Is(err, ErrNotFound) {
			return err
		}
		if id, err = record.NewLinkID[club.Club](random); err != nil {
			return err
		}
		err := c.exec(`INSERT INTO clubs (id, kind, title, titled_by, locked, created, last_number) VALUES ($1, $2, $3, $4, FALSE, $5, 0)`,
			int64(id), order.Kind, order.Title, maker[:], now.UnixMilli())
		if err != nil {
			return err
		}
		return c.joinClub(id, maker, order.Name, week)
	})
	return id, err
}

// JoinClub lets a player in, or changes the name of one who is in.
func (s *Store) JoinClub(ctx context.Context, player record.PlayerID, id club.ID, name string, week club.Week) error {
	return s.writeAs(ctx, player, func(c *conn, player record.PlayerID) error { return c.joinClub(id, player, name, week) })
}

func (c *conn) joinClub(id club.ID, player record.PlayerID, name string, week club.Week) error {
	others, err := one(c, column[int], `SELECT count(*) FROM club_members WHERE player = $1 AND club != $2 AND `+isPresent, player[:], int64(id))
	if err != nil {
		return err
	}
	_, err = c.editClub(id, func(found *club.Club) error {
		if others >= club.PerPlayer && !found.Member(player).Here() {
			return club.ErrTooMany
		}
		return found.Join(player, name, week)
	})
	if err != nil {
		return err
	}
	return c.scoreWeeks(player, week, week)
}

// Club returns a club as a player sees it, or [club.ErrUnknown].
func (s *Store) Club(ctx context.Context, player record.PlayerID, id club.ID, now time.Time) (club.View, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) (club.View, error) {
		found, err := c.club(id)
		view := found.View(player)
		if err == nil && view.You.Here() {
			view.Meeting, err = c.meeting(id, player, now)
		}
		if err == nil && view.You.Owns() {
			view.HasReports, err = one(c, column[bool], `SELECT EXISTS (SELECT 1 FROM class_rounds WHERE club = $1)`, int64(id))
		}
		return view, err
	})
}

func (c *conn) club(id club.ID) (club.Club, error) {
	found, err := one(c, func(rows *sql.Rows) (found club.Club, err error) {
		err = rows.Scan(&found.ID, &found.Kind, &found.Title, playerIn(&found.TitledBy), &found.Locked, &found.LastNumber)
		return found, err
	}, `SELECT id, kind, title, titled_by, locked, last_number FROM clubs WHERE id = $1`, int64(id))
	if errors.Is(err, ErrNotFound) {
		return found, club.ErrUnknown
	} else if err != nil {
		return found, err
	}
	found.Members, err = all(c, func(rows *sql.Rows) (m club.Member, err error) {
		err = rows.Scan(memberFields(&m)...)
		return m, err
	}, `SELECT `+memberColumns+` FROM club_members WHERE club = $1 ORDER BY number`, int64(id))
	return found, err
}

// Clubs returns the clubs that a player is in, the oldest first.
func (s *Store) Clubs(ctx context.Context, player record.PlayerID) ([]club.Membership, error) {
	return readAs(ctx, s, player, (*conn).memberships)
}

func (c *conn) memberships(player record.PlayerID) ([]club.Membership, error) {
	return all(c, func(rows *sql.Rows) (m club.Membership, err error) {
		err = rows.Scan(append(memberFields(&m.You), &m.ID, &m.Kind, &m.Title, &m.Size)...)
		return m, err
	}, `
		SELECT `+memberColumns+`, id, kind, title, (SELECT count(*) FROM club_members WHERE club = id AND `+isPresent+`)
		FROM club_members JOIN clubs ON id = club WHERE player = $1 AND `+isPresent+` ORDER BY created, clubs.rowid`, player[:])
}

// editClub is the one way in which a club's members change. It returns those whom the club no longer knows.
func (c *conn) editClub(id club.ID, change func(*club.Club) error) (dropped []club.Member, err error) {
	edited, err := c.club(id)
	if err != nil {
		return nil, err
	}
	before := slices.Clone(edited.Members)
	if err := change(&edited); err != nil {
		return nil, err
	}
	if edited.Abandoned() {
		return before, c.deleteForGood("id", `clubs WHERE id = $1`, int64(id))
	}
	for _, m := range before {
		if slices.ContainsFunc(edited.Members, func(kept club.Member) bool { return kept.Number == m.Number }) {
			continue
		}
		dropped = append(dropped, m)
		if err := c.exec(`DELETE FROM club_members WHERE club = $1 AND number = $2`, int64(id), m.Number); err != nil {
			return nil, err
		}
	}
	for _, m := range edited.Members {
		if slices.Contains(before, m) {
			continue
		}
		if err := c.saveMember(id, m); err != nil {
			return nil, err
		}
	}
	return dropped, c.exec(`
		UPDATE clubs SET title = $2, titled_by = $3, locked = $4, last_number = $5
		WHERE id = $1 AND (title, titled_by, locked, last_number) != ($2, $3, $4, $5)`,
		int64(id), edited.Title, edited.TitledBy[:], edited.Locked, edited.LastNumber)
}

func (c *conn) saveMember(id club.ID, m club.Member) error {
	return c.exec(`
		INSERT INTO club_members (club, `+memberColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT (club, number) DO UPDATE SET player = $3, name = $4, status = $5, owner = $6, since = $8`,
		int64(id), m.Number, m.Player[:], m.Name, m.Status, m.Owner, m.Card, m.Since)
}

// editClubsOf changes every club that knows a player.
func (c *conn) editClubsOf(player record.PlayerID, change func(*club.Club)) error {
	ids, err := all(c, column[club.ID], `SELECT id FROM club_members JOIN clubs ON id = club WHERE player = $1`, player[:])
	for _, id := range ids {
		if _, err := c.editClub(id, func(found *club.Club) error { change(found); return nil }); err != nil {
			return err
		}
	}
	return err
}

// ChangeClub applies a change that a player asks for, and erases the record of each card that it drops.
// It returns the rooms that changed.
func (s *Store) ChangeClub(
	ctx context.Context, player record.PlayerID, id club.ID, week club.Week, now time.Time, change func(*club.Club, record.PlayerID) error,
) (changed []room.Code, err error) {
	var cards []record.PlayerID
	err = s.writeAs(ctx, player, func(c *conn, player record.PlayerID) error {
		var before, after club.Club
		dropped, err := c.editClub(id, func(found *club.Club) error {
			before.Members = slices.Clone(found.Members)
			err := change(found, player)
			after = *found
			return err
		})
		if err != nil {
			return err
		}
		for _, m := range dropped {
			if m.Card {
				cards = append(cards, m.Player)
			}
		}
		if changed, err = c.eraseEach(cards, now); err != nil {
			return err
		}
		rooms, err := c.followRemovals(before, after, now)
		if err != nil {
			return err
		}
		changed = append(changed, rooms...)
		return c.dropAbsentFromWeek(id, week)
	})
	if err == nil && len(cards) > 0 {
		s.truncateWAL(ctx)
	}
	return changed, err
}
