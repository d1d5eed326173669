-- The dates that are neither won nor missed: the bot never ran on them, or a restore lost their results.
CREATE TABLE days_off (
    day TEXT PRIMARY KEY
);

-- The longest streak that has been shown, so that a record never falls.
ALTER TABLE players ADD COLUMN longest_streak BIGINT NOT NULL DEFAULT 0;

-- Whether a member has been told that this server lists them, and whether they have taken themselves off.
ALTER TABLE members ADD COLUMN told BIGINT NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN stays_off BIGINT NOT NULL DEFAULT 0;

-- Keyed hashes of players who had taken themselves off a server's leaderboards when they used /forget.
CREATE TABLE still_off (
    server BIGINT NOT NULL,
    hash TEXT NOT NULL,
    PRIMARY KEY (server, hash)
);

-- The message that makes the offer, and when to try again to post a result that Discord has not taken.
ALTER TABLE challenges ADD COLUMN message BIGINT;
ALTER TABLE challenges ADD COLUMN post_at BIGINT;
CREATE INDEX challenges_to_post ON challenges (post_at) WHERE post_at IS NOT NULL;
