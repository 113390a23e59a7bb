//! Pixel in Telegram: its commands and buttons, its room, and the letters that its events become.

mod admin;
mod buttons;
mod chores;
mod group;
mod letters;
mod order;
mod presses;
mod private;
mod set_up;

pub use buttons::BUTTON;
pub use chores::{do_chore, sign_for};
pub use letters::PixelRooms;
pub use order::PixelOrder;
pub use presses::press;
use stihia_backend::storage::Statement;
use stihia_backend::telegram::chats;
use stihia_shared::account::{User, UserId};
use stihia_shared::chat::ChatId;
use stihia_shared::pixel::{Command, PixelGame};
use stihia_shared::refusal::Refusal;
use stihia_shared::text::markup::bold;

use crate::Trouble;
use crate::inbox::{Handled, Order, Outcome, Said, Turn};
use crate::member::Standing;

/// `None` if the message is not Pixel's to answer. An obstacle becomes the answer.
pub async fn hear(turn: Turn<'_>, said: &Said, by: &User) -> Result<Option<Handled>, Trouble> {
    let heard = match &said.order {
        Order::Pixel(order) if turn.chat.id.is_group() => group::hear(turn, said, by, order).await,
        _ if turn.chat.id.is_group() => Ok(None),
        _ => private::hear(turn, said, by).await,
    };
    match heard {
        Err(Trouble::Refused(Refusal::Pixel(obstacle))) => {
            turn.reply(said, |lang| obstacle.message(lang, bold)).await.map(Some)
        }
        heard => heard,
    }
}

impl Turn<'_> {
    /// Ends with a command to a group's game, and with `statements` unless that is refused.
    async fn play(self, group: ChatId, command: Command, statements: Vec<Statement>) -> Outcome {
        self.finish_in(statements, |all| self.bot.pixel.apply(group, command, all)).await
    }

    /// A copy to read. Whatever is done on the strength of it, the game checks again.
    async fn game(self, group: ChatId) -> Result<PixelGame, Trouble> {
        Ok(self.bot.pixel.view(group, PixelGame::clone).await?)
    }

    async fn standing_in(self, group: ChatId, user: UserId) -> Result<Standing, Trouble> {
        let address = chats::find(self.bot.database(), group.0).await?.address;
        Ok(self.bot.api.standing_from_afar(address, user).await?)
    }
}
