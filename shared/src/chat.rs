//! Places in Telegram.

use serde::{Deserialize, Serialize};

use crate::account::{User, UserId};
use crate::text::markup::plain;

/// A chat, by the first id that it had here. An upgrade to a supergroup does not change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ChatId(pub i64);

impl ChatId {
    pub fn private(user: UserId) -> Self {
        Self(user.0)
    }

    pub fn is_group(self) -> bool {
        self.0 < 0
    }
}

/// A chat, or one topic of a forum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Venue {
    pub chat: ChatId,
    pub topic: Option<i32>,
}

impl From<ChatId> for Venue {
    fn from(chat: ChatId) -> Self {
        Self { chat, topic: None }
    }
}

/// A message's id holds only at the id that its chat had when it was sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MessageRef {
    pub address: i64,
    pub id: i32,
}

impl MessageRef {
    pub fn at(self, address: i64) -> Option<i32> {
        (self.address == address).then_some(self.id)
    }
}

/// A message that the bot answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cue {
    pub venue: Venue,
    pub message: MessageRef,
}

/// Where Telegram's web clients run, and so frame the Mini App.
pub const TELEGRAM_WEB_ORIGINS: [&str; 3] =
    ["https://web.telegram.org", "https://webk.telegram.org", "https://weba.telegram.org"];

/// Notifies the user, even one without a username.
pub fn mention(user: &User) -> String {
    format!(r#"<a href="tg://user?id={}">{}</a>"#, user.id, plain(&user.name))
}
