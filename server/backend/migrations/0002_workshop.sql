-- The library, pictures, private links and the list of finished games.
-- SQLite stores a blob in a BYTEA column unchanged, so PostgreSQL's name serves both.

ALTER TABLE quizzes ADD COLUMN revision BIGINT NOT NULL DEFAULT 1;
ALTER TABLE quizzes ADD COLUMN bytes BIGINT NOT NULL DEFAULT 0;
ALTER TABLE quizzes ADD COLUMN share_key TEXT;
ALTER TABLE quizzes ADD COLUMN deleted_at BIGINT;
UPDATE quizzes SET bytes = LENGTH(body);
CREATE INDEX quizzes_by_owner ON quizzes (owner_id);
CREATE UNIQUE INDEX quizzes_by_share_key ON quizzes (share_key);

CREATE TABLE pictures (
    id TEXT PRIMARY KEY,
    -- A picture outlives its uploader's account while someone else's copy of a quiz shows it.
    uploader_id BIGINT REFERENCES users (id) ON DELETE SET NULL,
    bytes BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    -- When a quiz last held it. A picture that nothing holds is kept for a while after this.
    held_at BIGINT NOT NULL,
    jpeg BYTEA NOT NULL
);
CREATE INDEX pictures_by_uploader ON pictures (uploader_id);

CREATE TABLE quiz_pictures (
    quiz_id TEXT NOT NULL REFERENCES quizzes (id) ON DELETE CASCADE,
    picture_id TEXT NOT NULL REFERENCES pictures (id),
    PRIMARY KEY (quiz_id, picture_id)
);
CREATE INDEX quiz_pictures_by_picture ON quiz_pictures (picture_id);

-- Only while the game runs.
CREATE TABLE game_pictures (
    room_id TEXT NOT NULL REFERENCES rooms (id),
    picture_id TEXT NOT NULL REFERENCES pictures (id),
    PRIMARY KEY (room_id, picture_id)
);
CREATE INDEX game_pictures_by_picture ON game_pictures (picture_id);

CREATE TABLE tickets (
    -- SHA-256 in hex, like a token's.
    hash TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    purpose TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE TABLE endings (
    room_id TEXT PRIMARY KEY REFERENCES rooms (id),
    host_id BIGINT NOT NULL,
    title TEXT NOT NULL,
    ended_at BIGINT NOT NULL,
    aborted BIGINT NOT NULL,
    player_count BIGINT NOT NULL
);

-- A seat that was left is kept, so that deleting an account finds every game with its name in it.
ALTER TABLE seats ADD COLUMN left_at BIGINT;
ALTER TABLE seats ADD COLUMN place BIGINT;
ALTER TABLE seats ADD COLUMN points BIGINT;
ALTER TABLE seats ADD COLUMN element TEXT;
CREATE INDEX tokens_by_user ON tokens (user_id);

-- Games that ended before this format, until start-up has read their endings from their snapshots.
CREATE TABLE unlisted_games (room_id TEXT PRIMARY KEY);
INSERT INTO unlisted_games SELECT id FROM rooms WHERE kind = 'quiz' AND snapshot IS NOT NULL;
