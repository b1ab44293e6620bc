package clubs

import (
	"context"

	"numberbaseball/web/model/club"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/signin"
)

// Enrol adds the pupils that a class lacks, each as a new player with a card.
func (s *Clubs) Enrol(ctx context.Context, view club.View, names []string) error {
	cards := make([]signin.Card, len(names))
	for i := range cards {
		pupil, err := record.NewPlayerID(s.Random)
		if err != nil {
			return err
		}
		if cards[i], err = signin.Key(s.Calendar.Key).NewCard(pupil, s.Random); err != nil {
			return err
		}
	}
	return s.Store.Enrol(ctx, view.You.Player, view.ID, names, cards, s.ThisWeek(), s.Calendar.Now())
}

// Codes returns the code on each pupil's card. A card that was made under a key since lost has none.
func (s *Clubs) Codes(ctx context.Context, view club.View) (map[record.PlayerID]signin.Secret, error) {
	if err := view.CheckTeacher(); err != nil {
		return nil, err
	}
	cards, err := s.Store.Cards(ctx, view.ID)
	codes := map[record.PlayerID]signin.Secret{}
	for _, card := range cards {
		if code, valid := signin.Key(s.Calendar.Key).CodeOf(card); valid {
			codes[card.Player] = code
		}
	}
	return codes, err
}

// ReplaceCard gives a pupil a new code, which signs out whoever holds the old one.
func (s *Clubs) ReplaceCard(ctx context.Context, view club.View, number int) error {
	card, err := signin.Key(s.Calendar.Key).NewCard(view.Numbered(number).Player, s.Random)
	if err != nil {
		return err
	}
	return s.Store.ReplaceCard(ctx, view.You.Player, view.ID, number, card, s.Calendar.Now())
}

// ClassOf returns the class that made a player's card.
func (s *Clubs) ClassOf(ctx context.Context, player record.PlayerID) (id club.ID, found bool) {
	memberships, _ := s.Store.Clubs(ctx, player) // without the database there is none
	for _, m := range memberships {
		if m.You.Card {
			return m.ID, true
		}
	}
	return 0, false
}
