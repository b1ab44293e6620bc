package templates

import "time"

// NameOverview is the host's page of names.
type NameOverview struct {
	SuggestedOnly    bool
	Reported, Recent []PlacedName
	Replaced         []Replacement
	Restricted       []Restriction
	Log              []LogEntry // the latest first

	// What came of the host's latest form.
	Done      bool
	Unchanged bool // it had been done already
	Refused   Replacement
}

// PlacedName is a name, and where it is shown.
type PlacedName struct {
	Name    string
	Place   Place
	Reports int
}

// Replacement is a name that the host took out of use.
type Replacement struct{ Name, With string }

// Restriction is a player who is kept to suggested names, known by the name that led to it.
type Restriction struct {
	ID   int
	Name string
}

// LogEntry is something that the host did.
type LogEntry struct {
	At              time.Time
	Action, Subject string
}

func adminActionLabel(p *Page, action string) string {
	t := &p.T.Names
	return map[string]string{
		"replace":          t.Replace,
		"allow":            t.Allow,
		"restrict":         t.Restrict,
		"lift":             t.Lift,
		"dismiss":          t.Dismiss,
		"delete-challenge": t.DeleteChallenge,
		"close-room":       t.CloseRoom,
		"suggested-only":   t.SuggestedOnly,
		"any-names":        t.AnyNames,
	}[action]
}

func adminAction(p *Page, action string, fields ...Field) Action {
	return Action{Label: adminActionLabel(p, action), Path: "/admin/names/" + action, Post: true, Fields: fields}
}

// refused reports whether the host has just sent a replacement of this name in vain.
func (o NameOverview) refused(name PlacedName) bool {
	return o.Refused.Name == name.Name && o.Refused.With != ""
}

// offered is what was refused, or else a suggestion that follows from the name.
func (o NameOverview) offered(p *Page, name PlacedName) string {
	if o.refused(name) {
		return o.Refused.With
	}
	return SuggestName(p, name.Name[len(name.Name)/2], name.Name[len(name.Name)-1])
}
