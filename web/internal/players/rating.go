package players

import (
	"context"
	"errors"

	"numberbaseball/web/internal/record"
)

// mergedRatings returns the match rating that a merge keeps and the one that it drops, or zeros unless both players have one.
func (p *Players) mergedRatings(ctx context.Context, from, into record.PlayerID) (kept, dropped int, err error) {
	ours, oursErr := p.Store.Standing(ctx, from)
	links, linksErr := p.Store.Standing(ctx, into)
	switch err := errors.Join(oursErr, linksErr); {
	case err != nil || ours.Series == 0 || links.Series == 0:
		return 0, 0, err
	case ours.Outranks(links):
		return ours.Points(), links.Points(), nil
	}
	return links.Points(), ours.Points(), nil
}
