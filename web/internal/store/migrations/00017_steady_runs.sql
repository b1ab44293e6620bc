-- +goose Up

-- A run that had ended when the clock jumped stays ended, though the clock may now show an earlier time.
ALTER TABLE runs ADD COLUMN closed BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX runs_open ON runs (ends) WHERE NOT closed;
