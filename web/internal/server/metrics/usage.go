package metrics

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"numberbaseball/web/internal/admin"
	"numberbaseball/web/model/record"
)

const usageTimeout = 2 * time.Second

// CountUsage adds the counts of the admin's page, and reads them at each scrape.
func (m *Metrics) CountUsage(meter admin.Meter) {
	describe := func(name, help string, labels ...string) *prometheus.Desc {
		return prometheus.NewDesc(name, help, labels, nil)
	}
	m.registry.MustRegister(usageCollector{
		meter:      meter,
		games:      describe("baseball_games_today", "Games, puzzles and lessons finished since midnight, one for each player in them.", "mode"),
		players:    describe("baseball_mode_players_today", "Players who have finished something in a mode since midnight.", "mode"),
		everyone:   describe("baseball_players_today", "Players who have finished anything since midnight."),
		rooms:      describe("baseball_rooms_open", "Rooms that have not expired."),
		complaints: describe("baseball_names_reported", "Names with a complaint that waits for the admin."),
		size:       describe("baseball_database_bytes", "The size of the database."),
		backup:     describe("baseball_last_backup_timestamp_seconds", "When the latest backup was made, or 0."),
		failing:    describe("baseball_backup_failing", "1 if the server's latest try at a backup failed, or else 0."),
	})
}

type usageCollector struct {
	meter admin.Meter

	games, players, everyone, rooms, complaints, size, backup, failing *prometheus.Desc
}

func (u usageCollector) Describe(out chan<- *prometheus.Desc) {
	for _, series := range []*prometheus.Desc{u.games, u.players, u.everyone, u.rooms, u.complaints, u.size, u.backup, u.failing} {
		out <- series
	}
}

func (u usageCollector) Collect(out chan<- prometheus.Metric) {
	gauge := func(series *prometheus.Desc, value int64, labels ...string) {
		out <- prometheus.MustNewConstMetric(series, prometheus.GaugeValue, float64(value), labels...)
	}
	ctx, cancel := context.WithTimeout(context.Background(), usageTimeout)
	defer cancel()
	usage, err := u.meter.Usage(ctx)
	gauge(u.backup, max(usage.LastBackup.Unix(), 0))
	var failing int64
	if usage.BackupFailing {
		failing = 1
	}
	gauge(u.failing, failing)
	if err != nil {
		return // an error would fail the whole scrape, just when the other series matter most
	}
	today := usage.Today()
	for _, activity := range record.Activities() {
		gauge(u.games, int64(today[activity].Games), activity.String())
		gauge(u.players, int64(today[activity].Players), activity.String())
	}
	gauge(u.everyone, int64(today[record.AnyActivity].Players))
	gauge(u.rooms, int64(usage.Rooms))
	gauge(u.complaints, int64(usage.Complaints))
	gauge(u.size, usage.Bytes)
}
