//! The host's switches for a game.

use leptos::prelude::*;
use stihia_shared::quiz::wire::{Phase, Setting};

use crate::browser::site_setting;
use crate::quiz::link::Room;
use crate::{api, lang};

pub fn settings(room: Room) -> impl IntoView {
    let (lang, in_lobby) = (lang(), room.peek(|state| state.phase == Phase::Waiting));
    let offered = |setting: &Setting| match setting {
        Setting::TelegramOnly => in_lobby && site_setting("telegram").is_some(),
        _ => in_lobby || setting.changes_in_play(),
    };
    let switch = move |setting: Setting| {
        let on = room.watch(move |state| *setting.of(&mut { state.settings }));
        let flip = move |_| {
            let on = !on.get_untracked();
            room.act(move |game| api::set(game, setting, on));
        };
        view! {
            <button class="switch" role="switch" aria-checked=move || on.get().to_string() on:click=flip>
                <span><b>{setting.name(lang)}</b><small>{setting.hint(lang)}</small></span>
            </button>
        }
    };
    view! { <div class="switches">{Setting::ALL.into_iter().filter(offered).map(switch).collect_view()}</div> }
}
