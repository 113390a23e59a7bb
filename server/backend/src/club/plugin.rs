//! The clubs' part in the backend's life.

use std::sync::Arc;

use async_trait::async_trait;
use axum::Router;
use serde::Deserialize;
use serde_json::Value;
use stihia_shared::Millis;
use stihia_shared::account::{Caller, ERASED_NAME, UserId};
use stihia_shared::club::schedule::Command;
use stihia_shared::club::wire::club_path;
use stihia_shared::quiz::game::{QuizGame, Setup};
use stihia_shared::quiz::wire::Emblem;
use stihia_shared::refusal::Refusal;

use super::workbook::Ticket;
use super::{calendar_file, members, results};
use crate::Backend;
use crate::file::File;
use crate::plugin::Plugin;
use crate::storage::{Statement, StorageError};

pub(crate) struct ClubPlugin;

#[async_trait]
impl Plugin for ClubPlugin {
    async fn start(&self, backend: &Arc<Backend>) -> Result<(), StorageError> {
        backend.games.clubs.schedules.resume().await?;
        backend.after_each_quiz(results::follow_up);
        Ok(())
    }

    async fn forget(&self, backend: &Backend, user: Caller) -> Result<(), Refusal> {
        let query = sqlx::query_scalar::<_, String>(
            "SELECT DISTINCT club_id FROM nights WHERE host_id = $1 AND to_unlist = 1",
        );
        let hosted = query
            .bind(user.id.0)
            .fetch_all(backend.database.pool())
            .await
            .map_err(StorageError::from)?;
        for club in hosted.into_iter().chain(backend.clubs_of(user.id).await?) {
            backend
                .change_schedule(
                    &club,
                    Command::Leave { user: user.id, is_erased: true },
                    Vec::new(),
                )
                .await?;
        }
        backend.unlist_ended().await
    }

    /// Their row stays in each table, with no name, so that nobody else's rank changes.
    fn erase(&self, account: UserId, telegram_id: Option<UserId>) -> Vec<Statement> {
        let titles =
            Statement::new("UPDATE nights SET title = $1 WHERE host_id = $2").text(ERASED_NAME);
        let admin = telegram_id.map(|id| {
            Statement::new("DELETE FROM club_admins WHERE telegram_id = $1").number(id.0)
        });
        [members::pass_on_from(account), titles.number(account.0)]
            .into_iter()
            .chain(admin)
            .collect()
    }

    fn downloads(&self) -> Router<Arc<Backend>> {
        calendar_file::routes()
    }

    async fn file(
        &self,
        backend: &Backend,
        by: Caller,
        ticket: &Value,
    ) -> Option<Result<File, Refusal>> {
        Some(backend.season_file(by, Ticket::deserialize(ticket).ok()?).await)
    }

    fn on_quiz_open(&self, setup: &Setup) -> Vec<Statement> {
        setup.club.as_ref().map(|club| results::open(club, setup)).unwrap_or_default()
    }

    fn on_quiz_end(&self, id: &str, game: &QuizGame, now: Millis) -> Vec<Statement> {
        game.club().map(|club| results::end(club, id, game, now)).unwrap_or_default()
    }

    fn on_quiz_crown(&self, id: &str, game: &QuizGame) -> Vec<Statement> {
        Vec::from_iter(game.club().map(|_| results::crown(id)))
    }

    async fn emblem(&self, backend: &Backend, club: &str) -> Result<Option<Emblem>, Refusal> {
        let club = backend.club(club).await?;
        Ok(Some(Emblem { path: Some(club_path(&club.id)), name: Some(club.name), logo: club.logo }))
    }
}
