//! What a group's game waits to be told: how a private message fared, or which entry to play.

use serde::{Deserialize, Serialize};
use serde_json::json;
use stihia_backend::pixel::stock;
use stihia_backend::storage::Statement;
use stihia_backend::telegram::{OutboxAction, OutboxItem, Priority, people};
use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::chat::ChatId;
use stihia_shared::pixel::{Command, PixelError};

use crate::queue::QueuedItem;
use crate::{Bot, BotError};

/// As it is stored in the outbox.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredJob {
    Pixel(PixelJob),
}

/// What a group's game of Pixel has to be told, by someone who can read the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PixelJob {
    ClueEnded { purchase: i64, delivered: bool },
    Unreached { turn: i64, user: UserId },
    OwnRound { turn: i64 },
}

/// The group whose game waits to hear what became of a private message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Receipt {
    Clue { group: ChatId, purchase: i64 },
    Reminder { group: ChatId, turn: i64 },
}

pub fn assign(group: ChatId, job: PixelJob, due_at: Millis) -> Vec<Statement> {
    OutboxItem::new(group, Priority::Job, OutboxAction::Job(json!(StoredJob::Pixel(job))))
        .write(due_at)
}

/// What to write as an outbox item with a receipt leaves the outbox.
pub fn take_receipt(
    receipt: Receipt,
    user: UserId,
    delivered: bool,
    now: Millis,
) -> Vec<Statement> {
    match receipt {
        Receipt::Clue { group, purchase } => {
            assign(group, PixelJob::ClueEnded { purchase, delivered }, now)
        }
        Receipt::Reminder { .. } if delivered => Vec::new(),
        Receipt::Reminder { group, turn } => assign(group, PixelJob::Unreached { turn, user }, now),
    }
}

/// Returns what is left to write about it.
pub async fn run(
    bot: &Bot,
    group: ChatId,
    item: &QueuedItem,
    job: PixelJob,
) -> Result<Vec<Statement>, BotError> {
    let command = match job {
        PixelJob::ClueEnded { purchase, delivered } => Command::ClueEnded { purchase, delivered },
        PixelJob::Unreached { turn, user } => {
            let username = people::by_id(bot.database(), user).await?.and_then(|(_, name)| name);
            Command::Unreached { turn, username }
        }
        PixelJob::OwnRound { turn } => match stock::draw(bot.database(), group, None).await? {
            Some(puzzle) => Command::OwnRound { turn, puzzle },
            None => return Ok(vec![item.remove()]),
        },
    };
    match bot.games.pixel.rooms.apply(group, command, vec![item.remove()]).await {
        // The game has moved on.
        Err(refusal) if refusal.as_game_error::<PixelError>().is_some() => Ok(vec![item.remove()]),
        applied => Ok(applied.map(|()| Vec::new())?),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jobs_and_receipts_are_read_as_database_format_7_stored_them() {
        let StoredJob::Pixel(job) =
            serde_json::from_str(r#"{"pixel":{"unreached":{"turn":3,"user":7}}}"#).unwrap();
        assert_eq!(job, PixelJob::Unreached { turn: 3, user: UserId(7) });
        let receipt: Receipt =
            serde_json::from_str(r#"{"clue":{"group":-5,"purchase":9}}"#).unwrap();
        assert_eq!(receipt, Receipt::Clue { group: ChatId(-5), purchase: 9 });
    }
}
