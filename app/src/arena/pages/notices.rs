//! Notices that count down: of death, of prison, and of a closed island.

use leptos::prelude::*;
use stihia_shared::Millis;
use stihia_shared::arena::Place;
use stihia_shared::arena::events::text::pages as events_text;
use stihia_shared::arena::text::island as t;
use stihia_shared::text::Lang;

use super::link::Link;
use super::parts::countdown;
use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;

/// How long the character stays dead or in prison, if it is.
pub fn death_notice(link: Link) -> AnyView {
    let death = link.watch_me(|me| Some((me.revives_at?, me.place)));
    let dead = move |(until, place): (_, Place)| match place.jailer() {
        Some(_) => notice(link, "prison", until, t::jailed),
        None if link.peek(|it| it.me.event.is_some()) => {
            notice(link, "skull", until, events_text::respawning)
        }
        None => notice(link, "skull", until, t::dead),
    };
    (move || death.get().map(dead)).erase()
}

pub fn notice(
    link: Link,
    icon: &'static str,
    until: Millis,
    wording: fn(Lang, String) -> String,
) -> AnyView {
    let left = countdown(link.channel, move || until);
    view! { <p class="plight"><Icon name=icon />{move || wording(lang(), left.get())}</p> }.erase()
}
