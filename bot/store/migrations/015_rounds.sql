-- The points that a win gained or lost against the count to beat.
ALTER TABLE results ADD COLUMN bonus BIGINT NOT NULL DEFAULT 0;

-- A deal that nobody has begun is made again, with its count. One that has been begun keeps having none.
DELETE FROM dailies WHERE puzzle = '' AND day >= (SELECT MAX(day) FROM days) AND NOT EXISTS (
    SELECT 1 FROM games WHERE games.origin = 'daily' AND games.ref = dailies.day AND games.game = dailies.series
    AND games.goal = 'win'
);

-- What each server has featured, from which date on. An empty series is none.
CREATE TABLE featured (
    server BIGINT NOT NULL,
    first_day TEXT NOT NULL,
    series TEXT NOT NULL,
    PRIMARY KEY (server, first_day)
);
INSERT INTO featured (server, first_day, series) SELECT id, '', game FROM servers WHERE game IS NOT NULL;

-- Without this note, the leaderboards are rebuilt, which adds those of the rounds.
DELETE FROM installation WHERE name = 'rankings';

ALTER TABLE servers ADD COLUMN welcomed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN last_played TEXT NOT NULL DEFAULT '';
UPDATE servers SET welcomed = 1,
    last_played = COALESCE((SELECT MAX(day) FROM server_days WHERE server = servers.id), opening);

-- The posts that are still kept up to date. Each change of a result raises the version.
CREATE TABLE posts (
    server BIGINT NOT NULL,
    day TEXT NOT NULL,
    channel BIGINT NOT NULL,
    message BIGINT NOT NULL,
    closes_at BIGINT NOT NULL,
    edited_at BIGINT NOT NULL,
    previous_day TEXT NOT NULL,
    has_picture BIGINT NOT NULL,
    shown TEXT NOT NULL,
    has_thread BIGINT NOT NULL DEFAULT 0,
    version BIGINT NOT NULL DEFAULT 0,
    shown_version BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (server, day)
);

ALTER TABLE servers ADD COLUMN crowned TEXT NOT NULL DEFAULT '';
ALTER TABLE servers ADD COLUMN champion_role BIGINT;
ALTER TABLE servers ADD COLUMN role_admin BIGINT;
ALTER TABLE servers ADD COLUMN role_fault TEXT NOT NULL DEFAULT '';

-- A week is named by its Monday.
CREATE TABLE champions (
    server BIGINT NOT NULL,
    week TEXT NOT NULL,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    points BIGINT NOT NULL,
    PRIMARY KEY (server, week, player)
);
CREATE INDEX champions_of_player ON champions (player);

-- The roles that the bot has given, or is about to give, and so has to take back.
CREATE TABLE role_holders (
    server BIGINT NOT NULL,
    player BIGINT NOT NULL,
    role BIGINT NOT NULL,
    is_given BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (server, player, role)
);

CREATE TABLE open_challenges (
    id BIGINT PRIMARY KEY,
    series TEXT NOT NULL,
    host BIGINT,
    host_name TEXT NOT NULL,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    closes_at BIGINT NOT NULL,
    deck TEXT NOT NULL,
    line TEXT NOT NULL,
    coach TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    message BIGINT,
    shown TEXT NOT NULL DEFAULT '',
    edited_at BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX open_challenges_by_time ON open_challenges (closes_at);
CREATE INDEX open_challenges_alive ON open_challenges (edited_at) WHERE message IS NOT NULL;

-- A result is kept here once its game has ended, so that the standings replay no game.
CREATE TABLE entrants (
    challenge BIGINT NOT NULL,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    result TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (challenge, player)
);
CREATE INDEX entrants_of_player ON entrants (player);
