-- One row for each use of /forget, with a keyed hash of the player's id, so that a restore can repeat it.
CREATE TABLE erasures (
    hash TEXT NOT NULL,
    erased_at BIGINT NOT NULL,
    PRIMARY KEY (hash, erased_at)
);

-- Keyed hashes that hold something back until a time: a forgotten player's day, or a challenge's ping.
ALTER TABLE forgotten RENAME TO marks;

ALTER TABLE players ADD COLUMN challenges BIGINT NOT NULL DEFAULT 1;
-- A reminder could not be delivered, and the player has not been told yet.
ALTER TABLE players ADD COLUMN dm_refused BIGINT NOT NULL DEFAULT 0;
