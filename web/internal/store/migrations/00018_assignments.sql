-- +goose Up
ALTER TABLE clubs ADD COLUMN last_assignment BIGINT NOT NULL DEFAULT 0;

-- Days are text, as 2026-12-28, in the server's zone.
CREATE TABLE assignments (
    club    BIGINT   NOT NULL REFERENCES clubs ON DELETE CASCADE,
    number  BIGINT   NOT NULL,
    rules   SMALLINT NOT NULL,
    level   SMALLINT NOT NULL,
    total   SMALLINT NOT NULL,
    lesson  TEXT     NOT NULL, -- empty for puzzles
    set_on  TEXT     NOT NULL,
    due     TEXT     NOT NULL,
    seed    BIGINT   NOT NULL,
    created BIGINT   NOT NULL,
    PRIMARY KEY (club, number)
) WITHOUT ROWID;

-- A row begins with a player's first answer.
CREATE TABLE assignment_work (
    club       BIGINT NOT NULL,
    assignment BIGINT NOT NULL,
    player     BYTEA  NOT NULL,
    marks      TEXT   NOT NULL, -- a letter a puzzle: - open, 1 or 2 the try that solved it, x missed
    slips      TEXT   NOT NULL, -- names of lessons, with spaces between
    answered   TEXT   NOT NULL,
    played     BYTEA  NOT NULL, -- the puzzles and tries, in the form of class_rows.played
    PRIMARY KEY (club, assignment, player),
    FOREIGN KEY (club, assignment) REFERENCES assignments ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX assignment_work_by_player ON assignment_work (player, club);

-- The random ids of the clubs, rounds of reports and assignments (their seeds) that were deleted, so that a restore leaves them out.
CREATE TABLE deletions (id INTEGER PRIMARY KEY);
