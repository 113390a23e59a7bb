//! The parts of a game that a player's first visit does not need, fetched when they are shown.

use leptos::prelude::*;

use super::link::Room;
use super::{parts, screens};
use crate::browser::{Erase, Tasks};

type Part = fn(Room) -> AnyView;

/// Each lazy function only hands over its part, which then renders here, under the right owner.
fn show(room: Room, loading: impl Future<Output = Part> + 'static) -> AnyView {
    let loaded = RwSignal::new(None);
    Tasks::here().spawn(async move { loaded.set(Some(loading.await)) });
    (move || loaded.get().map(|part: Part| untrack(|| part(room)))).erase()
}

macro_rules! lazy_parts {
    ($($name:ident, $load:ident: $part:path;)*) => {$(
        #[lazy]
        fn $load() -> Part {
            |room| $part(room).erase()
        }

        pub fn $name(room: Room) -> AnyView {
            show(room, $load())
        }
    )*};
}

lazy_parts! {
    play, load_play: screens::play;
    console, load_console: screens::console;
    finish, load_finish: screens::finish;
    people, load_people: parts::people;
    prize_editor, load_prize_editor: parts::prize_editor;
    projector_link, load_projector_link: parts::projector_link;
}

/// Fetches what the next screens need while there is time, so that none of them waits.
pub fn preload(room: Room) {
    let watching = room.peek(|state| state.me.is_none());
    Tasks::here().spawn(async move {
        if watching {
            load_console().await
        } else {
            load_play().await
        };
        load_finish().await;
    });
}
