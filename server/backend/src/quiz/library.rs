//! Hosts' own quizzes.

use stihia_shared::account::UserId;
use stihia_shared::quiz::bundled::Bundled;
use stihia_shared::quiz::content::{Quiz, QuizDraft};
use stihia_shared::quiz::wire::{SavedQuiz, StoredQuiz};
use stihia_shared::refusal::Refusal;

use super::bundled;
use crate::Call;
use crate::ids::{is_id, new_id};
use crate::storage::{Statement, StorageError};

impl Call {
    pub async fn save_quiz(
        &self,
        quiz: QuizDraft,
        id: Option<String>,
    ) -> Result<SavedQuiz, Refusal> {
        let quiz = Quiz::try_from(quiz).map_err(|fault| fault.inside("quiz"))?;
        let owner = self.caller().await?.id;
        if let Some(id) = &id {
            self.own_quiz(owner, id).await?;
        }
        let id = id.unwrap_or_else(new_id);
        let upsert = Statement::new(
            "INSERT INTO quizzes (id, owner_id, body, updated_at) VALUES ($1, $2, $3, $4)
             ON CONFLICT (id) DO UPDATE SET body = excluded.body, updated_at = excluded.updated_at",
        )
        .text(&id)
        .number(owner.0)
        .text(serde_json::to_string(&quiz).map_err(StorageError::from)?)
        .number(self.backend.config.clock.now());
        self.backend.database.commit(vec![upsert]).await?;
        Ok(SavedQuiz { id })
    }

    pub async fn get_quiz(&self, id: String) -> Result<StoredQuiz, Refusal> {
        let quiz = self.own_quiz(self.caller().await?.id, &id).await?;
        Ok(StoredQuiz { id, quiz: QuizDraft::clone(&quiz) })
    }

    pub(super) async fn quiz_to_host(&self, host: UserId, id: &str) -> Result<Quiz, Refusal> {
        match Bundled::from_quiz_id(id) {
            Some((name, lang)) => Ok(bundled::draft(name, lang).try_into()?),
            None => self.own_quiz(host, id).await,
        }
    }

    async fn own_quiz(&self, user: UserId, id: &str) -> Result<Quiz, Refusal> {
        if !is_id(id) {
            return Err(Refusal::NoSuchQuiz);
        }
        let query = sqlx::query_as("SELECT owner_id, body FROM quizzes WHERE id = $1").bind(id);
        let row: Option<(i64, String)> =
            query.fetch_optional(self.backend.database.pool()).await.map_err(StorageError::from)?;
        let (owner, body) = row.ok_or(Refusal::NoSuchQuiz)?;
        if owner != user.0 {
            return Err(Refusal::ForeignQuiz);
        }
        Ok(serde_json::from_str(&body).map_err(StorageError::from)?)
    }
}
