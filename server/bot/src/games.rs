//! The one list of the bot's games.

use stihia_backend::Backend;

use crate::chat_game::ChatGames;
use crate::{Settings, arena, club, daily, events, hook, pixel, quiz};

/// In the order of the help and of the menu.
pub const ALL: ChatGames = &[
    &quiz::Quiz,
    &club::Club,
    &daily::Daily,
    &hook::Hook,
    &pixel::Pixel,
    &arena::Arena,
    &events::Events,
];

/// What the games keep in memory while this node runs the bot.
pub struct SideGames {
    pub hook: hook::HookRooms,
    pub pixel: pixel::PixelState,
}

impl SideGames {
    pub async fn resume(backend: &Backend, settings: &Settings) -> Self {
        Self { hook: hook::resume(backend).await, pixel: pixel::resume(backend, settings).await }
    }
}
