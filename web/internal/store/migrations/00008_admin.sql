-- +goose Up
-- Running counts for the host's page. They name nobody, so a merge or an erasure leaves them as they are.
CREATE TABLE usage_counts (
    day      TEXT     NOT NULL, -- 2026-12-01, in the zone of site_settings
    activity SMALLINT NOT NULL, -- 0 is all of them
    games    BIGINT   NOT NULL,
    players  BIGINT   NOT NULL,
    PRIMARY KEY (day, activity)
) WITHOUT ROWID;
CREATE INDEX puzzle_attempts_by_time ON puzzle_attempts (player, finished);

CREATE TABLE site_settings (
    name  TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL
);

-- Who reported a name is not kept.
CREATE TABLE name_reports (
    player  BYTEA  NOT NULL, -- whose name it is
    name    TEXT   NOT NULL,
    place   TEXT   NOT NULL, -- "room:ABCDE"
    reports BIGINT NOT NULL,
    latest  BIGINT NOT NULL,
    PRIMARY KEY (player, name, place)
);
CREATE INDEX name_reports_by_time ON name_reports (latest);

CREATE TABLE replaced_names (
    likeness    TEXT NOT NULL PRIMARY KEY, -- the name, whatever its case, width and spacing
    name        TEXT NOT NULL,
    replacement TEXT NOT NULL
);

-- Those who are kept to suggested names, and off the ladder.
CREATE TABLE restricted_players (
    id     INTEGER PRIMARY KEY AUTOINCREMENT, -- stands for the player in the host's forms, so it is never reused
    player BYTEA NOT NULL UNIQUE,
    name   TEXT  NOT NULL -- that led to it
);

CREATE TABLE admin_log (
    id      INTEGER PRIMARY KEY,
    done    BIGINT NOT NULL,
    action  TEXT   NOT NULL,
    subject TEXT   NOT NULL
);
