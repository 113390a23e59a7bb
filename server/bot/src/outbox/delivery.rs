//! One attempt at one letter, and what is written about it.

use stihia_backend::storage::Statement;
use stihia_backend::telegram::chats::Chat;
use stihia_backend::telegram::{Errand, Post, Target, Weight};
use stihia_shared::account::UserId;
use stihia_shared::chat::MessageRef;
use stihia_shared::quiz::wire::Reach;

use super::pace::Pace;
use super::{Courier, Memory, Recourse, Waiting, pins, posts};
use crate::api::ApiError;
use crate::{Trouble, hook, pixel};

impl Courier {
    /// Makes one attempt, and returns what to write about it.
    pub(super) async fn deliver(
        &self,
        chat: Chat,
        letter: &Waiting,
        pace: &mut Pace,
        memory: &mut Memory,
    ) -> Result<Vec<Statement>, Trouble> {
        let bot = &self.bot;
        let attempt = match letter.errand {
            None => Ok(vec![letter.remove()]),
            Some(Errand::Post(ref post)) => self.post(chat, letter, post, memory).await,
            Some(Errand::Erase { message }) => bot
                .erase(chat, message)
                .await
                .map(|()| vec![letter.remove()])
                .map_err(Trouble::from),
            Some(Errand::HookMute { attempt, user, until }) => {
                return hook::mute(bot, chat, letter, attempt, user, until).await;
            }
            // It has only waited for the messages before it. Retries are a chore's.
            Some(Errand::Pin { message }) if letter.weight != Weight::Chore => {
                Ok([vec![letter.remove()], pins::order(chat, message, bot.now())].concat())
            }
            Some(Errand::Pin { message }) => return bot.pin(chat, letter, message).await,
            Some(Errand::Pixel(chore)) => {
                return pixel::do_chore(bot, chat.id, letter, chore).await;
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
        memory: &mut Memory,
    ) -> Result<Vec<Statement>, Trouble> {
        let bot = &self.bot;
        let mut statements = self.close(chat, letter, Reach::Delivered).await?;
        let key = letter.key.as_deref();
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
                    if letter.weight == Weight::News && target == Target::EarlierOrNew =>
                {
                    return Ok(Vec::from_iter(key.map(|key| posts::forget(chat, key))));
                }
                edited => edited?,
            },
            (None, target @ (Target::EarlierOrNew | Target::New)) => {
                let id = self.send(chat, letter, post, memory).await?;
                let key = key.filter(|_| target == Target::EarlierOrNew);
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
        letter: &Waiting,
        post: &Post,
        memory: &mut Memory,
    ) -> Result<i32, Trouble> {
        let Some(media) = &post.media else { return Ok(self.bot.send(chat, post).await?) };
        let rendered = match memory.rendered.take().filter(|(id, _)| *id == letter.id) {
            Some((_, rendered)) => rendered,
            None => self.bot.render(media).await?,
        };
        let sent = self.bot.send_media(chat, post, &rendered).await;
        memory.rendered = sent.is_err().then(|| (letter.id.clone(), rendered));
        Ok(sent?)
    }

    /// What to write when a letter leaves the outbox.
    pub(super) async fn close(
        &self,
        chat: Chat,
        letter: &Waiting,
        reach: Reach,
    ) -> Result<Vec<Statement>, Trouble> {
        let mut statements = vec![letter.remove()];
        let (Some(Errand::Post(post)), reader) = (&letter.errand, UserId(chat.id.0)) else {
            return Ok(statements);
        };
        if let Some(game) = &post.congratulates {
            statements.extend(self.bot.backend.congratulation_ended(game, reader, reach).await?);
        }
        if let Some(receipt) = post.receipt {
            statements.extend(pixel::sign_for(
                receipt,
                reader,
                reach == Reach::Delivered,
                self.bot.now(),
            ));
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
