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

-- A clip is owned, held and counted as a picture is. Its `jpeg` is empty.
DROP INDEX pictures_by_uploader;
ALTER TABLE pictures RENAME TO media;
ALTER TABLE quiz_pictures RENAME TO quiz_media;
ALTER TABLE quiz_media RENAME COLUMN picture_id TO media_id;
ALTER TABLE game_pictures RENAME TO game_media;
ALTER TABLE game_media RENAME COLUMN picture_id TO media_id;
CREATE INDEX media_by_uploader ON media (uploader_id, bytes);

-- An upload, or a cut of one that a game plays.
CREATE TABLE clips (
    id TEXT PRIMARY KEY REFERENCES media (id) ON DELETE CASCADE,
    is_video BIGINT NOT NULL,
    duration_ms BIGINT NOT NULL,
    -- What a cut is made from, and where in it the cut begins.
    source_id TEXT,
    from_ms BIGINT NOT NULL,
    -- Null until all of its pieces are stored.
    file_id TEXT,
    file_bytes BIGINT,
    -- An upload's waveform, a byte for each step.
    peaks BYTEA NOT NULL
);

-- Small enough that storing one holds no answer up.
CREATE TABLE clip_pieces (
    clip_id TEXT NOT NULL REFERENCES clips (id) ON DELETE CASCADE,
    -- Two nodes may make the same cut at once, and only one of the files is kept.
    file_id TEXT NOT NULL,
    number BIGINT NOT NULL,
    data BYTEA NOT NULL,
    PRIMARY KEY (clip_id, file_id, number)
);

-- The addresses of a game's clips, only while it runs.
CREATE TABLE game_clips (
    secret TEXT PRIMARY KEY,
    sealed_id TEXT NOT NULL UNIQUE,
    room_id TEXT NOT NULL REFERENCES rooms (id),
    clip_id TEXT NOT NULL
);
CREATE INDEX game_clips_by_room ON game_clips (room_id);

-- The side games that a group has played, whose commands its menu lists.
CREATE TABLE group_games (
    chat_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    -- Which games the site had turned off when the menu was last set. Null until it has been.
    games_off TEXT,
    PRIMARY KEY (chat_id, game)
);

-- The steps that SQL cannot take. The server takes each as it starts, and deletes its row.
CREATE TABLE upgrades (name TEXT PRIMARY KEY);
INSERT INTO upgrades SELECT 'opaque_ids' WHERE EXISTS (SELECT 1 FROM users) OR EXISTS (SELECT 1 FROM rooms);

CREATE INDEX seats_by_room ON seats (room_id);
-- The player answered nothing, so their place counts as no win.
ALTER TABLE seats ADD COLUMN was_idle BIGINT NOT NULL DEFAULT 0;

-- Format 7 as released has this table, always empty.
DROP TABLE IF EXISTS unlisted_games;
