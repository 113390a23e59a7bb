//! The one list of the backend's games.

use crate::plugin::Plugins;
use crate::storage::Database;
use crate::{Config, arena, club, daily, hook, pixel, quiz, solo};

/// Where two want the same player or the same socket, the earlier has them.
pub const PLUGINS: Plugins = &[
    &arena::ArenaPlugin,
    &hook::HookPlugin,
    &pixel::PixelPlugin,
    &quiz::QuizPlugin,
    &solo::SoloPlugin,
    &daily::DailyPlugin,
    &club::ClubPlugin,
];

/// What the games around the quiz keep in memory.
pub struct SideGames {
    pub arena: arena::Arena,
    pub clubs: club::Clubs,
    pub solos: solo::Solos,
    pub dailies: daily::Dailies,
}

impl SideGames {
    pub fn new(database: &Database, config: &Config) -> Self {
        Self {
            arena: arena::Arena::new(database, config),
            clubs: club::Clubs::new(database, config),
            solos: solo::rooms(database, config),
            dailies: daily::rooms(database, config),
        }
    }
}
