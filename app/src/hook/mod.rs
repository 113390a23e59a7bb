//! Hook on the home page and the rules page. It is played in Telegram.

use leptos::prelude::*;
use stihia_shared::hook::RULES;
use stihia_shared::hook::text::{bar, guide as t};
use stihia_shared::side_game::SideGame;
use stihia_shared::text::Lang;

use crate::components::guide::{card, commands, grid, note, pair, table};
use crate::listing::{Card, Listing};

pub struct Hook;

impl Listing for Hook {
    const GAME: SideGame = SideGame::Hook;

    fn card(lang: Lang) -> Card {
        Card {
            href: "/rules#about-hook",
            icon: "hook",
            colour: "water",
            name: t::title(lang),
            teaser: t::teaser(lang),
        }
    }

    fn rules(lang: Lang) -> (&'static str, Vec<AnyView>) {
        let icons = ["hook", "sound-off", "timer", "shield", "chart", "sliders"];
        let cards = icons
            .into_iter()
            .zip(t::rules(lang))
            .map(|(icon, (name, rule))| card(icon, name, rule));
        let row = |step| [bar(step), format!("{}%", RULES.chance_within(RULES.steps + 1 - step))];
        let head = [t::step(lang), t::chance_left(lang)];
        let odds = table(t::odds(lang).into(), head, (1..=RULES.steps).map(row).collect());
        let listed = commands(t::commands_title(lang), &t::commands(lang));
        let body = vec![note(t::intro(lang).into()), grid(cards.collect()), pair(odds, listed)];
        (t::title(lang), body)
    }
}
