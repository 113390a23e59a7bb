//! Events on the home page and the rules page.

use leptos::prelude::*;
use stihia_shared::arena::events::text::{guide as t, pages, telegram};
use stihia_shared::side_game::SideGame;
use stihia_shared::text::Lang;

use super::arena_rules;
use crate::components::Icon;
use crate::components::guide::{card, grid, note};
use crate::listing::{Card, Listing};

pub struct Events;

impl Listing for Events {
    const GAME: SideGame = SideGame::Events;

    fn card(lang: Lang) -> Card {
        Card {
            href: "/arena/events",
            icon: "trophy",
            colour: "earth",
            name: pages::events(lang),
            teaser: pages::teaser(lang),
        }
    }

    fn rules(lang: Lang) -> (&'static str, Vec<AnyView>) {
        let icons = ["trophy", "people", "swords", "again", "timer", "gift", "lock", "elements"];
        let cards = icons.into_iter().zip(t::topics(lang, &arena_rules()));
        let body = vec![
        note(t::intro(lang).into()),
        view! { <p><a class="button" href="/arena/events"><Icon name="trophy" />{telegram::open_list(lang)}</a></p> }.into_any(),
        grid(cards.map(|(icon, (name, rule))| card(icon, name, rule)).collect()),
    ];
        (t::title(lang), body)
    }
}
