//! One game to play later, in a list.

use leptos::prelude::*;
use stihia_shared::solo::text as t;
use stihia_shared::solo::wire::{Listed, Standing, solo_path};

use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;

pub fn row(Listed { key, title, closed, game, state, .. }: Listed) -> AnyView {
    let lang = lang();
    let call = match state {
        Standing::New if !closed => t::play(lang),
        Standing::Begun if !closed => t::go_on(lang),
        Standing::Begun | Standing::Finished => t::state_finished(lang),
        _ => t::state_table(lang),
    };
    let kind = if game.is_some() { t::race(lang) } else { t::title(lang) };
    view! {
        <li>
            <a href=solo_path(&key)>
                <span class="orb"><Icon name=if closed { "lock" } else { "timer" } /></span>
                <span class="who stacked">
                    <span class="person"><bdi>{title}</bdi></span>
                    <small>{if closed { format!("{kind} · {}", t::closed(lang)) } else { kind.into() }}</small>
                </span>
                <span class="call">{call}<Icon name="arrow" /></span>
            </a>
        </li>
    }
    .erase()
}
