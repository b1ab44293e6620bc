package templates

import "numberbaseball/web/model/nickname"

// AdminNames is the admin's page of names, with what came of their latest form.
type AdminNames struct {
	nickname.Overview
	Done      bool
	Unchanged bool // it had been done already
	Refused   nickname.Replacement
}

func adminActionLabel(p *Page, action nickname.Action) string {
	t := &p.T.Names
	return map[nickname.Action]string{
		nickname.Replace:         t.Replace,
		nickname.Allow:           t.Allow,
		nickname.Restrict:        t.Restrict,
		nickname.Lift:            t.Lift,
		nickname.Dismiss:         t.Dismiss,
		nickname.DeleteChallenge: t.DeleteChallenge,
		nickname.CloseRoom:       t.CloseRoom,
		nickname.SuggestedOnly:   p.T.Class.SuggestedOnly,
		nickname.AnyNames:        t.AnyNames,
	}[action]
}

func adminAction(p *Page, action nickname.Action, fields ...Field) Action {
	return Action{Label: adminActionLabel(p, action), Path: "/admin/names/" + string(action), Post: true, Fields: fields}
}

// refused reports whether the admin has just sent a replacement of this name in vain.
func (o AdminNames) refused(name nickname.Placed) bool {
	return o.Refused.Name == name.Name && o.Refused.With != ""
}

// offered is what was refused, or else a suggestion that follows from the name.
func (o AdminNames) offered(p *Page, name nickname.Placed) string {
	if o.refused(name) {
		return o.Refused.With
	}
	return SuggestName(p, name.Name[len(name.Name)/2], name.Name[len(name.Name)-1])
}

// toAllow is a name that the admin has just tried in vain to allow.
func (o AdminNames) toAllow() string {
	if o.Refused.With != "" {
		return ""
	}
	return o.Refused.Name
}

// loggedSubject says so where a name has gone with its holder's record.
func loggedSubject(p *Page, entry nickname.LogEntry) string {
	if entry.Subject == "" && entry.Action != nickname.SuggestedOnly && entry.Action != nickname.AnyNames {
		return p.T.Names.Erased
	}
	return entry.Subject
}
