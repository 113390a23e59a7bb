//! The other games, each one tap away unless it is turned off.

use leptos::prelude::*;
use stihia_shared::text::site as t;

use crate::components::Icon;
use crate::listing::Card;
use crate::{games, lang};

pub fn side_games() -> AnyView {
    let lang = lang();
    let cards = Vec::from_iter(games::cards().into_iter().map(|Card { href, icon, colour, name, teaser }| {
        // The rules page is loaded whole, so that the browser scrolls to its section.
        view! {
            <a class="card shortcut own-quiz" href=href rel=href.contains('#').then_some("external") data-kit=colour>
                <span class="orb"><Icon name=icon /></span>
                <span class="stack-tight"><b>{name}</b><small>{teaser}</small></span>
                <span class="call"><Icon name="arrow" /></span>
            </a>
        }
    }));
    let section = |cards| view! { <section class="stack side-games"><h2>{t::between_quizzes(lang)}</h2><div class="shortcuts">{cards}</div></section> };
    (!cards.is_empty()).then(|| section(cards)).into_any()
}
