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

-- What only older schemas stored. Schema 1 charged nothing for an undo, kept hints and faults as sentences,
-- and ran its days on UTC, closing each two hours after its end.
UPDATE games SET ledger = '[0, 0, null]' WHERE ledger = '' AND goal = 'win' AND origin IN ('daily', 'challenge');
UPDATE games SET hint = CASE
    WHEN hint LIKE '|%' THEN ''
    WHEN hint LIKE '_|%' THEN 'guess:' || SUBSTR(hint, 1, 1)
    WHEN hint LIKE '___|%' THEN 'guess:' || SUBSTR(hint, 1, 3)
    WHEN hint LIKE '____|%' THEN 'guess:' || SUBSTR(hint, 1, 4)
    WHEN hint LIKE '_____|%' THEN 'guess:' || SUBSTR(hint, 1, 5)
    WHEN hint LIKE '______|%' THEN 'guess:' || SUBSTR(hint, 1, 6)
    ELSE 'guess:' || SUBSTR(hint, 1, 7)
END WHERE hint LIKE '%|%';
UPDATE servers SET fault = 'blocked' WHERE fault NOT IN ('', 'gone', 'barred');
ALTER TABLE servers DROP COLUMN podium;
INSERT INTO days (day, opens_at, ends_at)
SELECT ref, closes_at - 93600000, closes_at - 7200000 FROM games
WHERE origin = 'daily' AND NOT EXISTS (SELECT 1 FROM days) ORDER BY ref DESC LIMIT 1;
