//! Delivers the outbox: each chat at its own pace, and all of them under one overall pace.

mod delivery;
mod media;
mod pace;
mod pins;
mod poll;
mod post;
mod posts;

use std::sync::Arc;
use std::time::Duration;

use stihia_backend::storage::{Database, Signal, Statement, StorageError};
use stihia_backend::telegram::chats::{self};
use stihia_backend::telegram::{OutboxAction, Priority};
use stihia_shared::Millis;
use stihia_shared::chat::ChatId;
use stihia_shared::quiz::wire::Reach;
use tokio::sync::Mutex;
use tokio::time::{Interval, MissedTickBehavior};

use self::pace::Pace;
use crate::chat_game::Rendered;
use crate::chat_workers::{ChatWork, Next};
use crate::queue::{self, QueuedItem};
use crate::{Bot, BotError};

/// 25 a second, where Telegram allows about 30.
const OVERALL_GAP: Duration = Duration::from_millis(40);
const JOB_RETRY_MS: Millis = 10_000;

pub struct OutboxWorker {
    bot: Arc<Bot>,
    overall: Mutex<Interval>,
}

#[derive(Default)]
pub struct Memory {
    failures: u32,
    /// The record of a delivery, until it is stored. A failing disk must not repeat a message.
    unsaved: Vec<Statement>,
    /// The pictures of the item with this id, so that a retry does not make them again.
    rendered: Option<(String, Rendered)>,
}

impl Memory {
    async fn save(&mut self, database: &Database) -> Result<(), StorageError> {
        database.commit(self.unsaved.clone()).await.map(|()| self.unsaved.clear())
    }
}

impl ChatWork for OutboxWorker {
    type Memory = Memory;

    fn chat_of(signal: Signal) -> Option<ChatId> {
        if let Signal::Outbox(chat) = signal { Some(chat) } else { None }
    }

    async fn waiting_chats(&self) -> Result<Vec<i64>, BotError> {
        let query = sqlx::query_scalar("SELECT DISTINCT chat_id FROM outbox");
        Ok(query.fetch_all(self.bot.database().pool()).await?)
    }

    async fn step(&self, id: ChatId, memory: &mut Memory) -> Result<Next, BotError> {
        let (bot, database) = (&self.bot, self.bot.database());
        memory.save(database).await?;
        // The message is read first: a job that was written with it is then sure to be seen.
        let message = queue::next_message(database, id).await?;
        let job = queue::next_job(database, id).await?;
        let mut pace = Pace::load(database, id, bot.now()).await?;
        let (chat, now) = (chats::find(database, id.0).await?, bot.now());
        let send_at = message.as_ref().map(|it| {
            pace.free_at(id.is_group(), it.priority, self.message_count(it)).min(it.expires_at)
        });

        memory.unsaved = match (job, message) {
            (Some(item), _) | (_, Some(item)) if item.expires_at <= now => {
                if item.priority != Priority::Frame {
                    tracing::warn!(
                        chat = chat.address,
                        "gave up a message that could not be sent in time"
                    );
                }
                self.close(chat, &item, Reach::Expired).await?
            }
            (Some(job), _) if job.due_at <= now => {
                self.deliver(chat, &job, &mut pace, memory).await.unwrap_or_else(|error| {
                    tracing::error!(chat = chat.address, %error, "put a job off");
                    vec![job.postpone(now + JOB_RETRY_MS)]
                })
            }
            (_, Some(frame))
                if frame.priority == Priority::Frame
                    && pace.allowance_at(frame.priority, 1) > now =>
            {
                vec![frame.remove()]
            }
            (_, Some(message)) if send_at <= Some(now) => {
                for _ in 0..self.message_count(&message) {
                    self.overall.lock().await.tick().await;
                }
                let mut statements = self.deliver(chat, &message, &mut pace, memory).await?;
                (0..self.message_count(&message)).for_each(|_| pace.spend(bot.now()));
                statements.push(pace.store(id));
                statements
            }
            (job, _) => {
                let soonest = job.map(|it| it.due_at).into_iter().chain(send_at).min();
                return Ok(soonest
                    .map_or(Next::Idle, |at| Next::Within(bot.backend.config().clock.until(at))));
            }
        };
        memory.save(database).await?;
        Ok(Next::Now)
    }
}

impl OutboxWorker {
    /// How much of the chat's allowance it takes.
    fn message_count(&self, item: &QueuedItem) -> usize {
        let Some(OutboxAction::Post(post)) = &item.action else { return 1 };
        let count = |media| self.bot.all_games.iter().find_map(|game| game.count_media(media));
        post.media.as_ref().and_then(count).unwrap_or(1)
    }

    pub fn new(bot: Arc<Bot>) -> Self {
        let mut overall = tokio::time::interval(OVERALL_GAP);
        overall.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self { bot, overall: overall.into() }
    }
}
