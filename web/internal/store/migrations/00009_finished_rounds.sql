-- +goose Up
-- Whether passing time counts in a room, so that a restart gives it back. Rooms stored before now may be such rooms.
ALTER TABLE rooms ADD COLUMN timed BOOLEAN NOT NULL DEFAULT TRUE;
CREATE INDEX rooms_timed ON rooms (code) WHERE timed;

ALTER TABLE class_rounds ADD COLUMN teams SMALLINT NOT NULL DEFAULT 0;
-- The same for rounds between which the teams were not dealt again.
ALTER TABLE class_rounds ADD COLUMN lineup BIGINT NOT NULL DEFAULT 0;
-- The same for rounds whose points add up: an event, or the open play before or after one.
ALTER TABLE class_rounds ADD COLUMN event BIGINT NOT NULL DEFAULT 0;
-- Whether the host has removed the player from the room, which takes them out of its standings.
ALTER TABLE class_rows ADD COLUMN removed BOOLEAN NOT NULL DEFAULT FALSE;

UPDATE class_rounds SET teams = (SELECT coalesce(max(team), 0) FROM class_rows WHERE round = class_rounds.id);

-- Earlier rounds did not note a deal. There was one where the last team changed, and somebody changed teams with it.
-- A report's latest lineup is 0, as it is in a room of version 2, and earlier ones count down. Kind 2 gives no points.
WITH pairs AS (
    SELECT id, host, room, number, teams, lead(id) OVER report AS next_id, lead(teams) OVER report AS next_teams
    FROM class_rounds WHERE kind <> 2 WINDOW report AS (PARTITION BY host, room ORDER BY number)
), lineups AS (
    SELECT id, -sum(coalesce(teams <> next_teams, FALSE) AND EXISTS (
        SELECT 1 FROM class_rows AS earlier JOIN class_rows AS later ON later.round = next_id AND +later.player = earlier.player
        WHERE earlier.round = pairs.id AND later.team <> earlier.team
    )) OVER (PARTITION BY host, room ORDER BY number DESC) AS lineup FROM pairs
)
UPDATE class_rounds SET lineup = lineups.lineup FROM lineups WHERE lineups.id = class_rounds.id AND lineups.lineup <> 0;
