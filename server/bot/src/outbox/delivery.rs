//! One attempt at one item, and what is written about it.

use serde_json::Value;
use stihia_backend::storage::Statement;
use stihia_backend::telegram::chats::Chat;
use stihia_backend::telegram::{OutboxAction, Post, Priority, Target};
use stihia_shared::account::UserId;
use stihia_shared::chat::MessageRef;
use stihia_shared::quiz::wire::Reach;

use super::pace::Pace;
use super::{Memory, OutboxWorker, pins, posts};
use crate::api::ApiError;
use crate::chat_game::Rendered;
use crate::queue::QueuedItem;
use crate::retry::Retry;
use crate::{BotError, polls};

impl OutboxWorker {
    /// Makes one attempt, and returns what to write about it.
    pub(super) async fn deliver(
        &self,
        chat: Chat,
        item: &QueuedItem,
        pace: &mut Pace,
        memory: &mut Memory,
    ) -> Result<Vec<Statement>, BotError> {
        let bot = &self.bot;
        let attempt = match item.action {
            None => Ok(vec![item.remove()]),
            Some(OutboxAction::Post(ref post)) => self.post(chat, item, post, memory).await,
            Some(OutboxAction::Erase { message }) => {
                bot.erase(chat, message).await.map(|()| vec![item.remove()]).map_err(BotError::from)
            }
            // It has only waited for the messages before it. Retries are a job's.
            Some(OutboxAction::Pin { message }) if item.priority != Priority::Job => {
                Ok([vec![item.remove()], pins::order(chat, message, bot.now())].concat())
            }
            Some(OutboxAction::Pin { message }) => return bot.pin(chat, item, message).await,
            Some(OutboxAction::SetMenu) => return bot.set_group_menu(chat, item).await,
            Some(OutboxAction::Job(ref job)) => return self.run_job(chat, item, job).await,
            Some(OutboxAction::MentionWinners { ref game }) => {
                return Ok([bot.backend.mention_winners(game).await?, vec![item.remove()]].concat());
            }
        };
        let Err(BotError::Telegram(error)) = attempt else {
            memory.failures = 0;
            return attempt;
        };
        match Retry::after(&error, chat, memory.failures, bot.now()) {
            Retry::Follow(upgrade) => Ok(vec![upgrade]),
            Retry::At(time) => {
                if memory.failures == 0 {
                    tracing::warn!(chat = chat.address, "a message has to wait: {error}");
                }
                memory.failures = memory.failures.saturating_add(1);
                pace.held_until = time;
                Ok(Vec::new())
            }
            Retry::GiveUp => {
                tracing::warn!(chat = chat.address, "gave up a message: {error}");
                self.close(chat, item, reach(&error)).await
            }
        }
    }

    async fn run_job(
        &self,
        chat: Chat,
        item: &QueuedItem,
        job: &Value,
    ) -> Result<Vec<Statement>, BotError> {
        for game in self.bot.all_games {
            if let Some(attempt) = game.run_job(&self.bot, chat, item, job).await {
                return attempt;
            }
        }
        Ok(vec![item.remove()])
    }

    async fn render(&self, media: &Value) -> Result<Rendered, BotError> {
        for game in self.bot.all_games {
            if let Some(rendered) = game.render(&self.bot, media).await {
                return rendered;
            }
        }
        Ok(Rendered { photos: Vec::new(), video: None })
    }

    async fn post(
        &self,
        chat: Chat,
        item: &QueuedItem,
        post: &Post,
        memory: &mut Memory,
    ) -> Result<Vec<Statement>, BotError> {
        let bot = &self.bot;
        let mut statements = self.close(chat, item, Reach::Delivered).await?;
        if let Some((poll, receipt)) = post.poll.as_ref().zip(post.receipt.as_ref()) {
            statements.push(polls::remember(
                &bot.send_poll(chat, post, poll).await?,
                receipt,
                bot.now(),
            ));
            return Ok(statements);
        }
        let key = item.key.as_deref();
        let earlier = match (post.target, key) {
            (Target::EarlierOrNew | Target::Earlier, Some(key)) => {
                posts::find(bot.database(), chat, key).await?
            }
            (Target::This(message), _) => message.at(chat.address),
            _ => None,
        };
        match (earlier, post.target) {
            (Some(message), target) => match bot.edit(chat, message, post).await {
                // Someone has deleted the message. News stays in the outbox, to go as a new one.
                Err(ApiError::Refused(_))
                    if item.priority == Priority::News && target == Target::EarlierOrNew =>
                {
                    return Ok(Vec::from_iter(key.map(|key| posts::forget(chat, key))));
                }
                edited => edited?,
            },
            (None, target @ (Target::EarlierOrNew | Target::New | Target::NewToEdit)) => {
                let id = self.send(chat, item, post, memory).await?;
                let key = key.filter(|_| target != Target::New);
                statements.extend(key.map(|key| posts::remember(chat, key, id, bot.now())));
                if post.pinned {
                    // A video that Telegram holds back to encode it has no id yet.
                    let message = (id != 0).then_some(MessageRef { address: chat.address, id });
                    statements.extend(pins::order(chat, message, bot.now()));
                }
            }
            (None, Target::Earlier | Target::This(_)) => {}
        }
        Ok(statements)
    }

    async fn send(
        &self,
        chat: Chat,
        item: &QueuedItem,
        post: &Post,
        memory: &mut Memory,
    ) -> Result<i32, BotError> {
        let Some(media) = &post.media else { return Ok(self.bot.send(chat, post).await?) };
        let rendered = match memory.rendered.take().filter(|(id, _)| *id == item.id) {
            Some((_, rendered)) => rendered,
            None => self.render(media).await?,
        };
        let sent = self.bot.send_media(chat, post, &rendered).await;
        memory.rendered = sent.is_err().then(|| (item.id.clone(), rendered));
        Ok(sent?)
    }

    /// What to write when an outbox item leaves the outbox.
    pub(super) async fn close(
        &self,
        chat: Chat,
        item: &QueuedItem,
        reach: Reach,
    ) -> Result<Vec<Statement>, BotError> {
        let mut statements = vec![item.remove()];
        let (Some(OutboxAction::Post(post)), reader) = (&item.action, UserId(chat.id.0)) else {
            return Ok(statements);
        };
        if let Some(game) = &post.congratulates {
            statements.extend(self.bot.backend.congratulation_ended(game, reader, reach).await?);
        }
        if let Some(receipt) = &post.receipt {
            let (delivered, now) = (reach == Reach::Delivered, self.bot.now());
            let taken = self
                .bot
                .all_games
                .iter()
                .find_map(|it| it.take_receipt(receipt, reader, delivered, now));
            statements.extend(taken.into_iter().flatten());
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
