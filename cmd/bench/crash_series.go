package main

import (
	"fmt"

	"numberbaseball/cmd/bench/internal/bot"
)

// seriesRun plays one rated series after another, beside a table's duels.
type seriesRun struct {
	all     []*bot.Series
	audited int // these were over at the latest audit
}

func (r *seriesRun) step(site bot.Site) error {
	if len(r.all) == 0 || r.all[len(r.all)-1].Over() {
		r.close()
		r.all = append(r.all, bot.NewSeries(site))
	}
	return r.all[len(r.all)-1].Step()
}

func (r *seriesRun) close() {
	if len(r.all) > 0 {
		r.all[len(r.all)-1].Close()
	}
}

// auditLatest checks the series that have moved since it was last called.
func (r *seriesRun) auditLatest() error {
	moved := r.all[r.audited:]
	for _, series := range moved {
		if series.Over() {
			r.audited++
		}
	}
	return audit(moved)
}

// auditAllSeries checks that no later crash has undone or repeated a rating.
func auditAllSeries(tables []busyTable) (figure, error) {
	const name = "Series lost or rated twice"
	rated := 0
	for i := range tables {
		run := &tables[i].series
		run.audited = 0
		if err := run.auditLatest(); err != nil {
			return note(name, "some").against("none", false), fmt.Errorf("after the last kill: %w", err)
		}
		rated += run.audited
	}
	return note(name, "none of %d", rated).against("none", true), nil
}
