-- +goose Up
CREATE TABLE puzzle_standings (
    player     BYTEA    NOT NULL PRIMARY KEY,
    dealt      BIGINT   NOT NULL, -- the number of the puzzle that is open
    hints      SMALLINT NOT NULL, -- taken on that puzzle
    streak     BIGINT   NOT NULL,
    rating     REAL     NOT NULL,
    deviation  REAL     NOT NULL,
    volatility REAL     NOT NULL,
    rated      BIGINT   NOT NULL, -- how many puzzles the rating rests on
    updated    BIGINT   NOT NULL
);

CREATE TABLE puzzle_attempts (
    player   BYTEA    NOT NULL,
    number   BIGINT   NOT NULL,
    clues    TEXT     NOT NULL, -- as the solver reads them, under 0-9
    answer   TEXT     NOT NULL,
    level    SMALLINT NOT NULL,
    guess    TEXT     NOT NULL, -- empty if the player gave up
    helped   BOOLEAN  NOT NULL,
    rating   BIGINT   NOT NULL, -- afterwards
    change   BIGINT   NOT NULL,
    lap      SMALLINT NOT NULL, -- how often the puzzle had been missed before
    due      BIGINT   NOT NULL, -- the number from which a miss comes back, or 0
    finished BIGINT   NOT NULL,
    PRIMARY KEY (player, number)
);
CREATE INDEX puzzle_attempts_by_due ON puzzle_attempts (player, due) WHERE due > 0;

CREATE TABLE runs (
    player   BYTEA   NOT NULL,
    started  BIGINT  NOT NULL,
    ends     BIGINT  NOT NULL,
    seed     BIGINT  NOT NULL,
    answers  TEXT    NOT NULL, -- "472 !158": a miss follows a "!"
    solved   BIGINT  NOT NULL,
    repeated BOOLEAN NOT NULL, -- the player had run this seed before
    PRIMARY KEY (player, started)
);
CREATE INDEX runs_by_seed ON runs (player, seed);

CREATE TABLE lessons (
    player  BYTEA    NOT NULL,
    lesson  TEXT     NOT NULL,
    drills  SMALLINT NOT NULL, -- how many are done
    updated BIGINT   NOT NULL,
    PRIMARY KEY (player, lesson)
);
