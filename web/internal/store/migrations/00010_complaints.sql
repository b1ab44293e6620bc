-- +goose Up
-- Counting the index ratings_by_points is fast enough: see BenchmarkLadderOf100000.
DROP TRIGGER rating_added;
DROP TRIGGER rating_changed;
DROP TRIGGER band_emptied;
DROP TRIGGER rating_removed;
DROP TABLE ladder_counts;

-- A report is a class's results.
ALTER TABLE name_reports RENAME TO complaints;
ALTER TABLE complaints RENAME COLUMN reports TO times;
DROP INDEX name_reports_by_time;
CREATE INDEX complaints_by_time ON complaints (latest);
