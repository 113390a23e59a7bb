//! What to do about a request that Telegram did not take.

use stihia_backend::storage::Statement;
use stihia_backend::telegram::chats::{self, Chat};
use stihia_shared::Millis;

use crate::api::ApiError;

pub enum Retry {
    At(Millis),
    Follow(Statement),
    GiveUp,
}

impl Retry {
    pub fn after(error: &ApiError, chat: Chat, failures: u32, now: Millis) -> Self {
        match (error, error.patience(failures)) {
            (&ApiError::Upgraded(address), _)
                if chat.address == chat.id.0 && address != chat.address =>
            {
                Self::Follow(chats::follow_upgrade(chat.id, address))
            }
            (_, Some(wait)) => Self::At(now + wait.as_millis() as Millis),
            (_, None) => Self::GiveUp,
        }
    }
}
