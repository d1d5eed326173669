-- Times are milliseconds since 1970, days are ISO dates in UTC, and flags are 0 or 1.

CREATE TABLE installation (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL DEFAULT '',
    theme TEXT NOT NULL DEFAULT 'green',
    deck TEXT NOT NULL DEFAULT 'classic',
    text_board BIGINT NOT NULL DEFAULT 0,
    auto BIGINT NOT NULL DEFAULT 1,
    private BIGINT NOT NULL DEFAULT 0,
    public_name BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    player BIGINT NOT NULL,
    game TEXT NOT NULL,
    level TEXT NOT NULL,
    origin TEXT NOT NULL,
    ref TEXT NOT NULL,
    number BIGINT,
    proved BIGINT NOT NULL,
    private BIGINT NOT NULL,
    status TEXT NOT NULL,
    revision BIGINT NOT NULL,
    moves BIGINT NOT NULL,
    hints BIGINT NOT NULL,
    undos BIGINT NOT NULL,
    unseen BIGINT NOT NULL,
    best_home BIGINT NOT NULL,
    started_at BIGINT NOT NULL,
    touched_at BIGINT NOT NULL,
    ended_at BIGINT,
    closes_at BIGINT,
    deck TEXT NOT NULL,
    steps TEXT NOT NULL,
    redo TEXT NOT NULL,
    best_moves TEXT NOT NULL,
    line TEXT NOT NULL,
    hint TEXT NOT NULL
);
CREATE INDEX games_of_player ON games (player);
CREATE UNIQUE INDEX one_open_game ON games (player, game, origin, ref) WHERE status = 'open';
CREATE UNIQUE INDEX one_attempt ON games (ref, game, player) WHERE closes_at IS NOT NULL;
CREATE INDEX games_to_close ON games (closes_at) WHERE status = 'open' AND closes_at IS NOT NULL;

-- Where each player stands in the catalogue of deals.
CREATE TABLE dealt (
    player BIGINT NOT NULL,
    game TEXT NOT NULL,
    level TEXT NOT NULL,
    turn BIGINT NOT NULL,
    PRIMARY KEY (player, game, level)
);

CREATE TABLE dailies (
    day TEXT NOT NULL,
    game TEXT NOT NULL,
    level TEXT NOT NULL,
    deck TEXT NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (day, game)
);

CREATE TABLE results (
    player BIGINT NOT NULL,
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    won BIGINT NOT NULL,
    home BIGINT NOT NULL,
    hints BIGINT NOT NULL,
    points BIGINT NOT NULL,
    undos BIGINT NOT NULL,
    moves BIGINT NOT NULL,
    millis BIGINT NOT NULL,
    PRIMARY KEY (player, game, day)
);

-- The leaderboards, kept ready. They follow from results and members. Scope 0 is everyone.
-- debit is minus the points, so that one ascending index holds the whole order.
CREATE TABLE standings (
    player BIGINT NOT NULL,
    game TEXT NOT NULL,
    scope BIGINT NOT NULL,
    period TEXT NOT NULL,
    debit BIGINT NOT NULL,
    undos BIGINT NOT NULL,
    moves BIGINT NOT NULL,
    millis BIGINT NOT NULL,
    PRIMARY KEY (player, game, scope, period)
);
CREATE INDEX standings_in_order ON standings (scope, game, period, debit, undos, moves, millis, player);

-- How many players of a board are in each band of points, so that no page counts the whole board.
CREATE TABLE bands (
    scope BIGINT NOT NULL,
    game TEXT NOT NULL,
    period TEXT NOT NULL,
    debit BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (scope, game, period, debit)
);

CREATE TABLE members (
    player BIGINT NOT NULL,
    server BIGINT NOT NULL,
    name TEXT NOT NULL,
    hidden BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (player, server)
);
CREATE INDEX members_of_server ON members (server);

CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    game TEXT,
    channel BIGINT,
    admin BIGINT,
    opening TEXT NOT NULL DEFAULT '',
    podium TEXT NOT NULL DEFAULT '',
    fault TEXT NOT NULL DEFAULT ''
);

CREATE TABLE challenges (
    id BIGINT PRIMARY KEY,
    game TEXT NOT NULL,
    challenger BIGINT NOT NULL,
    opponent BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    status TEXT NOT NULL,
    closes_at BIGINT NOT NULL,
    deck TEXT NOT NULL,
    line TEXT NOT NULL
);
CREATE INDEX challenges_to_close ON challenges (closes_at) WHERE status <> 'done';

-- Keyed hashes of player and day, which outlive /forget until that day closes.
CREATE TABLE forgotten (
    hash TEXT PRIMARY KEY,
    closes_at BIGINT NOT NULL
);
