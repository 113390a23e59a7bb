//! What a night has besides its questions: cards, stakes, clips and the standings of rounds. Only a
//! game that has some fetches this code.

mod card;
mod clip;
mod playback;
mod preload;
mod stakes;
mod standings;

use leptos::prelude::*;

pub use self::card::card_face;
use super::client::GameClient;
use crate::browser::Erase;

super::lazy::lazy_parts! {
    programme {
        card, load_card: card::card;
        clip, load_clip: clip::clip;
        playback, load_playback: playback::playback;
        standings, load_standings: standings::standings;
    }
}

/// The player of the current item's clips, in a game that has any.
pub fn clip_if_any(client: GameClient) -> AnyView {
    client.peek(|state| state.has_clips).then(|| clip(client)).erase()
}
