//! How quizzes are stored, and how much room they take.

use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::calendar::DAY_MS;
use stihia_shared::quiz::content::QuizDraft;
use stihia_shared::quiz::wire::Quota;
use stihia_shared::refusal::Refusal;

use super::pictures;
use crate::Backend;
use crate::ids::is_id;
use crate::storage::{Signal, Statement, StorageError};

/// For this long a deleted quiz can be brought back.
const KEPT_DELETED_MS: Millis = 7 * DAY_MS;
/// For this long an upload that no quiz shows counts as its uploader's.
const FRESH_UPLOAD_MS: Millis = 3_600_000;

pub(super) struct Stored {
    pub id: String,
    pub owner: UserId,
    pub quiz: QuizDraft,
    pub revision: i64,
    pub updated_at: Millis,
    pub share_key: Option<String>,
    pub deleted: bool,
}

pub(super) enum Lookup<'a> {
    Id(&'a str),
    ShareKey(&'a str),
    Owner(UserId),
}

type Columns = (String, i64, String, i64, Millis, Option<String>, Option<Millis>);

macro_rules! quizzes_where {
    ($condition:literal) => {
        sqlx::query_as(concat!(
            "SELECT id, owner_id, body, revision, updated_at, share_key, deleted_at FROM quizzes WHERE ",
            $condition
        ))
    };
}

impl Backend {
    /// Deleted ones too, the last changed first.
    pub(super) async fn stored(&self, lookup: Lookup<'_>) -> Result<Vec<Stored>, StorageError> {
        let query = match lookup {
            Lookup::Id(id) | Lookup::ShareKey(id) if !is_id(id) => return Ok(Vec::new()),
            Lookup::Id(id) => quizzes_where!("id = $1").bind(id),
            Lookup::ShareKey(key) => quizzes_where!("share_key = $1").bind(key),
            Lookup::Owner(owner) => {
                quizzes_where!("owner_id = $1 ORDER BY updated_at DESC").bind(owner.0)
            }
        };
        let rows: Vec<Columns> = query.fetch_all(self.database.pool()).await?;
        let read = |(id, owner, body, revision, updated_at, share_key, deleted_at): Columns| {
            let (owner, quiz, deleted) =
                (UserId(owner), serde_json::from_str(&body)?, deleted_at.is_some());
            Ok(Stored { id, owner, quiz, revision, updated_at, share_key, deleted })
        };
        rows.into_iter().map(read).collect()
    }

    /// Stores the next revision of a quiz, or its first if `revision` is 0.
    pub(super) async fn shelve(
        &self,
        owner: UserId,
        id: &str,
        quiz: &QuizDraft,
        revision: i64,
    ) -> Result<(), Refusal> {
        let (body, now) =
            (serde_json::to_string(quiz).map_err(StorageError::from)?, self.config.clock.now());
        let _alone = self.filling.lock().await;
        self.require_room(owner, id, quiz, body.len()).await?;
        let upsert = Statement::new(
            "INSERT INTO quizzes (id, owner_id, bytes, body, updated_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (id) DO UPDATE SET body = excluded.body, bytes = excluded.bytes,
                 updated_at = excluded.updated_at, deleted_at = NULL, revision = quizzes.revision + 1
             WHERE quizzes.revision = $6",
        );
        let upsert =
            upsert.text(id).number(owner.0).number(body.len() as i64).text(body).number(now);
        let upsert = upsert.number(revision).needing_a_row().signalling(Signal::Quiz(id.into()));
        let statements = [upsert].into_iter().chain(pictures::hold_for_quiz(id, quiz, now));
        match self.database.commit(statements.collect()).await {
            Err(error) if error.is_overtaken() => Err(Refusal::EditedElsewhere),
            stored => Ok(stored?),
        }
    }

    /// A change that takes no more room is always allowed, so that a full library can be trimmed.
    async fn require_room(
        &self,
        owner: UserId,
        id: &str,
        quiz: &QuizDraft,
        bytes: usize,
    ) -> Result<(), Refusal> {
        let (limit, before) = (self.config.hosting.quota, self.holdings(owner, "").await?);
        let mut after = self.holdings(owner, id).await?;
        after.quizzes += 1;
        after.text_bytes += bytes;
        after.pictures.extend(pictures::sizes(&self.database, quiz).await?);
        let (before, after) = (before.total(), after.total());
        if after.quizzes > limit.quizzes.max(before.quizzes) {
            Err(Refusal::TooManyQuizzes { max: limit.quizzes })
        } else if after.bytes > limit.bytes.max(before.bytes) {
            Err(Refusal::OutOfSpace { max_bytes: limit.bytes })
        } else {
            Ok(())
        }
    }

    pub(super) async fn used(&self, owner: UserId) -> Result<Quota, StorageError> {
        Ok(self.holdings(owner, "").await?.total())
    }

    /// Everything but the quiz `without`.
    async fn holdings(&self, owner: UserId, without: &str) -> Result<Holdings, StorageError> {
        let pool = self.database.pool();
        let quizzes = sqlx::query_scalar(
            "SELECT bytes FROM quizzes WHERE owner_id = $1 AND id <> $2 AND deleted_at IS NULL",
        );
        let quizzes: Vec<i64> = quizzes.bind(owner.0).bind(without).fetch_all(pool).await?;
        let pictures = sqlx::query_as(
            "SELECT pictures.id, pictures.bytes FROM quizzes
                 JOIN quiz_pictures ON quiz_id = quizzes.id JOIN pictures ON pictures.id = picture_id
             WHERE owner_id = $1 AND quizzes.id <> $2 AND deleted_at IS NULL
             UNION SELECT id, bytes FROM pictures
             WHERE uploader_id = $1 AND created_at > $3 AND held_at = created_at
                 AND NOT EXISTS (SELECT 1 FROM quiz_pictures WHERE picture_id = pictures.id)",
        );
        let fresh = self.config.clock.now() - FRESH_UPLOAD_MS;
        let pictures: Vec<(String, i64)> =
            pictures.bind(owner.0).bind(without).bind(fresh).fetch_all(pool).await?;
        let text_bytes = quizzes.iter().sum::<i64>() as usize;
        Ok(Holdings {
            quizzes: quizzes.len(),
            text_bytes,
            pictures: pictures.into_iter().collect(),
        })
    }
}

struct Holdings {
    quizzes: usize,
    text_bytes: usize,
    /// Sizes by id, so that a picture in two quizzes counts once.
    pictures: std::collections::BTreeMap<String, i64>,
}

impl Holdings {
    fn total(&self) -> Quota {
        let bytes = self.text_bytes + self.pictures.values().sum::<i64>() as usize;
        Quota { quizzes: self.quizzes, bytes }
    }
}

/// Removes for good what was deleted or dropped long enough ago.
pub fn sweep(now: Millis) -> [Statement; 2] {
    let long_ago = now - KEPT_DELETED_MS;
    [
        Statement::new("DELETE FROM quizzes WHERE deleted_at < $1").number(long_ago),
        pictures::sweep(long_ago),
    ]
}
