-- Pixel. Its wallets, its turn and its round are the snapshot of the group's room.

-- Those who have written to the bot or in a game's topic: Telegram cannot look a username up.
CREATE TABLE people (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    -- Empty for none.
    username TEXT NOT NULL
);
CREATE INDEX people_by_username ON people (LOWER(username));

CREATE TABLE pixel_groups (
    chat_id BIGINT PRIMARY KEY,
    -- 0 for none.
    topic BIGINT NOT NULL,
    title TEXT NOT NULL,
    is_on BIGINT NOT NULL
);

CREATE TABLE pixel_members (
    user_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, chat_id)
);
CREATE INDEX pixel_members_by_chat ON pixel_members (chat_id, seen_at);

-- An account is a player's id, 0 for the bank, or -1 for the round's pot.
CREATE TABLE pixel_ledger (
    chat_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    moved_at BIGINT NOT NULL,
    from_account BIGINT NOT NULL,
    to_account BIGINT NOT NULL,
    amount BIGINT NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (chat_id, number)
);

CREATE TABLE pixel_points (
    chat_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    scored_at BIGINT NOT NULL,
    points BIGINT NOT NULL
);
CREATE INDEX pixel_points_by_chat ON pixel_points (chat_id, scored_at);

CREATE TABLE pixel_entries (
    id TEXT PRIMARY KEY,
    chat_id BIGINT NOT NULL,
    author_id BIGINT NOT NULL,
    -- One on each line.
    titles TEXT NOT NULL,
    -- 1 once played in this pass through the library, and 2 for the one played last.
    used BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL
);
CREATE INDEX pixel_entries_by_chat ON pixel_entries (chat_id);

-- Who has been shown an entry by /newgame since its answer was last revealed.
CREATE TABLE pixel_peeks (
    entry_id TEXT NOT NULL REFERENCES pixel_entries (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (entry_id, user_id)
);

CREATE TABLE pixel_shots (
    id TEXT PRIMARY KEY,
    uploader_id BIGINT NOT NULL,
    chat_id BIGINT,
    entry_id TEXT,
    -- In its entry, or among those that wait for their sender to choose a group.
    position BIGINT NOT NULL DEFAULT 0,
    -- Of one that waits so: the message or album that it came in, and its caption.
    batch BIGINT,
    caption TEXT,
    -- 1 while a round or its set-up has it.
    held BIGINT NOT NULL DEFAULT 0,
    touched_at BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    jpeg BYTEA NOT NULL
);
CREATE INDEX pixel_shots_by_entry ON pixel_shots (entry_id, position, bytes);
CREATE INDEX pixel_shots_by_chat ON pixel_shots (chat_id, held);
CREATE INDEX pixel_shots_by_uploader ON pixel_shots (uploader_id);
