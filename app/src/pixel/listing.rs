//! Pixel on the home page, the rules page and in the workshop.

use leptos::prelude::*;
use stihia_shared::pixel::rules::{DEFAULT, STAGES};
use stihia_shared::pixel::text::guide as t;
use stihia_shared::side_game::SideGame;
use stihia_shared::text::Lang;

use crate::components::guide::{card, commands, grid, note, pair, table};
use crate::listing::{Card, Listing};

pub struct Pixel;

impl Listing for Pixel {
    const GAME: SideGame = SideGame::Pixel;

    fn card(lang: Lang) -> Card {
        Card {
            href: "/rules#about-pixel",
            icon: "pixel",
            colour: "air",
            name: t::title(lang),
            teaser: t::teaser(lang),
        }
    }

    fn rules(lang: Lang) -> (&'static str, Vec<AnyView>) {
        let icons = ["image", "pixel", "trophy", "bulb", "timer", "people", "bot", "sliders"];
        let cards = icons
            .into_iter()
            .zip(t::rules(lang))
            .map(|(icon, (name, rule))| card(icon, name, rule));
        let row = |stage: usize| {
            let columns = [DEFAULT.blocks, DEFAULT.tries, DEFAULT.prizes, DEFAULT.points];
            let [blocks, tries, prize, points] = columns.map(|column| column[stage].to_string());
            [(stage + 1).to_string(), blocks, tries, prize, points]
        };
        let head = [t::stage(lang), t::blocks(lang), t::tries(lang), "💠", t::points(lang)];
        let stages = table(t::stages(lang).into(), head, (0..STAGES).map(row).collect());
        let body = vec![
            note(t::intro(lang).into()),
            grid(cards.collect()),
            pair(stages, commands(t::commands_title(lang), &t::commands(lang))),
        ];
        (t::title(lang), body)
    }

    #[cfg(feature = "hydrate")]
    fn workshop_page(name: &str, id: &str) -> Option<AnyView> {
        use super::library::{groups, library};

        let page = || {
            id.parse().map_or_else(|_| groups(), |chat| library(stihia_shared::chat::ChatId(chat)))
        };
        (name == "pixel").then(page)
    }
}
