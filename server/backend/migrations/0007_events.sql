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
