-- A puzzle from before there were ratings gets the typical rating of its level. A challenge's is Normal.
UPDATE games SET puzzle = '{"rating": ' || CASE level WHEN 'easy' THEN '850' WHEN 'hard' THEN '1500' ELSE '1300' END
    || ', ' || SUBSTR(puzzle, 2)
WHERE puzzle <> '' AND puzzle NOT LIKE '%"rating"%';
UPDATE dailies SET puzzle = '{"rating": ' || CASE level WHEN 'easy' THEN '850' WHEN 'hard' THEN '1500' ELSE '1300' END
    || ', ' || SUBSTR(puzzle, 2)
WHERE puzzle <> '' AND puzzle NOT LIKE '%"rating"%';
UPDATE challenges SET puzzle = '{"rating": 1300, ' || SUBSTR(puzzle, 2)
WHERE puzzle <> '' AND puzzle NOT LIKE '%"rating"%';

-- A past day's puzzle had a prefix before its date. Where one day is open twice, the older game ends as it stands.
UPDATE games SET status = 'lost', ended_at = touched_at
WHERE origin = 'past-daily' AND LENGTH(ref) > 10 AND status = 'open' AND EXISTS (
    SELECT 1 FROM games AS newer
    WHERE newer.player = games.player AND newer.game = games.game AND newer.goal = games.goal
    AND newer.origin = games.origin AND newer.status = 'open' AND newer.ref = SUBSTR(games.ref, LENGTH(games.ref) - 9)
);
UPDATE games SET ref = SUBSTR(ref, LENGTH(ref) - 9) WHERE origin = 'past-daily' AND LENGTH(ref) > 10;
