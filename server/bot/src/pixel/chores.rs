//! What a group's game waits to be told: how a private message fared, or which entry to play.

use stihia_backend::pixel::stock;
use stihia_backend::storage::Statement;
use stihia_backend::telegram::{Errand, Letter, PixelChore, Receipt, Weight, people};
use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::chat::ChatId;
use stihia_shared::pixel::Command;
use stihia_shared::refusal::Refusal;

use crate::outbox::Waiting;
use crate::{Bot, Trouble};

pub fn assign(group: ChatId, chore: PixelChore, due_at: Millis) -> Vec<Statement> {
    Letter::new(group, Weight::Chore, Errand::Pixel(chore)).write(due_at)
}

/// What to write as a letter with a receipt leaves the outbox.
pub fn sign_for(receipt: Receipt, user: UserId, delivered: bool, now: Millis) -> Vec<Statement> {
    match receipt {
        Receipt::Clue { group, purchase } => {
            assign(group, PixelChore::ClueEnded { purchase, delivered }, now)
        }
        Receipt::Reminder { .. } if delivered => Vec::new(),
        Receipt::Reminder { group, turn } => {
            assign(group, PixelChore::Unreached { turn, user }, now)
        }
    }
}

/// Returns what is left to write about it.
pub async fn do_chore(
    bot: &Bot,
    group: ChatId,
    letter: &Waiting,
    chore: PixelChore,
) -> Result<Vec<Statement>, Trouble> {
    let command = match chore {
        PixelChore::ClueEnded { purchase, delivered } => Command::ClueEnded { purchase, delivered },
        PixelChore::Unreached { turn, user } => {
            let username = people::by_id(bot.database(), user).await?.and_then(|(_, name)| name);
            Command::Unreached { turn, username }
        }
        PixelChore::OwnRound { turn } => match stock::draw(bot.database(), group, None).await? {
            Some(puzzle) => Command::OwnRound { turn, puzzle },
            None => return Ok(vec![letter.remove()]),
        },
    };
    match bot.pixel.apply(group, command, vec![letter.remove()]).await {
        // The game has moved on.
        Err(Refusal::Pixel(_)) => Ok(vec![letter.remove()]),
        applied => Ok(applied.map(|()| Vec::new())?),
    }
}
