-- Times are Unix milliseconds. A player is 16 random bytes and has no row of their own.

-- +goose Up
CREATE TABLE results (
    player   BYTEA    NOT NULL,
    mode     SMALLINT NOT NULL,
    slot     BIGINT   NOT NULL, -- what counts once: the daily's number, the challenge, or else the game
    game     BIGINT   NOT NULL,
    rules    SMALLINT NOT NULL,
    attempts SMALLINT NOT NULL,
    outcome  SMALLINT NOT NULL,
    helped   BOOLEAN  NOT NULL,
    on_day   BOOLEAN  NOT NULL,
    finished BIGINT   NOT NULL,
    name     TEXT     NOT NULL,
    played   BYTEA,
    PRIMARY KEY (player, mode, slot)
);
CREATE INDEX results_by_time ON results (player, finished);
-- A record is counted from this index alone, in its order.
CREATE INDEX results_by_kind ON results (player, rules, mode, helped, outcome, attempts);
CREATE INDEX results_by_day ON results (player, slot, outcome, on_day) WHERE on_day;
-- Mode 4 is a challenge.
CREATE INDEX results_by_challenge ON results (slot, finished) WHERE mode = 4;

-- Running counts, so that a day with a million players costs no more to show than one with ten.
CREATE TABLE daily_counts (
    daily    BIGINT   NOT NULL,
    outcome  SMALLINT NOT NULL,
    attempts SMALLINT NOT NULL,
    players  BIGINT   NOT NULL,
    PRIMARY KEY (daily, outcome, attempts)
);

-- The ids that were merged away, which other browsers may still hold.
CREATE TABLE aliases (
    alias  BYTEA NOT NULL PRIMARY KEY,
    player BYTEA NOT NULL
);
CREATE INDEX aliases_by_player ON aliases (player);

CREATE TABLE recovery_links (
    hash    BYTEA  NOT NULL PRIMARY KEY,
    player  BYTEA  NOT NULL,
    created BIGINT NOT NULL
);
CREATE INDEX recovery_links_by_player ON recovery_links (player);

CREATE TABLE challenges (
    id      BIGINT NOT NULL PRIMARY KEY,
    author  BYTEA  NOT NULL,
    name    TEXT   NOT NULL,
    game    BYTEA  NOT NULL, -- the rules and secret, with the author's guesses if they played it
    created BIGINT NOT NULL
);
CREATE INDEX challenges_by_author ON challenges (author, created);

CREATE TABLE rooms (
    code     TEXT   NOT NULL PRIMARY KEY,
    version  BIGINT NOT NULL,
    touched  BIGINT NOT NULL,
    deadline BIGINT,
    state    BYTEA  NOT NULL
);
CREATE INDEX rooms_by_deadline ON rooms (deadline) WHERE deadline IS NOT NULL;

-- Every id in a room's state, so that a merge or an erasure can find it.
CREATE TABLE seats (
    room    TEXT    NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player  BYTEA   NOT NULL,
    present BOOLEAN NOT NULL, -- has not left or been removed
    PRIMARY KEY (room, player)
);
CREATE INDEX seats_by_player ON seats (player);

CREATE TABLE expired_rooms (
    code    TEXT   NOT NULL PRIMARY KEY,
    expired BIGINT NOT NULL
);
CREATE INDEX expired_rooms_by_time ON expired_rooms (expired);
