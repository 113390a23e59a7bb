//! The events' section of the rules page.

use leptos::prelude::*;
use stihia_shared::arena::events::text::{guide as t, telegram};

use super::{card, grid, note};
use crate::components::Icon;
use crate::{arena_rules, lang};

pub fn section() -> Vec<AnyView> {
    let lang = lang();
    let icons = ["trophy", "people", "swords", "again", "timer", "gift", "lock", "elements"];
    let cards = icons.into_iter().zip(t::topics(lang, &arena_rules()));
    vec![
        note(t::intro(lang).into()),
        view! { <p><a class="button" href="/arena/events"><Icon name="trophy" />{telegram::open_list(lang)}</a></p> }.into_any(),
        grid(cards.map(|(icon, (name, rule))| card(icon, name, rule)).collect()),
    ]
}
