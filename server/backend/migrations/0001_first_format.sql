-- Only BIGINT and TEXT, and only SQL that SQLite and PostgreSQL both run. Times are Unix milliseconds.

CREATE TABLE users (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE tokens (
    -- SHA-256 in hex. The token itself is never stored.
    hash TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES users (id),
    created_at BIGINT NOT NULL
);

CREATE TABLE quizzes (
    id TEXT PRIMARY KEY,
    owner_id BIGINT NOT NULL REFERENCES users (id),
    body TEXT NOT NULL,
    updated_at BIGINT NOT NULL
);

CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    setup TEXT NOT NULL,
    -- The game as of the journal's first snapshot_pages pages, which then need no replay.
    snapshot TEXT,
    snapshot_pages BIGINT NOT NULL DEFAULT 0,
    -- The next deadline, by which an unloaded room is woken.
    wake_at BIGINT
);
CREATE INDEX rooms_by_wake_at ON rooms (kind, wake_at);

CREATE TABLE journal (
    room_id TEXT NOT NULL REFERENCES rooms (id),
    page BIGINT NOT NULL,
    -- A JSON array of the entries that were committed together.
    entries TEXT NOT NULL,
    PRIMARY KEY (room_id, page)
);

CREATE TABLE codes (
    code TEXT PRIMARY KEY,
    room_id TEXT NOT NULL UNIQUE REFERENCES rooms (id),
    ended_at BIGINT
);

CREATE TABLE seats (
    user_id BIGINT NOT NULL REFERENCES users (id),
    room_id TEXT NOT NULL REFERENCES rooms (id),
    seated_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, room_id)
);

CREATE TABLE managers (
    user_id BIGINT PRIMARY KEY REFERENCES users (id),
    appointed_at BIGINT NOT NULL
);
