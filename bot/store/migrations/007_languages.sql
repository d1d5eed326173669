-- The language that was chosen, if any, and the one in which Discord last showed the player.
ALTER TABLE players ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN last_language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE players ADD COLUMN jqk BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN language TEXT NOT NULL DEFAULT '';
