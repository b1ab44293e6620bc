-- +goose Up
CREATE TABLE clubs (
    id          BIGINT   NOT NULL PRIMARY KEY,
    kind        SMALLINT NOT NULL,
    title       TEXT     NOT NULL,
    titled_by   BYTEA    NOT NULL, -- who answers for the title
    locked      BOOLEAN  NOT NULL,
    created     BIGINT   NOT NULL,
    last_number BIGINT   NOT NULL,
    teams       SMALLINT NOT NULL DEFAULT 0 -- with which its next room begins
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
    team   SMALLINT NOT NULL DEFAULT 0,
    PRIMARY KEY (club, number)
);
CREATE UNIQUE INDEX club_members_by_player ON club_members (player, club);

-- Each week in which a member of a club of friends played, kept in step with their dailies.
CREATE TABLE club_weeks (
    club   BIGINT   NOT NULL,
    week   BIGINT   NOT NULL,
    member BIGINT   NOT NULL,
    played BYTEA    NOT NULL, -- 16 bits a day, from Monday: the attempts, 0 for none, 65535 for a loss
    points SMALLINT NOT NULL,
    PRIMARY KEY (club, week, member),
    FOREIGN KEY (club, member) REFERENCES club_members ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX club_weeks_by_member ON club_weeks (club, member, points);

-- A club's rooms, and their reports.
ALTER TABLE rooms ADD COLUMN club BIGINT REFERENCES clubs ON DELETE SET NULL;
CREATE INDEX rooms_by_club ON rooms (club) WHERE club IS NOT NULL;
ALTER TABLE class_rounds ADD COLUMN club BIGINT REFERENCES clubs ON DELETE CASCADE;
CREATE INDEX class_rounds_by_club ON class_rounds (club, room, finished) WHERE club IS NOT NULL;
CREATE INDEX class_rounds_by_room ON class_rounds (room);
