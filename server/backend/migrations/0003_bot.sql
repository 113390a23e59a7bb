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
    -- Letters go in order of weight, and then of position.
    weight BIGINT NOT NULL,
    position BIGINT NOT NULL,
    letter_key TEXT,
    errand TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX outbox_by_chat ON outbox (chat_id, weight, position);

-- The messages that a later letter with the same key will edit.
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
