CREATE TABLE clubs (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    time_zone TEXT NOT NULL,
    -- The secret in its invitation.
    join_key TEXT NOT NULL UNIQUE,
    chat_id BIGINT UNIQUE,
    topic BIGINT,
    -- Its schedule's room holds this picture.
    logo_id TEXT,
    offers_later BIGINT NOT NULL DEFAULT 0,
    founder_id BIGINT,
    -- Grows with every change to the open season's table.
    revision BIGINT NOT NULL DEFAULT 0,
    admins_read_at BIGINT NOT NULL DEFAULT 0,
    active_at BIGINT NOT NULL
);
CREATE INDEX clubs_by_founder ON clubs (founder_id);

CREATE TABLE club_members (
    club_id TEXT NOT NULL REFERENCES clubs (id),
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    -- 'member', 'host' or 'removed'.
    role TEXT NOT NULL,
    joined_at BIGINT NOT NULL,
    PRIMARY KEY (club_id, user_id)
);
CREATE INDEX club_members_by_user ON club_members (user_id);
CREATE INDEX club_members_by_role ON club_members (club_id, role);

-- The admins of a club's group, as Telegram last listed them.
CREATE TABLE club_admins (
    club_id TEXT NOT NULL REFERENCES clubs (id),
    telegram_id BIGINT NOT NULL,
    PRIMARY KEY (club_id, telegram_id)
);
CREATE INDEX club_admins_by_person ON club_admins (telegram_id);

CREATE TABLE seasons (
    club_id TEXT NOT NULL REFERENCES clubs (id),
    number BIGINT NOT NULL,
    name TEXT NOT NULL,
    best BIGINT,
    closed_at BIGINT,
    PRIMARY KEY (club_id, number)
);

-- A season's table in JSON, with ids and no names, as of one revision of its club.
CREATE TABLE season_tables (
    club_id TEXT NOT NULL REFERENCES clubs (id),
    season BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    standings TEXT NOT NULL,
    PRIMARY KEY (club_id, season)
);

-- Every game of a club.
CREATE TABLE nights (
    room_id TEXT PRIMARY KEY REFERENCES rooms (id),
    club_id TEXT NOT NULL REFERENCES clubs (id),
    host_id BIGINT NOT NULL,
    title TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    -- The date that it was first booked for.
    starts_at BIGINT,
    counts BIGINT NOT NULL,
    ended_at BIGINT,
    -- Null unless it was played to its end.
    season BIGINT,
    player_count BIGINT NOT NULL DEFAULT 0,
    winner_id BIGINT,
    winner_team TEXT,
    -- What its end has left to do: take it off the schedule, post the table, offer it to play later.
    to_unlist BIGINT NOT NULL DEFAULT 0,
    to_post BIGINT NOT NULL DEFAULT 0,
    to_offer BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX nights_by_club ON nights (club_id, ended_at);
CREATE INDEX nights_by_host ON nights (host_id);
CREATE INDEX nights_to_unlist ON nights (to_unlist) WHERE to_unlist = 1;
CREATE INDEX nights_to_post ON nights (to_post) WHERE to_post = 1;
CREATE INDEX nights_to_offer ON nights (to_offer) WHERE to_offer = 1;

-- In JSON, so that a season of a million results is 200 rows.
CREATE TABLE night_places (
    room_id TEXT PRIMARY KEY REFERENCES nights (room_id),
    places TEXT NOT NULL
);

-- The questions that a club has had, by their fingerprints.
CREATE TABLE played_questions (
    club_id TEXT NOT NULL REFERENCES clubs (id),
    fingerprint TEXT NOT NULL,
    played_at BIGINT NOT NULL,
    PRIMARY KEY (club_id, fingerprint)
);

-- Those that one of its games has yet to reveal.
CREATE TABLE reserved_questions (
    room_id TEXT NOT NULL REFERENCES rooms (id),
    fingerprint TEXT NOT NULL,
    club_id TEXT NOT NULL REFERENCES clubs (id),
    PRIMARY KEY (room_id, fingerprint)
);
CREATE INDEX reserved_questions_by_club ON reserved_questions (club_id);

CREATE TABLE solos (
    room_id TEXT PRIMARY KEY REFERENCES rooms (id),
    host_id BIGINT NOT NULL,
    club_id TEXT REFERENCES clubs (id),
    -- The finished game that it races against.
    game_id TEXT,
    title TEXT NOT NULL,
    closes_at BIGINT NOT NULL
);
CREATE INDEX solos_by_host ON solos (host_id, closes_at);
CREATE INDEX solos_by_game ON solos (game_id);
CREATE INDEX solos_by_club ON solos (club_id, closes_at);

CREATE TABLE solo_players (
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    room_id TEXT NOT NULL REFERENCES solos (room_id),
    has_finished BIGINT NOT NULL,
    PRIMARY KEY (user_id, room_id)
);

-- The quizzes that a club's daily question and blitz draw on. A bundled one has no row in `quizzes`.
CREATE TABLE daily_pool (
    club_id TEXT NOT NULL REFERENCES clubs (id),
    quiz_id TEXT NOT NULL,
    added_by BIGINT NOT NULL,
    added_at BIGINT NOT NULL,
    PRIMARY KEY (club_id, quiz_id)
);

-- Who has voted in whose polls, so that deleting an account finds their streaks.
CREATE TABLE daily_voters (
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    club_id TEXT NOT NULL REFERENCES clubs (id),
    PRIMARY KEY (user_id, club_id)
);

-- A vote names only its poll.
CREATE TABLE polls (
    id TEXT PRIMARY KEY,
    -- JSON, in the form of the game that sent it.
    receipt TEXT NOT NULL,
    sent_at BIGINT NOT NULL
);

ALTER TABLE quiz_menus ADD COLUMN starts_at BIGINT;
ALTER TABLE quiz_menus ADD COLUMN is_weekly BIGINT NOT NULL DEFAULT 0;

CREATE TABLE characters (
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    -- In JSON, as in `seats`.
    element TEXT NOT NULL,
    experience BIGINT NOT NULL,
    PRIMARY KEY (user_id, element)
);

-- Earlier games count too. `seats` does not say who was the avatar, so theirs is not split.
INSERT INTO characters (user_id, element, experience)
SELECT user_id, element, CAST(SUM(points) AS BIGINT) FROM seats JOIN endings ON endings.room_id = seats.room_id
WHERE aborted = 0 AND points > 0 AND element IS NOT NULL GROUP BY user_id, element;

CREATE TABLE titles (
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    times BIGINT NOT NULL,
    PRIMARY KEY (user_id, kind)
);
