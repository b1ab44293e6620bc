package store

import (
	"cmp"
	"context"
	"database/sql"
	"slices"

	"numberbaseball/engine"
)

// RecentGames is the most games that [Record.Recent] lists.
const RecentGames = 20

// Record sums up a player's finished games. A new player's is the zero value.
type Record struct {
	Games    int       // in every mode
	RuleSets []RuleSet // of the games for one, the most played first

	Computer, Duels, Races Tally // under any rules

	Streak Streak
	Recent []Result // the newest first
}

// RuleSet is a player's games for one under the same rules.
type RuleSet struct {
	Rules   engine.Rules
	Plain   Tally // solo, daily and challenge games: the only fair match for the perfect mean
	Evasive Tally
	Helped  Tally // any of those, with a hint
}

// Games counts the games under these rules.
func (r RuleSet) Games() int { return r.Plain.Games + r.Evasive.Games + r.Helped.Games }

// Record returns a player's record. Today is the number of the current daily.
func (s *Store) Record(ctx context.Context, player PlayerID, today int) (Record, error) {
	return readAs(ctx, s, player, func(c *conn, player PlayerID) (Record, error) {
		kinds, err := all(c, scanKind, `
			SELECT rules, mode, helped, outcome, attempts, count(*) FROM results WHERE player = $1
			GROUP BY rules, mode, helped, outcome, attempts`, player[:])
		if err != nil {
			return Record{}, err
		}
		record := sumUp(kinds)
		if record.Streak, err = c.streak(player, today); err != nil {
			return Record{}, err
		}
		record.Recent, err = all(c, scanResult,
			`SELECT `+resultColumns+` FROM results WHERE player = $1 ORDER BY finished DESC LIMIT $2`,
			player[:], RecentGames)
		return record, err
	})
}

// kind is the games that a record cannot tell apart.
type kind struct {
	rules  engine.Rules
	mode   Mode
	helped bool
	count
}

func scanKind(rows *sql.Rows) (k kind, err error) {
	var rules byte
	if err := rows.Scan(&rules, &k.mode, &k.helped, &k.outcome, &k.attempts, &k.games); err != nil {
		return kind{}, err
	}
	k.rules, err = engine.RulesFromByte(rules)
	return k, err
}

func sumUp(kinds []kind) Record {
	var record Record
	for _, k := range kinds {
		record.Games += k.games
		record.tally(k).add(k.count)
	}
	slices.SortFunc(record.RuleSets, func(a, b RuleSet) int {
		return cmp.Or(cmp.Compare(b.Games(), a.Games()), cmp.Compare(a.Rules.Byte(), b.Rules.Byte()))
	})
	return record
}

// tally returns the one tally in which games of a kind belong.
func (r *Record) tally(k kind) *Tally {
	switch {
	case k.mode == ModeComputer:
		return &r.Computer
	case k.mode == ModeDuel:
		return &r.Duels
	case k.mode == ModeRace:
		return &r.Races
	case k.helped:
		return &r.ruleSet(k.rules).Helped
	case k.mode == ModeEvasive:
		return &r.ruleSet(k.rules).Evasive
	}
	return &r.ruleSet(k.rules).Plain
}

func (r *Record) ruleSet(rules engine.Rules) *RuleSet {
	i := slices.IndexFunc(r.RuleSets, func(set RuleSet) bool { return set.Rules == rules })
	if i < 0 {
		i, r.RuleSets = len(r.RuleSets), append(r.RuleSets, RuleSet{Rules: rules})
	}
	return &r.RuleSets[i]
}
