//! What a game adds to the backend besides its calls. The rest of the backend knows games only as this.

use std::sync::Arc;

use async_trait::async_trait;
use axum::Router;
use serde_json::Value;
use stihia_shared::Millis;
use stihia_shared::account::{Caller, UserId};
use stihia_shared::quiz::game::{QuizGame, Setup};
use stihia_shared::quiz::teams::{Lineup, TeamSource};
use stihia_shared::quiz::wire::Emblem;
use stihia_shared::refusal::Refusal;
use stihia_shared::summons::Summons;

use crate::file::File;
use crate::sockets::{Handshake, Membership, Socket};
use crate::storage::{Statement, StorageError};
use crate::{Backend, Call};

pub type Plugins = &'static [&'static dyn Plugin];

/// A game implements only what it needs. Each method is called for a game that is turned off too.
#[async_trait]
pub trait Plugin: Sync {
    /// Brings its running games back, and starts its background work.
    async fn start(&self, _backend: &Arc<Backend>) -> Result<(), StorageError> {
        Ok(())
    }

    async fn stop(&self, _backend: &Backend) {}

    /// Deletes what is no longer needed. It runs every hour.
    async fn sweep(&self, _backend: &Backend, _now: Millis) -> Result<(), StorageError> {
        Ok(())
    }

    /// Takes someone who is deleting their account out of its rooms. It may be called again.
    async fn forget(&self, _backend: &Backend, _user: Caller) -> Result<(), Refusal> {
        Ok(())
    }

    /// What to delete together with the account, and with its Telegram id if it has one.
    fn erase(&self, _account: UserId, _telegram_id: Option<UserId>) -> Vec<Statement> {
        Vec::new()
    }

    /// What it wants now of a player who is on another page.
    async fn summonses(&self, _backend: &Backend, _user: Caller) -> Result<Vec<Summons>, Refusal> {
        Ok(Vec::new())
    }

    /// `None` if the handshake asks for another game.
    async fn admit_socket(
        &self,
        _backend: &Arc<Backend>,
        _socket: &Socket,
        _handshake: &Handshake,
    ) -> Result<Option<Box<dyn Membership>>, Refusal> {
        Ok(None)
    }

    fn socket_count(&self, _backend: &Backend) -> usize {
        0
    }

    /// Its routes under `/api` that take a file.
    fn uploads(&self) -> Router<Arc<Backend>> {
        Router::new()
    }

    fn downloads(&self) -> Router<Arc<Backend>> {
        Router::new()
    }

    /// The file that it offered with this ticket.
    async fn file(
        &self,
        _backend: &Backend,
        _by: Caller,
        _ticket: &Value,
    ) -> Option<Result<File, Refusal>> {
        None
    }

    /// What to write in the transaction that creates a live quiz, or replaces its questions.
    fn on_quiz_open(&self, _setup: &Setup) -> Vec<Statement> {
        Vec::new()
    }

    /// What to write in the one that ends it.
    fn on_quiz_end(&self, _id: &str, _game: &QuizGame, _now: Millis) -> Vec<Statement> {
        Vec::new()
    }

    /// What to write once its room knows the winners.
    fn on_quiz_crown(&self, _id: &str, _game: &QuizGame) -> Vec<Statement> {
        Vec::new()
    }

    /// Its own game of this id as a finished quiz, so that the calls of a report work on it.
    async fn as_finished_quiz(
        &self,
        _backend: &Backend,
        _id: &str,
        _by: Caller,
    ) -> Result<Option<QuizGame>, Refusal> {
        Ok(None)
    }

    /// How the club of a live quiz is shown.
    async fn emblem(&self, _backend: &Backend, _club: &str) -> Result<Option<Emblem>, Refusal> {
        Ok(None)
    }

    /// What to write as a deleted quiz is brought back.
    fn on_quiz_restore(&self, _quiz: &str, _owner: UserId) -> Vec<Statement> {
        Vec::new()
    }

    /// Whether the quiz's owner has offered it its questions.
    async fn is_offered(&self, _backend: &Backend, _quiz: &str) -> Result<bool, StorageError> {
        Ok(false)
    }

    /// Where the caller could bring teams from, for a quiz that they host.
    async fn team_sources(&self, _call: &Call) -> Result<Vec<TeamSource>, Refusal> {
        Ok(Vec::new())
    }

    /// The teams of one such source, unless it has none.
    async fn lineup(&self, _call: &Call, _source: &str) -> Result<Option<Lineup>, Refusal> {
        Ok(None)
    }
}
