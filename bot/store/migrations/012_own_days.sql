-- A server's time zone, and the day that was open when it was set: its date, and when it opened and ends.
-- The days after that one follow from it. Without a zone, a server has the installation's days.
ALTER TABLE servers ADD COLUMN zone TEXT NOT NULL DEFAULT '';
ALTER TABLE servers ADD COLUMN first_day TEXT NOT NULL DEFAULT '';
ALTER TABLE servers ADD COLUMN first_opens_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN first_ends_at BIGINT NOT NULL DEFAULT 0;

-- The hour of the post. One that the admin has not chosen goes back to 8 when a zone is set.
ALTER TABLE servers ADD COLUMN hour BIGINT NOT NULL DEFAULT 8;
ALTER TABLE servers ADD COLUMN hour_chosen BIGINT NOT NULL DEFAULT 0;
UPDATE servers SET hour = 2 WHERE channel IS NOT NULL;
-- A post whose time came before this is not sent by itself.
ALTER TABLE servers ADD COLUMN posts_from BIGINT NOT NULL DEFAULT 0;
-- Until then one process is sending the post, and no other may.
ALTER TABLE servers ADD COLUMN posting_until BIGINT NOT NULL DEFAULT 0;

-- The server in which a player last played something ranked. Elsewhere they have its date.
ALTER TABLE players ADD COLUMN last_server BIGINT;

-- So that the leaderboards are rebuilt, now with last week's and last month's.
DELETE FROM installation WHERE name = 'rankings';
