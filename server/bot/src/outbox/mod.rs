//! Delivers the outbox: each chat at its own pace, and all of them under one overall pace.

mod pace;
mod post;
mod queue;

use std::sync::Arc;
use std::time::Duration;

pub use queue::Waiting;
use stihia_backend::storage::{Database, Signal, Statement, StorageError};
use stihia_backend::telegram::chats::{self, Chat};
use stihia_backend::telegram::{Errand, Post, Target, Weight};
use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::chat::ChatId;
use stihia_shared::quiz::wire::Reach;
use tokio::sync::Mutex;
use tokio::time::{Interval, MissedTickBehavior};

use self::pace::Pace;
use crate::api::ApiError;
use crate::lanes::{Next, Work};
use crate::{Bot, Trouble, hook};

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
        let send_at =
            message.as_ref().map(|it| pace.free_at(id.is_group(), it.weight).min(it.expires_at));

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
                if frame.weight == Weight::Frame && pace.allowance_at(frame.weight) > now =>
            {
                vec![frame.remove()]
            }
            (_, Some(message)) if send_at <= Some(now) => {
                self.overall.lock().await.tick().await;
                let mut statements = self.deliver(chat, &message, &mut pace, memory).await?;
                pace.spend(bot.now());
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

    /// Makes one attempt, and returns what to write about it.
    async fn deliver(
        &self,
        chat: Chat,
        letter: &Waiting,
        pace: &mut Pace,
        memory: &mut Memory,
    ) -> Result<Vec<Statement>, Trouble> {
        let bot = &self.bot;
        let attempt = match letter.errand {
            None => Ok(vec![letter.remove()]),
            Some(Errand::Post(ref post)) => self.post(chat, letter, post).await,
            Some(Errand::Erase { message }) => bot
                .erase(chat, message)
                .await
                .map(|()| vec![letter.remove()])
                .map_err(Trouble::from),
            Some(Errand::HookMute { attempt, user, until }) => {
                return hook::mute(bot, chat, letter, attempt, user, until).await;
            }
            Some(Errand::MentionWinners { ref game }) => {
                return Ok(
                    [bot.backend.mention_winners(game).await?, vec![letter.remove()]].concat()
                );
            }
        };
        let Err(Trouble::Telegram(error)) = attempt else {
            memory.failures = 0;
            return attempt;
        };
        match Recourse::after(&error, chat, memory.failures, bot.now()) {
            Recourse::Follow(upgrade) => Ok(vec![upgrade]),
            Recourse::RetryAt(time) => {
                if memory.failures == 0 {
                    tracing::warn!(chat = chat.address, "a message has to wait: {error}");
                }
                memory.failures = memory.failures.saturating_add(1);
                pace.held_until = time;
                Ok(Vec::new())
            }
            Recourse::GiveUp => {
                tracing::warn!(chat = chat.address, "gave up a message: {error}");
                self.close(chat, letter, reach(&error)).await
            }
        }
    }

    async fn post(
        &self,
        chat: Chat,
        letter: &Waiting,
        post: &Post,
    ) -> Result<Vec<Statement>, Trouble> {
        let bot = &self.bot;
        let mut statements = self.close(chat, letter, Reach::Delivered).await?;
        let earlier = match post.target {
            Target::EarlierOrNew | Target::Earlier => {
                letter.earlier_message(bot.database(), chat).await?
            }
            Target::New => None,
            Target::This(message) => message.at(chat.address),
        };
        match (earlier, post.target) {
            (Some(message), target) => match bot.edit(chat, message, post).await {
                // Someone has deleted the message. News stays in the outbox, to go as a new one.
                Err(ApiError::Refused(_))
                    if letter.weight == Weight::News && target == Target::EarlierOrNew =>
                {
                    return Ok(vec![letter.forget_message(chat)]);
                }
                edited => edited?,
            },
            (None, Target::EarlierOrNew) => {
                statements.extend(letter.remember(chat, bot.send(chat, post).await?, bot.now()))
            }
            (None, Target::New) => _ = bot.send(chat, post).await?,
            (None, Target::Earlier | Target::This(_)) => {}
        }
        Ok(statements)
    }

    /// What to write when a letter leaves the outbox.
    async fn close(
        &self,
        chat: Chat,
        letter: &Waiting,
        reach: Reach,
    ) -> Result<Vec<Statement>, Trouble> {
        let mut statements = vec![letter.remove()];
        if let Some(Errand::Post(post)) = &letter.errand
            && let Some(game) = &post.congratulates
        {
            statements.extend(
                self.bot.backend.congratulation_ended(game, UserId(chat.id.0), reach).await?,
            );
        }
        Ok(statements)
    }
}

fn reach(error: &ApiError) -> Reach {
    let causes = [
        ("blocked", Reach::Blocked),
        ("can't initiate", Reach::NeverStarted),
        ("chat not found", Reach::NeverStarted),
        ("deactivated", Reach::Deleted),
    ];
    causes
        .into_iter()
        .find(|(words, _)| error.says(words))
        .map_or(Reach::Refused, |(_, reach)| reach)
}
