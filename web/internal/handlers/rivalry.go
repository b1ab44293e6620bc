package handlers

import (
	"time"

	"numberbaseball/templates"
	"numberbaseball/web/internal/players"
	"numberbaseball/web/model/record"
)

func matchRatingView(s record.MatchRating) templates.MatchRating {
	return templates.MatchRating{Points: s.Points(), Series: s.Series, ToSettle: max(record.SeriesToSettle-s.Series, 0)}
}

// withDuels gives the record's recent games their rivals, and reviews of both sides.
func withDuels(games []templates.RecentGame, own players.Record) []templates.RecentGame {
	for i, result := range own.Recent {
		computer := result.Mode == record.ModeComputer
		if duel, kept := own.Rivalry.Duels[result.ID]; kept && (computer || result.Mode == record.ModeDuel) {
			games[i].Duel = templates.DuelLink{Match: duel.Match, Seat: duel.Seat, Computer: computer}
			games[i].Rival = duel.Rival
		}
	}
	return games
}

// rivalryView is the part of the record that concerns other people.
func rivalryView(h record.Rivalry, zone *time.Location) templates.Rivalry {
	return templates.Rivalry{
		Rating: matchRatingView(h.Standing),
		Curve: viewsOf(h.Curve, func(p record.RatingPoint) templates.RatingPoint {
			return templates.RatingPoint{Points: p.Points, At: p.At.In(zone)}
		}),
		Rivals: viewsOf(h.Rivals, func(r record.Rival) templates.Rival {
			return templates.Rival{Name: r.Name, Games: templates.RivalScore(r.Games), Series: templates.RivalScore(r.Series)}
		}),
	}
}
