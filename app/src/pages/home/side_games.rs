//! The other games, each one tap away unless it is turned off.

use leptos::prelude::*;
use stihia_shared::arena::events::text::pages as events;
use stihia_shared::arena::text::island;
use stihia_shared::hook::text::guide as hook;
use stihia_shared::pixel::text::guide as pixel;
use stihia_shared::side_game::SideGame;
use stihia_shared::text::site as t;

use crate::components::Icon;
use crate::{is_on, lang};

pub fn side_games() -> AnyView {
    let lang = lang();
    let games = [
        (SideGame::Arena, "/arena", "swords", "fire", island::title(lang), island::teaser(lang)),
        (
            SideGame::Events,
            "/arena/events",
            "trophy",
            "earth",
            events::events(lang),
            events::teaser(lang),
        ),
        (
            SideGame::Hook,
            "/rules#about-hook",
            "hook",
            "water",
            hook::title(lang),
            t::hook_teaser(lang),
        ),
        (
            SideGame::Pixel,
            "/rules#about-pixel",
            "pixel",
            "air",
            pixel::title(lang),
            t::pixel_teaser(lang),
        ),
    ];
    let cards = Vec::from_iter(games.into_iter().filter(|it| is_on(it.0)).map(|(_, href, icon, kit, name, teaser)| {
        // The rules page is loaded whole, so that the browser scrolls to its section.
        view! {
            <a class="card shortcut own-quiz" href=href rel=href.contains('#').then_some("external") data-kit=kit>
                <span class="orb"><Icon name=icon /></span>
                <span class="stack-tight"><b>{name}</b><small>{teaser}</small></span>
                <span class="call"><Icon name="arrow" /></span>
            </a>
        }
    }));
    let section = |cards| view! { <section class="stack side-games"><h2>{t::between_quizzes(lang)}</h2><div class="shortcuts">{cards}</div></section> };
    (!cards.is_empty()).then(|| section(cards)).into_any()
}
