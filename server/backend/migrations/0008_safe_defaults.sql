-- The replies to calls that spend or create, kept for a while so that a repeat is not carried out.
CREATE TABLE requests (
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    -- SHA-256 in hex of the call's path and its Idempotency-Key.
    hash TEXT NOT NULL,
    received_at BIGINT NOT NULL,
    -- Null while the call runs.
    reply TEXT,
    PRIMARY KEY (user_id, hash)
);

-- What a list of quizzes and a search need, so that neither reads a quiz itself. Start-up fills both
-- tables for the quizzes of format 7.

CREATE TABLE quiz_cards (
    quiz_id TEXT PRIMARY KEY REFERENCES quizzes (id) ON DELETE CASCADE,
    -- JSON: the title, the cover, the number of questions, and whether it can be hosted.
    summary TEXT NOT NULL
);

CREATE TABLE quiz_words (
    quiz_id TEXT NOT NULL REFERENCES quizzes (id) ON DELETE CASCADE,
    part BIGINT NOT NULL,
    -- Each word of the quiz once, in lower case.
    words TEXT NOT NULL,
    PRIMARY KEY (quiz_id, part)
);

-- SQLite reads through a whole body to reach the columns after it, unless an index has them.
DROP INDEX quizzes_by_owner;
CREATE INDEX quizzes_by_owner ON quizzes (owner_id, deleted_at, updated_at, bytes, share_key, id);
CREATE INDEX quizzes_by_deleted_at ON quizzes (deleted_at) WHERE deleted_at IS NOT NULL;

-- Deleting a quiz now turns its link off for good.
UPDATE quizzes SET share_key = NULL WHERE deleted_at IS NOT NULL AND share_key IS NOT NULL;

-- An account's id is random, and its Telegram id is here.
ALTER TABLE users ADD COLUMN telegram_id BIGINT;
CREATE UNIQUE INDEX users_by_telegram_id ON users (telegram_id);

-- To within a day.
ALTER TABLE tokens ADD COLUMN used_at BIGINT NOT NULL DEFAULT 0;

-- What is asked about a quiz game without loading it.
CREATE TABLE games (
    room_id TEXT PRIMARY KEY REFERENCES rooms (id),
    host_id BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    -- The size of its copy of the quiz.
    bytes BIGINT NOT NULL,
    -- SHA-256 in hex of the projector's key.
    screen_hash TEXT NOT NULL,
    -- Set from the end of the game until its setup and its journal have been dropped.
    compact_at BIGINT
);
CREATE INDEX games_by_host ON games (host_id, created_at, bytes);
CREATE INDEX games_to_compact ON games (compact_at) WHERE compact_at IS NOT NULL;

-- When a room with a running countdown was last known to be served.
CREATE TABLE pulses (
    room_id TEXT PRIMARY KEY,
    served_at BIGINT NOT NULL
);

DROP INDEX pictures_by_uploader;
CREATE INDEX pictures_by_uploader ON pictures (uploader_id, bytes);

-- The steps that SQL cannot take. The server takes each as it starts, and deletes its row.
CREATE TABLE upgrades (name TEXT PRIMARY KEY);
INSERT INTO upgrades SELECT 'opaque_ids' WHERE EXISTS (SELECT 1 FROM users) OR EXISTS (SELECT 1 FROM rooms);

CREATE INDEX seats_by_room ON seats (room_id);
-- The player answered nothing, so their place counts as no win.
ALTER TABLE seats ADD COLUMN was_idle BIGINT NOT NULL DEFAULT 0;

-- Format 7 as released has this table, always empty.
DROP TABLE IF EXISTS unlisted_games;
