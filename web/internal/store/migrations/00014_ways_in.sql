-- +goose Up
-- A recovery link is way 0, a sign-in code 1 and a pupil's card 2.
ALTER TABLE recovery_links RENAME TO ways_in;
ALTER TABLE ways_in ADD COLUMN way SMALLINT NOT NULL DEFAULT 0;
-- A card's code follows from this and a key that is not in the database.
ALTER TABLE ways_in ADD COLUMN serial BIGINT NOT NULL DEFAULT 0;
-- Stands for the browser that used a code. The row stays, so that a spent code can be told from a wrong one.
ALTER TABLE ways_in ADD COLUMN spent_by BIGINT NOT NULL DEFAULT 0;
DROP INDEX recovery_links_by_player;
CREATE INDEX ways_in_by_player ON ways_in (player, way);
