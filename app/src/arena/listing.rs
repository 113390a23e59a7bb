//! The Arena on the home page and the rules page.

use leptos::prelude::*;
use stihia_shared::arena::rules::{EPIC_ROWS, EpicRow};
use stihia_shared::arena::text::{gold, guide as t, island, telegram, versus};
use stihia_shared::arena::{AuraId, Ware};
use stihia_shared::side_game::SideGame;
use stihia_shared::text::Lang;
use stihia_shared::text::numbers::signed;

use super::arena_rules;
use crate::components::guide::{card, grid, note, pair, table};
use crate::components::{Icon, Symbol};
use crate::listing::{Card, Listing};

pub struct Arena;

impl Listing for Arena {
    const GAME: SideGame = SideGame::Arena;

    fn card(lang: Lang) -> Card {
        Card {
            href: "/arena",
            icon: "swords",
            colour: "fire",
            name: island::title(lang),
            teaser: island::teaser(lang),
        }
    }

    fn rules(lang: Lang) -> (&'static str, Vec<AnyView>) {
        let rules = arena_rules();
        let icons = ["globe", "swords", "lock", "timer", "cross", "trophy", "progressive", "gift"];
        let cards = icons.into_iter().zip(t::cards(lang, &rules));
        let cards = cards.map(|(icon, (name, rule))| card(icon, name, rule));
        let auras = AuraId::ALL.map(|aura| card(aura.symbol(), aura.name(lang), aura.rule(lang)));

        let epic_row = |EpicRow { fighters, scale, winner, loser }| {
            let [won, lost] = [winner, loser].map(|bonus| signed(lang, bonus));
            [versus(lang, fighters, fighters), scale.name(lang).into(), won, lost]
        };
        let head = [t::size(lang), t::scale(lang), t::won(lang), t::lost(lang)];
        let epic = table(t::epic_title(lang), head, EPIC_ROWS.map(epic_row).into());
        let ware_row =
            |it: Ware| [it.name(lang).into(), it.effect(lang, &rules), gold(lang, rules.price(it))];
        let head = [t::ware(lang), t::effect(lang), t::price(lang)];
        let shop = table(island::shop(lang).into(), head, Ware::all().map(ware_row).collect());
        let body = vec![
        note(t::intro(lang).into()),
        view! { <p><a class="button" href="/arena"><Icon name="swords" />{telegram::open(lang)}</a></p> }.into_any(),
        grid(cards.collect()),
        view! { <h3>{t::auras(lang)}</h3> }.into_any(),
        grid(auras.into()),
        pair(epic, shop),
    ];
        (island::title(lang), body)
    }
}
