-- +goose Up
-- The only place outside a room where a duellist's name is kept.
CREATE TABLE nicknames (
    player BYTEA   NOT NULL PRIMARY KEY,
    name   TEXT    NOT NULL,
    chosen BOOLEAN NOT NULL -- for the queue or the ladder; otherwise it follows the latest duel's room
);

CREATE TABLE ratings (
    player     BYTEA   NOT NULL PRIMARY KEY,
    value      REAL    NOT NULL,
    deviation  REAL    NOT NULL,
    volatility REAL    NOT NULL,
    series     BIGINT  NOT NULL,
    latest     BIGINT  NOT NULL,
    listed     BOOLEAN NOT NULL,
    -- These follow from the above, for the ladder.
    points     BIGINT  NOT NULL,
    day        BIGINT  NOT NULL,
    ranked     BOOLEAN NOT NULL -- listed and settled
);
CREATE INDEX ratings_by_points ON ratings (points, day, ranked) WHERE ranked;

-- Ranked players by the day of their latest series and by bands of 8 points,
-- so that finding a place counts one band and not the whole ladder.
CREATE TABLE ladder_counts (
    day     BIGINT NOT NULL,
    band    BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (day, band)
) WITHOUT ROWID;

-- +goose StatementBegin
CREATE TRIGGER rating_added AFTER INSERT ON ratings WHEN new.ranked BEGIN
    INSERT INTO ladder_counts VALUES (new.day, new.points / 8, 1) ON CONFLICT DO UPDATE SET players = players + 1;
END;
-- +goose StatementEnd
-- +goose StatementBegin
CREATE TRIGGER rating_changed AFTER UPDATE ON ratings BEGIN
    UPDATE ladder_counts SET players = players - 1 WHERE old.ranked AND day = old.day AND band = old.points / 8;
    INSERT INTO ladder_counts SELECT new.day, new.points / 8, 1 WHERE new.ranked ON CONFLICT DO UPDATE SET players = players + 1;
END;
-- +goose StatementEnd
-- +goose StatementBegin
CREATE TRIGGER band_emptied AFTER UPDATE ON ladder_counts WHEN new.players = 0 BEGIN
    DELETE FROM ladder_counts WHERE day = new.day AND band = new.band;
END;
-- +goose StatementEnd
-- +goose StatementBegin
CREATE TRIGGER rating_removed AFTER DELETE ON ratings WHEN old.ranked BEGIN
    UPDATE ladder_counts SET players = players - 1 WHERE day = old.day AND band = old.points / 8;
END;
-- +goose StatementEnd

-- Here and in duels, each side has a row, and an erased rival is NULL.
CREATE TABLE series (
    player   BYTEA    NOT NULL,
    id       BIGINT   NOT NULL,
    rival    BYTEA,
    outcome  SMALLINT NOT NULL,
    rated    BOOLEAN  NOT NULL,
    points   BIGINT,           -- after it; NULL if unrated, or if a merge dropped that rating
    finished BIGINT   NOT NULL,
    PRIMARY KEY (player, id)
);
CREATE INDEX series_by_time ON series (player, finished);
CREATE INDEX series_by_rival ON series (rival, player, finished);

CREATE TABLE duels (
    player   BYTEA    NOT NULL,
    slot     BIGINT   NOT NULL, -- as in results
    rival    BYTEA,
    computer BOOLEAN  NOT NULL,
    seat     SMALLINT NOT NULL,
    outcome  SMALLINT NOT NULL,
    finished BIGINT   NOT NULL,
    played   BYTEA    NOT NULL, -- the match
    PRIMARY KEY (player, slot)
);
CREATE INDEX duels_by_time ON duels (player, finished);
CREATE INDEX duels_by_rival ON duels (rival) WHERE rival IS NOT NULL;

-- A row lasts from asking for a rival until that series ends.
CREATE TABLE queue (
    player BYTEA   NOT NULL PRIMARY KEY,
    joined BIGINT  NOT NULL,
    first  BOOLEAN NOT NULL,
    room   TEXT REFERENCES rooms ON DELETE CASCADE
);
CREATE INDEX queue_by_room ON queue (room, joined);
