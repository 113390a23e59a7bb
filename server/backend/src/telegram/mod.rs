//! What the backend keeps for the bot. No room ever waits for Telegram.

pub mod chats;
mod outbox;
pub mod people;

use futures::future::BoxFuture;
pub use outbox::{Button, OutboxAction, OutboxItem, Poll, Post, Press, Priority, Target, Wording};
use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::calendar::DAY_MS;
use stihia_shared::refusal::Refusal;

use crate::storage::Statement;

/// The key under which `posts` has the message that the bot has pinned in a chat.
pub const PINNED_KEY: &str = "pinned";

/// The bot's way to ask Telegram who is an admin, for a call that is outside any room.
pub trait GroupAdmins: Send + Sync {
    fn has(&self, address: i64, user: UserId) -> BoxFuture<'_, Result<bool, Refusal>>;

    /// Their Telegram ids. `None` if Telegram does not say.
    fn list(&self, address: i64) -> BoxFuture<'_, Option<Vec<UserId>>>;
}

pub(crate) fn sweep(now: Millis) -> [Statement; 7] {
    [
        // Telegram repeats an update for a day at most.
        ("DELETE FROM updates WHERE received_at < $1", 2),
        ("DELETE FROM quiz_menus WHERE created_at < $1", 1),
        ("DELETE FROM paces WHERE free_at < $1", 1),
        // Longer than a lobby may wait for its game.
        ("DELETE FROM posts WHERE posted_at < $1 AND letter_key <> 'pinned' AND letter_key NOT LIKE 'night:%'", 30),
        // A night can be announced a year ahead.
        ("DELETE FROM posts WHERE posted_at < $1 AND letter_key <> 'pinned'", 400),
        // A poll is open for a day, and its votes wait for one more.
        ("DELETE FROM polls WHERE sent_at < $1", 3),
        // A running bot has dealt with these long since.
        ("DELETE FROM outbox WHERE expires_at < $1", 30),
    ]
    .map(|(sql, days)| Statement::new(sql).number(now - days * DAY_MS))
}

/// What deleting an account removes.
pub(crate) fn forget(user: UserId) -> [Statement; 6] {
    [
        "DELETE FROM chats WHERE id = $1",
        "DELETE FROM outbox WHERE chat_id = $1",
        "DELETE FROM posts WHERE chat_id = $1",
        "UPDATE updates SET address = 0, body = NULL WHERE address = $1",
        "DELETE FROM quiz_menus WHERE host_id = $1",
        "DELETE FROM people WHERE id = $1",
    ]
    .map(|sql| Statement::new(sql).number(user.0))
}
