-- +goose Up
-- A record keeps the name that its player saw. Until now it showed the rival's latest.
ALTER TABLE duels ADD COLUMN rival_name TEXT NOT NULL DEFAULT '';
ALTER TABLE series ADD COLUMN rival_name TEXT NOT NULL DEFAULT '';
UPDATE duels SET rival_name = name FROM nicknames WHERE nicknames.player = rival;
UPDATE series SET rival_name = name FROM nicknames WHERE nicknames.player = rival;

-- A nickname is public, so a name that was only used among friends is none.
DELETE FROM nicknames WHERE NOT chosen AND player NOT IN (SELECT player FROM queue UNION SELECT player FROM ratings WHERE listed);
ALTER TABLE nicknames DROP COLUMN chosen;

-- A likeness no longer ends in a twin's number. Once a holder of a replaced name
-- has erased their record, its likeness is a digest and its name is ''.
UPDATE OR IGNORE replaced_names SET likeness = substr(likeness, 1, length(rtrim(likeness, '0123456789)')) - 1)
WHERE likeness GLOB '?*([0-9])' OR likeness GLOB '?*([0-9][0-9])';

-- Names that the admin lets past the screen of obscenities, phone numbers and links.
CREATE TABLE allowed_names (
    digest TEXT NOT NULL PRIMARY KEY -- of the likeness
);

-- Whose names the admin has decided on, so that an erasure finds them.
CREATE TABLE moderated_names (
    player   BYTEA NOT NULL,
    likeness TEXT  NOT NULL,
    PRIMARY KEY (player, likeness)
);

ALTER TABLE admin_log ADD COLUMN likeness TEXT NOT NULL DEFAULT ''; -- of the name in the subject, if there is one

-- Earlier releases noted no holders, so take those who now have the replacement, or are restricted.
UPDATE admin_log SET likeness = coalesce(
    (SELECT likeness FROM replaced_names WHERE subject = name OR instr(subject, name || ' → ') = 1),
    lower(replace(substr(subject, 1, instr(subject || ' → ', ' → ') - 1), ' ', '')))
WHERE action IN ('replace', 'allow', 'restrict', 'lift', 'dismiss');
INSERT OR IGNORE INTO moderated_names
SELECT held.player, likeness FROM replaced_names JOIN (
    SELECT player, name FROM nicknames UNION ALL SELECT rival, rival_name FROM duels UNION ALL SELECT author, name FROM challenges
    UNION ALL SELECT player, name FROM results UNION ALL SELECT player, name FROM class_rows
) AS held ON held.name = replacement
UNION SELECT player, likeness FROM restricted_players JOIN admin_log ON subject = name WHERE likeness != '';
