//! The Arena's part in the backend's life, and in the quiz's.

use std::sync::Arc;

use async_trait::async_trait;
use stihia_shared::Millis;
use stihia_shared::account::{Caller, UserId};
use stihia_shared::quiz::game::QuizGame;
use stihia_shared::quiz::teams::{Lineup, SourceId, TeamSource};
use stihia_shared::refusal::Refusal;
use stihia_shared::side_game::SideGame;
use stihia_shared::summons::Summons;

use super::{archive, events, offers, payouts};
use crate::plugin::Plugin;
use crate::sockets::{Handshake, Membership, Socket};
use crate::storage::{Statement, StorageError};
use crate::{Backend, Call};

pub struct ArenaPlugin;

#[async_trait]
impl Plugin for ArenaPlugin {
    async fn start(&self, backend: &Arc<Backend>) -> Result<(), StorageError> {
        backend.resume_arena().await
    }

    async fn stop(&self, backend: &Backend) {
        backend.leave_arena().await;
    }

    async fn sweep(&self, backend: &Backend, now: Millis) -> Result<(), StorageError> {
        backend.database.commit(vec![archive::sweep(now)]).await
    }

    async fn forget(&self, backend: &Backend, user: Caller) -> Result<(), Refusal> {
        backend.forget_in_arena(user.id).await
    }

    fn erase(&self, account: UserId, _: Option<UserId>) -> Vec<Statement> {
        vec![archive::forget(account), events::records::forget(account)]
    }

    async fn summonses(&self, backend: &Backend, user: Caller) -> Result<Vec<Summons>, Refusal> {
        Ok(Vec::from_iter(backend.summons_to_fight(user.id).await))
    }

    async fn admit_socket(
        &self,
        backend: &Arc<Backend>,
        socket: &Socket,
        handshake: &Handshake,
    ) -> Result<Option<Box<dyn Membership>>, Refusal> {
        if !handshake.has("arena") {
            return Ok(None);
        }
        backend.admit_to_arena(socket, &handshake.token, handshake.is_live()).await.map(Some)
    }

    fn socket_count(&self, backend: &Backend) -> usize {
        backend.games.arena.audience.socket_count()
    }

    fn on_quiz_end(&self, game: &str, _: &QuizGame, _: Millis) -> Vec<Statement> {
        vec![payouts::note_quiz(game)]
    }

    fn on_quiz_restore(&self, quiz: &str, owner: UserId) -> Vec<Statement> {
        vec![offers::withdraw_if_over_limit(quiz, owner)]
    }

    async fn is_offered(&self, backend: &Backend, quiz: &str) -> Result<bool, StorageError> {
        backend.is_offered_to_arena(quiz).await
    }

    async fn team_sources(&self, call: &Call) -> Result<Vec<TeamSource>, Refusal> {
        if call.backend.require_on(SideGame::Events).is_err() {
            return Ok(Vec::new());
        }
        let own = call.event_list(Some(true), None, None).await?.events.into_iter();
        Ok(own.map(|it| TeamSource { event: SourceId(it.event.0), name: it.name }).collect())
    }

    async fn lineup(&self, call: &Call, source: &str) -> Result<Option<Lineup>, Refusal> {
        call.event_lineup(source).await.map(Some)
    }
}
