//! The parts of a game that a player's way to the lobby does not need, fetched when they are.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::wasm_split::{SplitLoaderError, wasm_split};

use super::link::Room;
use super::{parts, screens};
use crate::api::RETRY_MS;
use crate::browser::{Erase, Tasks};
use crate::components::Loading;

type Part = fn(Room) -> AnyView;

/// Keeps trying through an outage. If a release took the module away, the refresh notices.
async fn fetch<F>(room: Room, load: fn() -> F) -> Part
where
    F: Future<Output = Result<Part, SplitLoaderError>>,
{
    loop {
        match load().await {
            Ok(part) => return part,
            Err(_) => room.refresh(),
        }
        TimeoutFuture::new(RETRY_MS).await;
    }
}

/// Each lazy function only hands over its part, which then renders here, under the right owner.
fn show(room: Room, loading: impl Future<Output = Part> + 'static) -> AnyView {
    let loaded = RwSignal::new(None::<Part>);
    Tasks::here().spawn(async move { loaded.set(Some(loading.await)) });
    let part = move || match loaded.get() {
        Some(part) => untrack(|| part(room)),
        None => view! { <Loading /> }.erase(),
    };
    part.erase()
}

macro_rules! lazy_parts {
    ($($module:ident { $($name:ident, $load:ident: $part:path;)* })*) => {$($(
        #[wasm_split($module, wasm_split_path = ::leptos::wasm_split, fallible)]
        fn $load() -> Result<Part, SplitLoaderError> {
            Ok(|room| $part(room).erase())
        }

        pub fn $name(room: Room) -> AnyView {
            show(room, fetch(room, $load))
        }
    )*)*};
}

// A few large modules: every two that share code add a third for what they share.
lazy_parts! {
    playing {
        start_card, load_start_card: screens::start_card;
        rule_sheet, load_rule_sheet: parts::rule_sheet;
        play, load_play: screens::play;
        finish, load_finish: screens::finish;
    }
    hosting {
        console, load_console: screens::console;
        // Few games have teams, so their players fetch this module and all others are spared the code.
        teams, load_teams: parts::teams;
        people, load_people: parts::people;
        prize_editor, load_prize_editor: parts::prize_editor;
        rules_choice, load_rules_choice: parts::rules_choice;
        rules_advice, load_rules_advice: parts::rules_advice;
        settings, load_settings: parts::settings;
        settings_button, load_settings_button: parts::settings_button;
        check_in_controls, load_check_in_controls: parts::check_in_controls;
        afterwards, load_afterwards: parts::afterwards;
        projector_link, load_projector_link: parts::projector_link;
    }
}

/// Fetches what the coming screens need while there is time, so that none of them waits.
pub fn preload(room: Room) {
    Tasks::here().spawn(async move {
        if room.peek(|state| state.me.is_none()) {
            fetch(room, load_console).await;
        }
        fetch(room, load_play).await;
    });
}
