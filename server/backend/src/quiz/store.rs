//! How quizzes are stored, and how much room they take.

use std::sync::Arc;

use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::calendar::{DAY_MS, HOUR_MS};
use stihia_shared::quiz::content::QuizDraft;
use stihia_shared::quiz::wire::{Quota, StoredQuiz};
use stihia_shared::refusal::Refusal;

use super::{cards, media};
use crate::Backend;
use crate::blocking::off_thread;
use crate::ids::is_id;
use crate::storage::{Signal, Statement, StorageError};

/// For this long a deleted quiz can be brought back.
const KEPT_DELETED_MS: Millis = 7 * DAY_MS;
/// For this long an upload that no quiz shows counts as its uploader's.
const FRESH_UPLOAD_MS: Millis = HOUR_MS;

/// A quiz without its content.
pub(super) struct Stored {
    pub id: String,
    pub owner: UserId,
    pub share_key: Option<String>,
    pub deleted: bool,
    pub revision: i64,
}

pub(super) enum Lookup<'a> {
    Id(&'a str),
    ShareKey(&'a str),
}

/// A quiz with all that is written when it is saved.
pub(super) struct Packed {
    id: String,
    quiz: Arc<QuizDraft>,
    pub body: String,
    described: Vec<Statement>,
}

impl Packed {
    /// These are written in the same transaction.
    pub fn with(mut self, statements: Vec<Statement>) -> Self {
        self.described.extend(statements);
        self
    }

    pub async fn new(id: String, quiz: Arc<QuizDraft>) -> Result<Self, StorageError> {
        off_thread(move || {
            let (body, described) = (serde_json::to_string(&*quiz)?, cards::describe(&id, &quiz)?);
            Ok(Self { id, quiz, body, described })
        })
        .await
    }
}

impl Backend {
    /// A deleted one too.
    pub(super) async fn stored(&self, lookup: Lookup<'_>) -> Result<Option<Stored>, StorageError> {
        let (query, key) = match lookup {
            Lookup::Id(id) | Lookup::ShareKey(id) if !is_id(id) => return Ok(None),
            Lookup::Id(id) => (
                "SELECT id, owner_id, share_key, deleted_at, revision FROM quizzes WHERE id = $1",
                id,
            ),
            Lookup::ShareKey(key) => (
                "SELECT id, owner_id, share_key, deleted_at, revision FROM quizzes WHERE share_key = $1",
                key,
            ),
        };
        type Row = (String, i64, Option<String>, Option<Millis>, i64);
        let row: Option<Row> =
            sqlx::query_as(query).bind(key).fetch_optional(self.database.pool()).await?;
        Ok(row.map(|(id, owner, share_key, deleted_at, revision)| Stored {
            revision,
            id,
            owner: UserId(owner),
            share_key,
            deleted: deleted_at.is_some(),
        }))
    }

    /// Its JSON and its revision.
    pub(super) async fn quiz_body(&self, id: &str) -> Result<Option<(String, i64)>, StorageError> {
        let query = sqlx::query_as("SELECT body, revision FROM quizzes WHERE id = $1").bind(id);
        Ok(query.fetch_optional(self.database.pool()).await?)
    }

    pub(super) async fn read_quiz(&self, id: String) -> Result<StoredQuiz, Refusal> {
        let (body, revision) = self.quiz_body(&id).await?.ok_or(Refusal::NoSuchQuiz)?;
        let quiz = off_thread(move || Ok(serde_json::from_str(&body)?)).await?;
        Ok(StoredQuiz { id, quiz, revision })
    }

    /// Replaces that revision of a quiz which is not deleted, or with `None` adds a new quiz.
    pub(super) async fn store_quiz(
        &self,
        owner: UserId,
        Packed { id, quiz, body, described }: Packed,
        revision: Option<i64>,
    ) -> Result<(), Refusal> {
        let _alone = self.quota_lock.lock().await;
        self.require_room(owner, &id, &quiz, body.len()).await?;
        let write = Statement::new(match revision {
            None => {
                "INSERT INTO quizzes (id, owner_id, bytes, body, updated_at) VALUES ($1, $2, $3, $4, $5)"
            }
            Some(_) => {
                "UPDATE quizzes SET bytes = $3, body = $4, updated_at = $5, revision = revision + 1
                 WHERE id = $1 AND owner_id = $2 AND revision = $6 AND deleted_at IS NULL"
            }
        });
        let now = self.config.clock.now();
        let write =
            write.text(&id).number(owner.0).number(body.len() as i64).text(body).number(now);
        let write = revision.into_iter().fold(write, Statement::number);
        let write = write.needing_a_row().signalling(Signal::Quiz(id.clone()));
        let statements =
            [write].into_iter().chain(described).chain(media::hold_for_quiz(&id, &quiz, now));
        match self.database.commit(statements.collect()).await {
            Err(error) if error.is_overtaken() => Err(Refusal::EditedElsewhere),
            stored => Ok(stored?),
        }
    }

    /// Takes a quiz out of the bin. Its revision stays, so that edits which waited for it still apply.
    pub(super) async fn undelete(&self, owner: UserId, id: &str) -> Result<(), Refusal> {
        let (body, _) = self.quiz_body(id).await?.ok_or(Refusal::NoSuchQuiz)?;
        let bytes = body.len();
        let quiz = off_thread(move || Ok(serde_json::from_str(&body)?)).await?;
        let _alone = self.quota_lock.lock().await;
        self.require_room(owner, id, &quiz, bytes).await?;
        let update =
            Statement::new("UPDATE quizzes SET deleted_at = NULL, updated_at = $1 WHERE id = $2");
        let update = update.number(self.config.clock.now()).text(id).needing_a_row();
        let mut statements = vec![update.signalling(Signal::Quiz(id.into()))];
        statements.extend(self.plugins().flat_map(|game| game.on_quiz_restore(id, owner)));
        match self.database.commit(statements).await {
            Err(error) if error.is_overtaken() => Err(Refusal::NoSuchQuiz),
            restored => Ok(restored?),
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
        let uploads = media::Uploads::of(&self.database, quiz).await?;
        after.media.extend(uploads.0.into_iter().map(|(id, upload)| (id, upload.bytes)));
        let (before, after) = (before.total(), after.total());
        if after.quizzes > limit.quizzes.max(before.quizzes) {
            Err(Refusal::TooManyQuizzes { max: limit.quizzes })
        } else if after.bytes > limit.bytes.max(before.bytes) {
            Err(Refusal::OutOfSpace { max_bytes: limit.bytes })
        } else if after.bytes > before.bytes {
            self.require_server_space(owner, after.bytes - before.bytes).await
        } else {
            Ok(())
        }
    }

    /// A piece at a time, so that other people's writes get in between.
    pub(crate) async fn empty_library(&self, owner: UserId) -> Result<(), StorageError> {
        let pieces = [
            "DELETE FROM quizzes WHERE id IN (SELECT id FROM quizzes WHERE owner_id = $1 LIMIT 1)",
            "DELETE FROM media WHERE id IN (SELECT id FROM media WHERE (uploader_id = $1 OR uploader_id IS NULL)
                 AND NOT EXISTS (SELECT 1 FROM quiz_media WHERE media_id = media.id)
                 AND NOT EXISTS (SELECT 1 FROM game_media WHERE media_id = media.id) LIMIT 4)",
        ];
        for piece in pieces {
            loop {
                match self
                    .database
                    .commit(vec![Statement::new(piece).number(owner.0).needing_a_row()])
                    .await
                {
                    Err(error) if error.is_overtaken() => break,
                    deleted => deleted?,
                }
            }
        }
        Ok(())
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
        let media = sqlx::query_as(
            "SELECT media.id, media.bytes FROM quizzes
                 JOIN quiz_media ON quiz_id = quizzes.id JOIN media ON media.id = media_id
             WHERE owner_id = $1 AND quizzes.id <> $2 AND deleted_at IS NULL
             UNION SELECT id, bytes FROM media
             WHERE uploader_id = $1 AND created_at > $3 AND held_at = created_at
                 AND NOT EXISTS (SELECT 1 FROM quiz_media WHERE media_id = media.id)",
        );
        let fresh = self.config.clock.now() - FRESH_UPLOAD_MS;
        let media: Vec<(String, i64)> =
            media.bind(owner.0).bind(without).bind(fresh).fetch_all(pool).await?;
        let text_bytes = quizzes.iter().sum::<i64>() as usize;
        Ok(Holdings { quizzes: quizzes.len(), text_bytes, media: media.into_iter().collect() })
    }
}

struct Holdings {
    quizzes: usize,
    text_bytes: usize,
    /// Sizes by id, so that a picture or a clip in two quizzes counts once.
    media: std::collections::BTreeMap<String, i64>,
}

impl Holdings {
    fn total(&self) -> Quota {
        let bytes = self.text_bytes + self.media.values().sum::<i64>() as usize;
        Quota { quizzes: self.quizzes, bytes }
    }
}

/// Removes for good what was deleted or dropped long enough ago.
pub fn sweep(now: Millis) -> [Statement; 2] {
    let long_ago = now - KEPT_DELETED_MS;
    [
        Statement::new("DELETE FROM quizzes WHERE deleted_at < $1").number(long_ago),
        media::sweep(long_ago),
    ]
}
