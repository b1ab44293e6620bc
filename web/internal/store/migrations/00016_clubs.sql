-- +goose Up
CREATE TABLE clubs (
    id          BIGINT   NOT NULL PRIMARY KEY,
    kind        SMALLINT NOT NULL,
    title       TEXT     NOT NULL,
    titled_by   BYTEA    NOT NULL, -- who answers for the title
    locked      BOOLEAN  NOT NULL,
    created     BIGINT   NOT NULL,
    last_number BIGINT   NOT NULL
);
CREATE INDEX clubs_by_titler ON clubs (titled_by);

CREATE TABLE club_members (
    club   BIGINT   NOT NULL REFERENCES clubs ON DELETE CASCADE,
    number BIGINT   NOT NULL,
    player BYTEA    NOT NULL,
    name   TEXT     NOT NULL,
    status SMALLINT NOT NULL, -- 1 is in the club
    owner  BOOLEAN  NOT NULL,
    card   BOOLEAN  NOT NULL,
    since  BIGINT   NOT NULL, -- the week in which they last joined, as its Monday's daily
    PRIMARY KEY (club, number)
);
CREATE UNIQUE INDEX club_members_by_player ON club_members (player, club);
