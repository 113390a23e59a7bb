//! Pixel's section of the rules page.

use leptos::prelude::*;
use stihia_shared::pixel::rules::{DEFAULT, STAGES};
use stihia_shared::pixel::text::guide as t;

use super::{card, grid, note, pair, tables};
use crate::lang;

pub fn section() -> Vec<AnyView> {
    let lang = lang();
    let icons = ["image", "pixel", "trophy", "bulb", "timer", "people", "bot", "sliders"];
    let cards =
        icons.into_iter().zip(t::rules(lang)).map(|(icon, (name, rule))| card(icon, name, rule));
    let row = |stage: usize| {
        let columns = [DEFAULT.blocks, DEFAULT.tries, DEFAULT.prizes, DEFAULT.points];
        let [blocks, tries, prize, points] = columns.map(|column| column[stage].to_string());
        [(stage + 1).to_string(), blocks, tries, prize, points]
    };
    let head = [t::stage(lang), t::blocks(lang), t::tries(lang), "💠", t::points(lang)];
    let stages = tables::table(t::stages(lang).into(), head, (0..STAGES).map(row).collect());
    vec![
        note(t::intro(lang).into()),
        grid(cards.collect()),
        pair(stages, tables::commands(t::commands_title(lang), &t::commands(lang))),
    ]
}
