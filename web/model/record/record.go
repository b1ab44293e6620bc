package record

import (
	"cmp"
	"slices"

	"numberbaseball/engine"
)

// Record sums up a player's finished games. A new player's is the zero value.
type Record struct {
	Games    int       // in every mode
	RuleSets []RuleSet // of the games for one, the most played first

	Computer, Duels, Races Tally // under any rules

	Streak Streak
	Recent []Result // the newest first

	Rivalry  Rivalry
	Training Training
	Waiting  int    // of the games, those that wait for the database
	Held     []Held // all that an erasure would drop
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

// Kind is the games that a record cannot tell apart.
type Kind struct {
	Rules  engine.Rules
	Mode   Mode
	Helped bool
	Count
}

// SumUp returns the tallies of a record. The rest is left to the caller.
func SumUp(kinds []Kind) Record {
	var record Record
	for _, k := range kinds {
		record.Games += k.Games
		record.tally(k).Add(k.Count)
	}
	slices.SortFunc(record.RuleSets, func(a, b RuleSet) int {
		return cmp.Or(cmp.Compare(b.Games(), a.Games()), cmp.Compare(a.Rules.Byte(), b.Rules.Byte()))
	})
	return record
}

// tally returns the one tally in which games of a kind belong.
func (r *Record) tally(k Kind) *Tally {
	switch {
	case k.Mode == ModeComputer:
		return &r.Computer
	case k.Mode == ModeDuel:
		return &r.Duels
	case k.Mode == ModeRace:
		return &r.Races
	case k.Helped:
		return &r.ruleSet(k.Rules).Helped
	case k.Mode == ModeEvasive:
		return &r.ruleSet(k.Rules).Evasive
	}
	return &r.ruleSet(k.Rules).Plain
}

func (r *Record) ruleSet(rules engine.Rules) *RuleSet {
	i := slices.IndexFunc(r.RuleSets, func(set RuleSet) bool { return set.Rules == rules })
	if i < 0 {
		i = len(r.RuleSets)
		r.RuleSets = append(r.RuleSets, RuleSet{Rules: rules})
	}
	return &r.RuleSets[i]
}
