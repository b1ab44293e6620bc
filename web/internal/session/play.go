package session

import (
	"math"
	"slices"

	"numberbaseball/engine"
	"numberbaseball/engine/match"
	"numberbaseball/engine/solver"
	"numberbaseball/web/model/games"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/wire"
)

const playsVersion = 1

// Solo is the cookie of the solo game.
func Solo() Cookie { return Cookie{"nb_solo", "/"} }

// Daily is the cookie of the daily games.
func Daily() Cookie { return Cookie{"nb_daily", "/daily"} }

// Challenge is the cookie of the challenges being played.
func Challenge() Cookie { return Cookie{"nb_challenge", "/c"} }

// Computer is the cookie of the duel against the computer.
func Computer() Cookie { return Cookie{"nb_computer", "/computer"} }

// Pair is the cookie of the duel for two on one phone.
// The page of rooms must see it, to ask before it is abandoned.
func Pair() Cookie { return Cookie{"nb_pair", "/"} }

func modeCookies() []Cookie { return []Cookie{Solo(), Daily(), Challenge(), Computer(), Pair()} }

// The hints that follow the count of candidates.
const (
	DeductionHintStep = 2
	LastHintStep      = 3 // the best guess
)

// Plays returns what a mode's cookie holds, the latest played first.
func (j Jar) Plays(cookie Cookie) ([]games.Play, error) {
	data, err := j.read(cookie)
	if err != nil {
		return nil, err
	}
	return decodePlays(data)
}

// playsBudget is the most bytes in a cookie of several plays: two full games, or some twenty of usual length.
const playsBudget = 520

// Keep saves a play, with as many of the others as there is room for.
// Finished ones, which the record has, make way first.
func (j Jar) Keep(cookie Cookie, play games.Play, others []games.Play) error {
	data := appendPlay([]byte{playsVersion}, play)
	others = slices.DeleteFunc(slices.Clone(others), func(other games.Play) bool { return other.ID == play.ID })
	for _, over := range []bool{false, true} {
		for _, other := range others {
			if other.Over() != over {
				continue
			}
			if longer := appendPlay(data, other); len(longer) <= playsBudget {
				data = longer
			}
		}
	}
	return j.write(cookie, data)
}

// A play is: id, flags, hint step, level, name, its hints if a flag says so, and the game or match in its own stored form.
func appendPlay(data []byte, p games.Play) []byte {
	duel := !p.Match.IsZero()
	hinted := p.Hints.Rows != 0
	flags := wire.Pack(duel, p.Evasive, p.Helped, p.OnDay, p.OnePhone, hinted)
	data = wire.AppendNumbers(data, uint64(p.ID), uint64(flags), uint64(p.HintStep), uint64(p.Level))
	data = wire.AppendBytes(data, p.Name)
	if p.Over() { // its result may have to share the reply, and no more hints will come
		p.Hints = games.Hints{Rows: p.Hints.Rows}
	}
	if hinted {
		data = wire.AppendBytes(data, encodeHints(p.Hints))
	}
	if duel {
		return wire.AppendBytes(data, p.Match.Bytes())
	}
	return wire.AppendBytes(data, p.Game.Bytes())
}

func decodePlays(data []byte) ([]games.Play, error) {
	var plays []games.Play
	f := wire.NewReader(data, playsVersion)
	for f.More() {
		var duel, hinted bool
		var err error
		play := games.Play{ID: record.GameID(f.UpTo(math.MaxUint64))}
		f.Unpack(&duel, &play.Evasive, &play.Helped, &play.OnDay, &play.OnePhone, &hinted)
		play.HintStep = int(f.UpTo(LastHintStep))
		play.Level = solver.Level(f.UpTo(uint64(solver.LevelPerfect)))
		play.Name = string(f.Bytes())
		if hinted {
			var ok bool
			play.Hints, ok = decodeHints(f.Bytes())
			f.Check(ok)
		}
		if duel {
			play.Match, err = match.FromBytes(f.Bytes())
		} else {
			play.Game, err = engine.GameFromBytes(f.Bytes())
		}
		f.Check(err == nil)
		plays = append(plays, play)
	}
	if f.Damaged() || len(plays) == 0 {
		return nil, ErrDamaged
	}
	return plays, nil
}
