-- +goose Up
-- The SHA-256 of erased ids that a linked browser may still hold, so that it forgets them too.
CREATE TABLE erased_players (
    hash   BYTEA  NOT NULL PRIMARY KEY,
    erased BIGINT NOT NULL
);
CREATE INDEX erased_players_by_time ON erased_players (erased);
