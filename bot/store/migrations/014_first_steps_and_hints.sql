-- How many of a game's first moves the deal made by itself.
ALTER TABLE games ADD COLUMN dealt_moves BIGINT NOT NULL DEFAULT 0;

-- The numbers of the moves that followed a hint, parted by spaces.
ALTER TABLE games ADD COLUMN hinted TEXT NOT NULL DEFAULT '';

-- Whether a player has been told what the tray's colours mean, and whether they want to see their rating.
ALTER TABLE players ADD COLUMN knows_tray BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN rating BIGINT NOT NULL DEFAULT 1;
