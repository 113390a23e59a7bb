//! A game as the holder of a copy of a quiz, which takes space and keeps its media.

use stihia_shared::account::UserId;
use stihia_shared::chance::Seed;
use stihia_shared::quiz::content::Quiz;
use stihia_shared::quiz::game::Setup;

pub struct Holder<'a> {
    pub room: &'a str,
    /// Whose space the copy takes.
    pub author: UserId,
    pub quiz: &'a Quiz,
    /// Makes the addresses of its clips.
    pub link_seed: &'a Seed,
    pub screen_key: Option<String>,
}

impl<'a> From<&'a Setup> for Holder<'a> {
    fn from(setup: &'a Setup) -> Self {
        let Setup { id: room, quiz, link_seed, .. } = setup;
        Self { room, author: setup.author(), quiz, link_seed, screen_key: Some(setup.screen_key()) }
    }
}
