//! What every page of the Arena does for a tournament's player.

use leptos::prelude::*;
use stihia_shared::Millis;
use stihia_shared::arena::events::text::pages as t;

use super::events::event_path;
use super::link::Link;
use crate::arena::api;
use crate::browser::{Erase, on_window};
use crate::components::Icon;
use crate::lang;

/// Far below the time after which a player counts as idle.
const INPUT_TOLD_EVERY_MS: Millis = 15_000;

/// Waiting for a rival is no move, so the server is told that someone is at the screen.
pub fn report_input(link: Link) {
    let told_at = StoredValue::new(0);
    for input in ["pointerdown", "keydown", "wheel"] {
        on_window(input, move |_| {
            let now = link.now.get_untracked();
            if link.peek(|it| it.me.event.is_some())
                && now - told_at.get_value() >= INPUT_TOLD_EVERY_MS
            {
                told_at.set_value(now);
                link.tasks.spawn(async { drop(api::arena_stir().await) });
            }
        });
    }
}

/// The way back for one who has strayed, and the end of PvP for one who is out.
pub fn notices(link: Link) -> AnyView {
    let lang = lang();
    let strayed = link.watch_me(|me| {
        me.region.filter(|&it| it != me.place && me.fight.is_none() && me.revives_at.is_none())
    });
    let come_back = move |region| {
        view! { <button class="plight" on:click=move |_| link.act(api::arena_go(region))><Icon name="timer" /><b>{t::come_back(lang)}</b><Icon name="arrow" /></button> }
    };
    let pvp_off = link.watch_me(|me| me.pvp_off);
    view! {
        {move || strayed.get().map(come_back)}
        {move || pvp_off.get().then(|| view! { <p class="plight calm"><Icon name="shield" />{t::pvp_off(lang)}</p> })}
    }
    .erase()
}

/// The start leads to the sector, and the end to the board. A fight comes before both, and its
/// page is left to be read.
pub fn lead_the_way(link: Link, is_at_fight: impl Fn() -> bool + 'static) {
    let event = link.watch_me(|me| me.event);
    let lead = move |now: &Option<_>, before: Option<&Option<_>>, _| match (
        *now,
        before.copied().flatten(),
    ) {
        _ if is_at_fight() || link.peek(|it| it.me.fight.is_some()) => {}
        (Some(_), _) => link.tasks.navigate(super::ISLAND_PATH, false),
        (None, Some(ended)) => link.tasks.navigate(&event_path(ended), false),
        (None, None) => {}
    };
    Effect::watch(move || event.get(), lead, false);
}
