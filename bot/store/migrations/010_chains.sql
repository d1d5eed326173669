-- The longest chain of cards played without a draw, in the games that count it.
ALTER TABLE games ADD COLUMN chain BIGINT NOT NULL DEFAULT 0;
