//! Delivers the outbox: each chat at its own pace, and all of them under one overall pace.

mod delivery;
mod media;
mod pace;
mod pins;
mod post;
mod posts;
mod queue;

use std::sync::Arc;
use std::time::Duration;

pub use queue::Waiting;
use stihia_backend::storage::{Database, Signal, Statement, StorageError};
use stihia_backend::telegram::Weight;
use stihia_backend::telegram::chats::{self, Chat};
use stihia_shared::Millis;
use stihia_shared::chat::ChatId;
use stihia_shared::quiz::wire::Reach;
use tokio::sync::Mutex;
use tokio::time::{Interval, MissedTickBehavior};

use self::media::Rendered;
use self::pace::Pace;
use crate::api::ApiError;
use crate::lanes::{Next, Work};
use crate::{Bot, Trouble};

/// 25 a second, where Telegram allows about 30.
const OVERALL_GAP: Duration = Duration::from_millis(40);
const CHORE_RETRY_MS: Millis = 10_000;

pub struct Courier {
    bot: Arc<Bot>,
    overall: Mutex<Interval>,
}

#[derive(Default)]
pub struct Memory {
    failures: u32,
    /// The record of a delivery, until it is stored. A failing disk must not repeat a message.
    unsaved: Vec<Statement>,
    /// The pictures of the letter with this id, so that a retry does not make them again.
    rendered: Option<(String, Rendered)>,
}

impl Memory {
    async fn save(&mut self, database: &Database) -> Result<(), StorageError> {
        database.commit(self.unsaved.clone()).await.map(|()| self.unsaved.clear())
    }
}

/// What to do about a letter that Telegram did not take.
pub enum Recourse {
    RetryAt(Millis),
    Follow(Statement),
    GiveUp,
}

impl Recourse {
    pub fn after(error: &ApiError, chat: Chat, failures: u32, now: Millis) -> Self {
        match (error, error.patience(failures)) {
            (&ApiError::Upgraded(address), _)
                if chat.address == chat.id.0 && address != chat.address =>
            {
                Self::Follow(chats::follow_upgrade(chat.id, address))
            }
            (_, Some(wait)) => Self::RetryAt(now + wait.as_millis() as Millis),
            (_, None) => Self::GiveUp,
        }
    }
}

impl Work for Courier {
    type Memory = Memory;

    fn chat_of(signal: Signal) -> Option<ChatId> {
        if let Signal::Letter(chat) = signal { Some(chat) } else { None }
    }

    async fn waiting_chats(&self) -> Result<Vec<i64>, Trouble> {
        let query = sqlx::query_scalar("SELECT DISTINCT chat_id FROM outbox");
        Ok(query.fetch_all(self.bot.database().pool()).await?)
    }

    async fn step(&self, id: ChatId, memory: &mut Memory) -> Result<Next, Trouble> {
        let (bot, database) = (&self.bot, self.bot.database());
        memory.save(database).await?;
        // The message is read first: a chore that was written with it is then sure to be seen.
        let message = queue::next_message(database, id).await?;
        let chore = queue::next_chore(database, id).await?;
        let mut pace = Pace::load(database, id, bot.now()).await?;
        let (chat, now) = (chats::find(database, id.0).await?, bot.now());
        let send_at = message.as_ref().map(|it| {
            pace.free_at(id.is_group(), it.weight, it.message_count()).min(it.expires_at)
        });

        memory.unsaved = match (chore, message) {
            (Some(letter), _) | (_, Some(letter)) if letter.expires_at <= now => {
                if letter.weight != Weight::Frame {
                    tracing::warn!(
                        chat = chat.address,
                        "gave up a letter that could not be sent in time"
                    );
                }
                self.close(chat, &letter, Reach::Expired).await?
            }
            (Some(chore), _) if chore.due_at <= now => {
                self.deliver(chat, &chore, &mut pace, memory).await.unwrap_or_else(|error| {
                    tracing::error!(chat = chat.address, %error, "put a chore off");
                    vec![chore.postpone(now + CHORE_RETRY_MS)]
                })
            }
            (_, Some(frame))
                if frame.weight == Weight::Frame && pace.allowance_at(frame.weight, 1) > now =>
            {
                vec![frame.remove()]
            }
            (_, Some(message)) if send_at <= Some(now) => {
                for _ in 0..message.message_count() {
                    self.overall.lock().await.tick().await;
                }
                let mut statements = self.deliver(chat, &message, &mut pace, memory).await?;
                (0..message.message_count()).for_each(|_| pace.spend(bot.now()));
                statements.push(pace.store(id));
                statements
            }
            (chore, _) => {
                let soonest = chore.map(|it| it.due_at).into_iter().chain(send_at).min();
                return Ok(soonest
                    .map_or(Next::Idle, |at| Next::Within(bot.backend.config().clock.until(at))));
            }
        };
        memory.save(database).await?;
        Ok(Next::Now)
    }
}

impl Courier {
    pub fn new(bot: Arc<Bot>) -> Self {
        let mut overall = tokio::time::interval(OVERALL_GAP);
        overall.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self { bot, overall: overall.into() }
    }
}
