//! The one message that the bot keeps pinned in a chat. It takes down only its own pin.

use frankenstein::methods::{PinChatMessageParams, UnpinChatMessageParams};
use stihia_backend::storage::Statement;
use stihia_backend::telegram::chats::Chat;
use stihia_backend::telegram::{OutboxAction, OutboxItem, PINNED_KEY, Priority};
use stihia_shared::Millis;
use stihia_shared::chat::MessageRef;

use super::posts;
use crate::api::ApiError;
use crate::queue::QueuedItem;
use crate::retry::Retry;
use crate::{Bot, BotError};

/// Keeps the retries a few seconds apart.
const FAILURES_ASSUMED: u32 = 3;

/// It replaces an order that still waits.
pub fn order(chat: Chat, message: Option<MessageRef>, now: Millis) -> Vec<Statement> {
    OutboxItem::new(chat.id, Priority::Job, OutboxAction::Pin { message })
        .keyed("pin".into())
        .write(now)
}

impl Bot {
    /// Makes one attempt, and returns what to write about it.
    pub(super) async fn pin(
        &self,
        chat: Chat,
        item: &QueuedItem,
        message: Option<MessageRef>,
    ) -> Result<Vec<Statement>, BotError> {
        let earlier = posts::find(self.database(), chat, PINNED_KEY).await?;
        let message = message.and_then(|message| message.at(chat.address));
        let pinned = match self.repin(chat.address, earlier, message).await {
            Ok(()) => message,
            Err(error) => match Retry::after(&error, chat, FAILURES_ASSUMED, self.now()) {
                Retry::Follow(upgrade) => return Ok(vec![upgrade]),
                Retry::At(time) => return Ok(vec![item.postpone(time)]),
                Retry::GiveUp => {
                    tracing::warn!(chat = chat.address, "could not pin a message: {error}");
                    None
                }
            },
        };
        let remember = |message| posts::remember(chat, PINNED_KEY, message, self.now());
        Ok(vec![item.remove(), pinned.map_or_else(|| posts::forget(chat, PINNED_KEY), remember)])
    }

    async fn repin(
        &self,
        address: i64,
        old: Option<i32>,
        new: Option<i32>,
    ) -> Result<(), ApiError> {
        if let Some(old) = old {
            let parameters =
                UnpinChatMessageParams::builder().chat_id(address).message_id(old).build();
            match self.api.holds.call(address, self.api.tell("unpinChatMessage", &parameters)).await
            {
                // Someone has unpinned or deleted it.
                Err(ApiError::Refused(_)) => {}
                unpinned => unpinned?,
            }
        }
        let Some(new) = new else { return Ok(()) };
        let parameters = PinChatMessageParams::builder().chat_id(address).message_id(new);
        let parameters = parameters.disable_notification(true).build();
        self.api.holds.call(address, self.api.tell("pinChatMessage", &parameters)).await
    }
}
