//! Which questions a club has had, and which its games have yet to reveal.

use std::collections::HashSet;

use stihia_shared::Millis;
use stihia_shared::quiz::content::{Question, Quiz};

use crate::Backend;
use crate::quiz::gist::Gist;
use crate::storage::{Statement, StorageError};

pub fn mark_played(club: &str, question: &Question, now: Millis) -> Statement {
    mark_played_as(club, &question.fingerprint(), &Gist::of(question), now)
}

pub fn mark_played_as(club: &str, fingerprint: &str, gist: &Gist, now: Millis) -> Statement {
    let upsert = Statement::new(
        "INSERT INTO played_questions (club_id, fingerprint, played_at, gist) VALUES ($1, $2, $3, $4)
         ON CONFLICT (club_id, fingerprint) DO UPDATE SET played_at = $3, gist = $4",
    );
    upsert.text(club).text(fingerprint).number(now).text(gist.to_string())
}

/// Keeps a game's questions out of the club's polls until it releases them.
pub fn reserve(club: &str, room: &str, quiz: &Quiz) -> Vec<Statement> {
    let insert = "INSERT INTO reserved_questions (room_id, fingerprint, club_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    let scored = quiz.questions.iter().filter(|it| it.kind().is_scored());
    let rows = scored.map(|it| Statement::new(insert).text(room).text(it.fingerprint()).text(club));
    [release(room)].into_iter().chain(rows).collect()
}

pub fn release(room: &str) -> Statement {
    Statement::new("DELETE FROM reserved_questions WHERE room_id = $1").text(room)
}

impl Backend {
    /// The fingerprints of those that are played or reserved.
    pub(crate) async fn spent_questions(
        &self,
        club: &str,
    ) -> Result<HashSet<String>, StorageError> {
        let query = sqlx::query_scalar(
            "SELECT fingerprint FROM played_questions WHERE club_id = $1
             UNION ALL SELECT fingerprint FROM reserved_questions WHERE club_id = $1",
        );
        Ok(query.bind(club).fetch_all(self.database.pool()).await?.into_iter().collect())
    }
}
