-- How often a puzzle was tried again from its start. That is not a number of undos.
ALTER TABLE games ADD COLUMN restarts BIGINT NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN restarts BIGINT NOT NULL DEFAULT 0;
-- Where a puzzle's line parts from its solution, as JSON. Its idea is worded from this.
ALTER TABLE games ADD COLUMN fork TEXT NOT NULL DEFAULT '';

-- Why a rating changed, and the game whose board says so. That is NULL until the player opens another puzzle.
ALTER TABLE ratings ADD COLUMN cause TEXT NOT NULL DEFAULT '';
ALTER TABLE ratings ADD COLUMN told_in BIGINT;
UPDATE ratings SET told_in = game_id;
