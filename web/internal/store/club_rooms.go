package store

import (
	"context"
	"errors"
	"io"
	"time"

	"numberbaseball/web/model/club"
	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/room"
)

func (c *conn) createClubRoom(in *club.Club, maker record.PlayerID, settings room.Settings, now time.Time, random io.Reader) (Room, error) {
	teams, err := one(c, column[int], `SELECT teams FROM clubs WHERE id = $1`, int64(in.ID))
	if err != nil {
		return Room{}, err
	}
	as, err := c.inviteeOf(in, maker)
	if err != nil {
		return Room{}, err
	}
	made, err := c.createRoom(maker, now, random, func(code room.Code) (room.Room, error) {
		return room.NewForClub(code, settings, teams, maker, as, now)
	})
	if err != nil {
		return Room{}, err
	}
	return made, c.exec(`UPDATE rooms SET club = $1 WHERE code = $2`, int64(in.ID), string(made.Code()))
}

// clubRoom returns a club's latest room, or the zero one if that has expired or emptied.
func (c *conn) clubRoom(id club.ID, player record.PlayerID, now time.Time) (Room, error) {
	latest, err := one(c, scanRoom, `SELECT state, version FROM rooms WHERE rowid = (SELECT max(rowid) FROM rooms WHERE club = $1) AND touched > $2`,
		int64(id), now.Add(-RoomLifetime).UnixMilli())
	if errors.Is(err, ErrNotFound) || errors.Is(err, room.ErrDamaged) || err == nil && latest.Host().IsZero() {
		return Room{}, nil
	}
	latest.Player = player
	return latest, err
}

func (c *conn) meeting(id club.ID, player record.PlayerID, now time.Time) (club.Meeting, error) {
	open, err := c.clubRoom(id, player, now)
	if err != nil || open.Version == 0 {
		return club.Meeting{}, err
	}
	return club.Meeting{Code: open.Code(), Players: len(open.Players()), Inside: open.Has(player), Gathering: open.Gathering()}, nil
}

// Invitee returns how a room's club knows a player. It is zero for a room or a player outside any club.
func (s *Store) Invitee(ctx context.Context, player record.PlayerID, code room.Code) (room.Invitee, error) {
	return readAs(ctx, s, player, func(c *conn, player record.PlayerID) (room.Invitee, error) { return c.invitee(code, player) })
}

func (c *conn) invitee(code room.Code, player record.PlayerID) (room.Invitee, error) {
	ids, err := all(c, column[club.ID], `
		SELECT club FROM rooms JOIN club_members USING (club) WHERE code = $1 AND player = $2 AND status != $3`, string(code), player[:], club.Left)
	if err != nil || len(ids) == 0 {
		return room.Invitee{}, err
	}
	found, err := c.club(ids[0])
	if err != nil {
		return room.Invitee{}, err
	}
	return c.inviteeOf(&found, player)
}

func (c *conn) inviteeOf(in *club.Club, player record.PlayerID) (as room.Invitee, err error) {
	view := in.View(player)
	if view.You.Status == club.Removed {
		return room.Invitee{Barred: true}, nil
	}
	isClass := view.Kind == club.Class
	as = room.Invitee{Pinned: isClass && !view.You.Owner, SitsOut: isClass && view.You.Owner}
	// With its number, so that two of one name are the same way round in every lesson.
	if as.Name, err = nickname.Parse(view.Numbered(view.You.Number).Name); err != nil {
		as.Name = view.You.Name
	}
	as.Team, err = one(c, column[int], `SELECT team FROM club_members WHERE club = $1 AND number = $2`, int64(in.ID), view.You.Number)
	return as, err
}

// followRemovals puts those whom a club has just removed out of its rooms, and lets back those whom it has. It returns the rooms.
func (c *conn) followRemovals(before, after club.Club, now time.Time) (changed []room.Code, err error) {
	for _, m := range after.Members {
		removed := m.Status == club.Removed
		if removed == (before.Member(m.Player).Status == club.Removed) {
			continue
		}
		follow := func(r room.Room) room.Room { return r.SetBarred(m.Player, removed, now) }
		rooms, err := c.editRooms(now, follow, `SELECT code FROM rooms JOIN seats ON room = code WHERE club = $1 AND player = $2`, int64(after.ID), m.Player[:])
		if err != nil {
			return nil, err
		}
		changed = append(changed, rooms...)
	}
	return changed, nil
}

// rememberTeams keeps the teams of a club's latest room for its next. Those who are away keep theirs, unless the number changes.
func (c *conn) rememberTeams(before, after room.Room) error {
	teams := after.TeamsSince(before)
	if teams == nil {
		return nil
	}
	ids, err := all(c, column[int64], `
		SELECT club FROM rooms AS r WHERE code = $1 AND rowid = (SELECT max(rowid) FROM rooms WHERE club = r.club)`, string(after.Code()))
	if err != nil || len(ids) == 0 {
		return err
	}
	err = c.execEach([]string{
		`UPDATE club_members SET team = 0 WHERE club = $1 AND (SELECT teams FROM clubs WHERE id = $1) != $2`,
		`UPDATE clubs SET teams = $2 WHERE id = $1`,
	}, ids[0], after.Setup().Teams)
	for player, team := range teams {
		if err == nil {
			err = c.exec(`UPDATE club_members SET team = $3 WHERE player = $2 AND club = $1 AND team != $3`, ids[0], player[:], team)
		}
	}
	return err
}
