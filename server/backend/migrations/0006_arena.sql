-- The Arena. Its characters and running fights are the snapshot and the journal of one room.

CREATE TABLE arena_ledger (
    number BIGINT PRIMARY KEY,
    user_id BIGINT NOT NULL,
    moved_at BIGINT NOT NULL,
    -- In hundredths, and negative if it was spent.
    gold BIGINT NOT NULL,
    -- JSON, like the item that came or went with it.
    reason TEXT NOT NULL,
    item TEXT
);
CREATE INDEX arena_ledger_by_user ON arena_ledger (user_id, number);

-- Finished fights, which hold ids and no names.
CREATE TABLE arena_fights (
    id BIGINT PRIMARY KEY,
    ended_at BIGINT NOT NULL,
    body TEXT NOT NULL
);

CREATE TABLE arena_offers (
    quiz_id TEXT PRIMARY KEY REFERENCES quizzes (id) ON DELETE CASCADE
);

-- Quizzes that have ended, until the Arena has paid their players.
CREATE TABLE arena_dues (
    room_id TEXT PRIMARY KEY REFERENCES rooms (id)
);
