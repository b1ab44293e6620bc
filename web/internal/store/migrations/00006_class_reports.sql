-- +goose Up
-- The finished rounds of race rooms, for their hosts. They outlive the rooms.
CREATE TABLE class_rounds (
    id       BIGINT   NOT NULL PRIMARY KEY,
    host     BYTEA    NOT NULL,
    room     TEXT     NOT NULL,
    number   BIGINT   NOT NULL,
    kind     SMALLINT NOT NULL,
    rules    SMALLINT NOT NULL,
    finished BIGINT   NOT NULL,
    took     BIGINT   NOT NULL,
    played   BYTEA    NOT NULL -- the class's game, in a round played together
);
CREATE INDEX class_rounds_by_host ON class_rounds (host, room, finished);
CREATE INDEX class_rounds_by_time ON class_rounds (finished);

CREATE TABLE class_rows (
    round    BIGINT   NOT NULL REFERENCES class_rounds ON DELETE CASCADE,
    place    SMALLINT NOT NULL,
    player   BYTEA, -- NULL, with an empty name, once erased
    name     TEXT     NOT NULL,
    team     SMALLINT NOT NULL,
    outcome  TEXT     NOT NULL,
    attempts SMALLINT NOT NULL,
    took     BIGINT   NOT NULL,
    points   SMALLINT NOT NULL,
    played   BYTEA    NOT NULL,
    PRIMARY KEY (round, place)
);
CREATE INDEX class_rows_by_player ON class_rows (player);
