-- Format 7, the first that was released. A new database starts from this.
--
-- Migrations use only BIGINT, TEXT and BYTEA, and only SQL that SQLite and PostgreSQL both run.
-- SQLite stores a blob in a BYTEA column unchanged. Times are Unix milliseconds.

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
CREATE INDEX tokens_by_user ON tokens (user_id);

CREATE TABLE quizzes (
    id TEXT PRIMARY KEY,
    owner_id BIGINT NOT NULL REFERENCES users (id),
    body TEXT NOT NULL,
    updated_at BIGINT NOT NULL,
    revision BIGINT NOT NULL DEFAULT 1,
    bytes BIGINT NOT NULL DEFAULT 0,
    share_key TEXT,
    deleted_at BIGINT
);
CREATE INDEX quizzes_by_owner ON quizzes (owner_id);
CREATE UNIQUE INDEX quizzes_by_share_key ON quizzes (share_key);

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
    -- A seat that was left is kept, so that deleting an account finds every game with its name in it.
    left_at BIGINT,
    place BIGINT,
    points BIGINT,
    element TEXT,
    PRIMARY KEY (user_id, room_id)
);

CREATE TABLE managers (
    user_id BIGINT PRIMARY KEY REFERENCES users (id),
    appointed_at BIGINT NOT NULL
);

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

-- The Telegram bot. A chat_id is the first id that a chat had here, unless it says otherwise.

CREATE TABLE chats (
    id BIGINT PRIMARY KEY,
    lang TEXT,
    -- 1 once someone has chosen the language, which a guess then never replaces.
    lang_chosen BIGINT NOT NULL DEFAULT 0,
    -- The supergroup that this group became.
    moved_to BIGINT UNIQUE
);

CREATE TABLE paces (
    chat_id BIGINT PRIMARY KEY,
    -- JSON: what was sent lately, and any wait that Telegram has asked for.
    pace TEXT NOT NULL,
    free_at BIGINT NOT NULL
);

CREATE TABLE updates (
    id BIGINT PRIMARY KEY,
    -- The chat's id as the update gives it.
    address BIGINT NOT NULL,
    received_at BIGINT NOT NULL,
    -- Set once a try has failed. Later updates go ahead meanwhile.
    retry_at BIGINT,
    -- Telegram's JSON, until it has taken effect. The row stays for a while, to catch a repeat.
    body TEXT
);
CREATE INDEX updates_waiting ON updates (address) WHERE body IS NOT NULL;

CREATE TABLE outbox (
    id TEXT PRIMARY KEY,
    chat_id BIGINT NOT NULL,
    -- Items go in order of priority, which this holds, and then of position.
    weight BIGINT NOT NULL,
    position BIGINT NOT NULL,
    letter_key TEXT,
    errand TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX outbox_by_chat ON outbox (chat_id, weight, position);

-- The messages that a later item with the same key will edit.
CREATE TABLE posts (
    chat_id BIGINT NOT NULL,
    letter_key TEXT NOT NULL,
    -- The chat's id when the message was sent. Message ids do not survive an upgrade.
    address BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    posted_at BIGINT NOT NULL,
    PRIMARY KEY (chat_id, letter_key)
);

CREATE TABLE congratulations (
    room_id TEXT NOT NULL REFERENCES rooms (id),
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    reach TEXT NOT NULL,
    mentioned BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (room_id, user_id)
);
CREATE INDEX congratulations_by_user ON congratulations (user_id);

-- The lists that /quiz has posted and nobody has picked from.
CREATE TABLE quiz_menus (
    id BIGINT PRIMARY KEY,
    chat_id BIGINT NOT NULL,
    topic BIGINT,
    host_id BIGINT NOT NULL,
    search TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE hook_scores (
    user_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    escapes BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    PRIMARY KEY (user_id, chat_id)
);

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

-- Finished tournaments, which hold ids and no players' names. Events themselves are in the Arena's room.

CREATE TABLE tournaments (
    event_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    -- JSON, like the body, but with few players and no feed.
    brief TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (event_id, number)
);

CREATE TABLE tournament_players (
    event_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (event_id, number, user_id)
);
CREATE INDEX tournament_players_by_user ON tournament_players (user_id, ended_at);
