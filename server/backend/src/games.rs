//! The one list of the backend's games.

use crate::plugin::Plugins;
use crate::storage::Database;
use crate::{Config, arena, hook, pixel, quiz};

/// Where two want the same player or the same socket, the earlier has them.
pub const PLUGINS: Plugins =
    &[&arena::ArenaPlugin, &hook::HookPlugin, &pixel::PixelPlugin, &quiz::QuizPlugin];

/// What the side games keep in memory.
pub struct SideGames {
    pub arena: arena::Arena,
}

impl SideGames {
    pub fn new(database: &Database, config: &Config) -> Self {
        Self { arena: arena::Arena::new(database, config) }
    }
}
