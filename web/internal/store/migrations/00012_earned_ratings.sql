-- +goose Up
-- A rating is settled by its deviation, which idleness raises. The sums are those of MatchRating.OnLadderUntil.
DROP INDEX ratings_by_points;
ALTER TABLE ratings RENAME COLUMN day TO until;
UPDATE ratings SET
    ranked = listed AND deviation < 110,
    until = min((until + 30) * 86400000, latest + CAST(
        (110 * 110 - deviation * deviation) / (173.7178 * volatility * 173.7178 * volatility * 0.21436) * 86400000 AS BIGINT));
CREATE INDEX ratings_by_points ON ratings (points, until, ranked) WHERE ranked;

-- No rating is below 400.
UPDATE puzzle_standings SET rating = 400 WHERE rating < 400;
UPDATE puzzle_attempts SET rating = max(rating, 400), change = max(rating, 400) - max(rating - change, 400)
WHERE min(rating, rating - change) < 400;

-- The score against one rival is read without the player's other duels.
DROP INDEX duels_by_rival;
CREATE INDEX duels_by_rival ON duels (rival, player);
