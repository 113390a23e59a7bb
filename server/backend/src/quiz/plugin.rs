//! The quiz's part in the backend's life.

use std::sync::Arc;

use async_trait::async_trait;
use stihia_shared::Millis;
use stihia_shared::account::{Caller, UserId};
use stihia_shared::refusal::Refusal;
use stihia_shared::summons::Summons;

use super::{sockets, store};
use crate::Backend;
use crate::plugin::Plugin;
use crate::sockets::{Handshake, Membership, Socket};
use crate::storage::{Statement, StorageError};

pub struct QuizPlugin;

#[async_trait]
impl Plugin for QuizPlugin {
    async fn start(&self, backend: &Arc<Backend>) -> Result<(), StorageError> {
        backend.quizzes.resume().await?;
        backend.describe_old_quizzes().await
    }

    async fn sweep(&self, backend: &Backend, now: Millis) -> Result<(), StorageError> {
        backend.database.commit(store::sweep(now).into()).await?;
        backend.forget_shown_media();
        backend.compact_games().await
    }

    async fn forget(&self, backend: &Backend, user: Caller) -> Result<(), Refusal> {
        backend.forget_in_quizzes(user).await?;
        Ok(backend.empty_library(user.id).await?)
    }

    fn erase(&self, account: UserId, _: Option<UserId>) -> Vec<Statement> {
        let deletions =
            ["DELETE FROM quizzes WHERE owner_id = $1", "DELETE FROM seats WHERE user_id = $1"];
        deletions.map(|sql| Statement::new(sql).number(account.0)).into()
    }

    async fn summonses(&self, backend: &Backend, user: Caller) -> Result<Vec<Summons>, Refusal> {
        backend.summonses_to_quizzes(user).await
    }

    async fn admit_socket(
        &self,
        backend: &Arc<Backend>,
        socket: &Socket,
        handshake: &Handshake,
    ) -> Result<Option<Box<dyn Membership>>, Refusal> {
        let Some(game) = handshake.text("game") else { return Ok(None) };
        sockets::admit_socket(backend, socket, &handshake.token, game, handshake.is_live())
            .await
            .map(Some)
    }

    fn socket_count(&self, backend: &Backend) -> usize {
        backend.audiences.socket_count()
    }
}
