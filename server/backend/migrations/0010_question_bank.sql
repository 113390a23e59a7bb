-- What a search of a host's questions reads in place of the quizzes.
CREATE TABLE quiz_lines (
    quiz_id TEXT PRIMARY KEY REFERENCES quizzes (id) ON DELETE CASCADE,
    -- A line for each finished question: its index, its fingerprint, and its words in lower case.
    lines TEXT NOT NULL
);

-- The last live game in which each of an author's questions was closed.
CREATE TABLE question_plays (
    author_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,
    played_at BIGINT NOT NULL,
    title TEXT NOT NULL,
    club_id TEXT,
    right_count BIGINT NOT NULL,
    asked_count BIGINT NOT NULL,
    PRIMARY KEY (author_id, fingerprint)
);

-- Hashes of the question's words, by which a rewording of it is known.
ALTER TABLE played_questions ADD COLUMN gist TEXT NOT NULL DEFAULT '';
