-- A row of each table that migrations 3 to 8 add. The players are the tests' ann, bob and cho.
INSERT INTO erased_players (hash, erased) VALUES (x'59d5966c96af7ecad5c9d2918d6582d102b2c67f6b765ea28ac24371ab4f93be', 1798200000000);

INSERT INTO puzzle_standings (player, dealt, hints, streak, rating, deviation, volatility, rated, updated)
VALUES (x'01000000000000000000000000000000', 4, 1, 0, 950.5, 200, 0.06, 3, 1798200000000);
INSERT INTO puzzle_attempts (player, number, clues, answer, level, guess, helped, rating, change, lap, due, finished)
VALUES (x'01000000000000000000000000000000', 0, '123:1B0S,456:0B1S', '028', 2, '082', FALSE, 951, -12, 1, 4, 1798200000000);
INSERT INTO runs (player, started, ends, seed, answers, solved, repeated)
VALUES (x'01000000000000000000000000000000', 1798200000000, 1798200180000, 7, '472 !158', 1, TRUE);
INSERT INTO lessons (player, lesson, drills, updated) VALUES (x'01000000000000000000000000000000', 'outs', 2, 1798200000000);

INSERT INTO class_rounds (id, host, room, number, kind, rules, finished, took, played)
VALUES (9, x'01000000000000000000000000000000', '4CDDJ7', 2, 1, 0, 1798200000000, 90000, x'0100');
INSERT INTO class_rows (round, place, player, name, team, outcome, attempts, took, points, played)
VALUES (9, 0, x'02000000000000000000000000000000', '민수', 2, 'won', 1, 30000, 5, x'010109010000000002cf000001');

INSERT INTO nicknames (player, name, chosen)
VALUES (x'01000000000000000000000000000000', '민지', TRUE), (x'02000000000000000000000000000000', '민수', FALSE);
INSERT INTO ratings (player, value, deviation, volatility, series, latest, listed, points, day, ranked)
VALUES (x'01000000000000000000000000000000', 1620.25, 90, 0.06, 12, 1798200000000, TRUE, 1620, 20812, TRUE);
INSERT INTO series (player, id, rival, outcome, rated, points, finished)
VALUES (x'01000000000000000000000000000000', 5, x'02000000000000000000000000000000', 1, TRUE, 1620, 1798200000000);
INSERT INTO duels (player, slot, rival, computer, seat, outcome, finished, played)
VALUES (x'01000000000000000000000000000000', 6, x'02000000000000000000000000000000', FALSE, 1, 2, 1798200000000, x'01000000000007010000021b021b00000701000000c8005a');
INSERT INTO queue (player, joined, first, room) VALUES (x'01000000000000000000000000000000', 1798200000000, TRUE, NULL);

INSERT INTO usage_counts (day, activity, games, players) VALUES ('2026-12-25', 101, 3, 1);
INSERT INTO site_settings (name, value) VALUES ('usage-zone', 'UTC'), ('suggested-names-only', 'on');
INSERT INTO name_reports (player, name, place, reports, latest)
VALUES (x'02000000000000000000000000000000', '민수', 'room:4CDDJ7', 2, 1798200000000);
INSERT INTO replaced_names (likeness, name, replacement) VALUES ('rude', 'Rude', 'Otter');
INSERT INTO restricted_players (id, player, name) VALUES (1, x'02000000000000000000000000000000', 'Rude');
INSERT INTO admin_log (id, done, action, subject) VALUES (1, 1798200000000, 'restrict', 'Rude');
