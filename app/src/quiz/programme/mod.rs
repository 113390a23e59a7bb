//! What a night has besides its questions: cards, stakes, clips and the standings of rounds. A player
//! fetches this code only in a game that has some.

mod card;
mod clip;
mod playback;
mod preload;
mod sound_check;
mod stakes;
mod standings;

use leptos::prelude::*;

pub use self::card::card_face;
use super::client::GameClient;
use crate::browser::Erase;

// A module of their own would cut the code that every player needs into more and smaller files.
super::lazy::lazy_parts! {
    hosting {
        card, load_card: card::card;
        clip, load_clip: clip::clip;
        playback, load_playback: playback::playback;
        sound_check, load_sound_check: sound_check::sound_check;
        standings, load_standings: standings::standings;
    }
}

pub fn sound_check_if_any(client: GameClient) -> Option<AnyView> {
    client.peek(|state| state.has_clips).then(|| sound_check(client))
}

/// Plays the clips for as long as this screen listens.
pub fn playback_if_any(client: GameClient) -> AnyView {
    // The quiz is read again at the start, and may have gained some.
    let has_clips = client.watch(|state| state.has_clips);
    view! { <div hidden>{move || has_clips.get().then(|| playback(client))}</div> }.erase()
}

/// The player of the current item's clips, in a game that has any.
pub fn clip_if_any(client: GameClient) -> AnyView {
    client.peek(|state| state.has_clips).then(|| clip(client)).erase()
}
