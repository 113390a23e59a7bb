//! Hook's section of the rules page.

use leptos::prelude::*;
use stihia_shared::hook::RULES;
use stihia_shared::hook::text::{bar, guide as t};

use super::{card, grid, note, pair, tables};
use crate::lang;

pub fn section() -> Vec<AnyView> {
    let lang = lang();
    let icons = ["hook", "sound-off", "timer", "shield", "chart", "sliders"];
    let cards =
        icons.into_iter().zip(t::rules(lang)).map(|(icon, (name, rule))| card(icon, name, rule));
    let row = |step| [bar(step), format!("{}%", RULES.chance_within(RULES.steps + 1 - step))];
    let head = [t::step(lang), t::chance_left(lang)];
    let odds = tables::table(t::odds(lang).into(), head, (1..=RULES.steps).map(row).collect());
    let commands = tables::commands(t::commands_title(lang), &t::commands(lang));
    vec![note(t::intro(lang).into()), grid(cards.collect()), pair(odds, commands)]
}
