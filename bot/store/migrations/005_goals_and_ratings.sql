-- A game has a goal, and its origin is only its occasion. A puzzle's record has a column of its own.
ALTER TABLE games ADD COLUMN goal TEXT NOT NULL DEFAULT 'win';
ALTER TABLE games ADD COLUMN puzzle TEXT NOT NULL DEFAULT '';
-- In a puzzle whose player has been told: how many steps came before the one that lost par.
ALTER TABLE games ADD COLUMN slip BIGINT;
DROP INDEX one_open_game;
DROP INDEX one_attempt;
UPDATE games SET goal = 'lesson' WHERE origin = 'lesson';
UPDATE games SET goal = 'par', puzzle = '{"format": 2, "game": "' || game || '", "level": "' || level
    || '", "start": ' || start || ', "par": ' || CAST(par AS TEXT) || ', "solution": "' || line || '"}'
WHERE par IS NOT NULL;
UPDATE games SET ref = SUBSTR(ref, 8), origin = 'daily' WHERE origin = 'puzzle';
UPDATE games SET origin = 'free' WHERE origin IN ('lesson', 'practice');
UPDATE games SET origin = 'past-daily' WHERE origin = 'past-puzzle';
UPDATE games SET origin = 'challenge' WHERE origin = 'puzzle-challenge';
ALTER TABLE games DROP COLUMN par;
CREATE UNIQUE INDEX one_open_game ON games (player, game, goal, origin, ref) WHERE status = 'open';
CREATE UNIQUE INDEX one_attempt ON games (ref, game, goal, player) WHERE closes_at IS NOT NULL;

-- Contests belong to a series: the deals of one game, or the puzzles.
ALTER TABLE results RENAME COLUMN game TO series;
ALTER TABLE standings RENAME COLUMN game TO series;
ALTER TABLE bands RENAME COLUMN game TO series;
ALTER TABLE dailies RENAME COLUMN game TO series;
ALTER TABLE dailies ADD COLUMN puzzle TEXT NOT NULL DEFAULT '';
UPDATE dailies SET puzzle = deck, deck = '' WHERE series = 'puzzle';
ALTER TABLE challenges RENAME COLUMN game TO series;
UPDATE challenges SET series = 'puzzle' WHERE puzzle = 1;
ALTER TABLE challenges DROP COLUMN puzzle;
ALTER TABLE challenges ADD COLUMN puzzle TEXT NOT NULL DEFAULT '';
UPDATE challenges SET puzzle = deck, deck = '' WHERE series = 'puzzle';

-- Nobody has seen these, and they have no theme. The shipped puzzles are no longer handed out in turn.
DELETE FROM spare_puzzles;
DELETE FROM dealt WHERE game LIKE 'puzzle %';

-- One row for each rated puzzle. A player's rating is that of the highest number.
CREATE TABLE ratings (
    player BIGINT NOT NULL,
    number BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    theme TEXT NOT NULL,
    difficulty BIGINT NOT NULL,
    won BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    gain BIGINT NOT NULL,
    deviation BIGINT NOT NULL,
    PRIMARY KEY (player, number)
);
CREATE UNIQUE INDEX rating_of_game ON ratings (game_id);
