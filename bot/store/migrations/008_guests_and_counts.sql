-- 1 for a player who joined, by sharing a result, a server that does not have the app.
ALTER TABLE members ADD COLUMN guest BIGINT NOT NULL DEFAULT 0;

-- A start has at most 999,999,999 redeals. Their number is the last value of its JSON.
UPDATE games SET start = RTRIM(start, '0123456789}') || '999999999}'
WHERE start LIKE '%"redeals_left": %' AND LENGTH(start) - LENGTH(RTRIM(start, '0123456789}')) > 10;
