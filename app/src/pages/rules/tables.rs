//! The tables of the rules page. Every cell is computed from the rules.

use leptos::prelude::*;
use stihia_shared::quiz::calculator::DEFAULT_PLAYERS as PLAYERS;
use stihia_shared::quiz::rules::{BonusRules, Percent, Perks, Rules};
use stihia_shared::quiz::text::guide as t;
use stihia_shared::quiz::{Bonus, EffectId, Kit, StreakRank};
use stihia_shared::text::numbers::{self, signed};

use crate::components::guide::table;
use crate::lang;

fn percent(value: Percent) -> String {
    format!("{}%", signed(lang(), value))
}

pub fn ranks(rules: &Rules) -> AnyView {
    let lang = lang();
    let row = |(before, rank): (u32, StreakRank)| {
        let in_a_row = match rank {
            StreakRank::WarmUp => format!("{before}–{}", before + 1),
            StreakRank::Titan => format!("{}+", before + 1),
            _ => (before + 1).to_string(),
        };
        [rank.name(lang).into(), in_a_row, percent(rules.kits.plain.streak_bonus(before))]
    };
    let head = [t::rank(lang), t::in_a_row(lang), t::bonus(lang)];
    table(t::ranks_caption(lang).into(), head, (0..).zip(StreakRank::ALL).map(row).collect())
}

pub fn kits(rules: &Rules) -> AnyView {
    let lang = lang();
    let row = |kit: Kit| {
        let own = rules.kit(kit);
        [
            kit.name(lang).into(),
            percent(own.streak_step),
            percent(own.streak_cap),
            percent(own.lucky),
        ]
    };
    let head = [t::element(lang), t::step(lang), t::cap(lang), t::lucky(lang)];
    table(t::kits_caption(lang).into(), head, Kit::ALL.map(row).into())
}

pub fn boost(rules: &Rules) -> AnyView {
    let (lang, usual, boosted) = (lang(), &rules.perks, &rules.boosted_perks);
    let row = |id: EffectId, cell: &dyn Fn(&Perks) -> String| {
        [id.name(lang).into(), cell(usual), cell(boosted)]
    };
    let rows = vec![
        row(EffectId::FireSpeed, &|perks| percent(perks.fire_speed)),
        row(EffectId::FireSpark, &|perks| percent(perks.fire_spark)),
        row(EffectId::WaterFlow, &|perks| percent(perks.water_flow)),
        row(EffectId::WaterEmpathy, &|perks| {
            t::per_player(lang, rules.short_amount(lang, perks.water_empathy))
        }),
        [
            EffectId::EarthPatience.name(lang).into(),
            t::if_last(lang, usual.earth_patience),
            t::if_right(lang, boosted.earth_patience),
        ],
        row(EffectId::AirGust, &|perks| t::with_chance(lang, perks.gust, perks.gust_chance.0)),
        row(EffectId::AirGustDouble, &|perks| {
            t::with_chance(lang, perks.double_gust, perks.double_gust_chance.0)
        }),
    ];
    table(t::boost_caption(lang).into(), [t::perk(lang), t::usual(lang), t::boosted(lang)], rows)
}

pub fn order(rules: &Rules) -> AnyView {
    let (lang, hall) = (lang(), rules.hall(PLAYERS));
    let row = |place: i64| {
        let progressive = rules.bonuses.progressive(place, PLAYERS, hall);
        [
            place.to_string(),
            percent(progressive),
            percent(BonusRules::sequential(place, PLAYERS, hall)),
        ]
    };
    let head = [t::place(lang), Bonus::Progressive.name(lang), Bonus::SequentialOrder.name(lang)];
    table(
        t::order_caption(lang, numbers::PLAYERS.count(lang, PLAYERS)),
        head,
        (1..=PLAYERS).map(row).collect(),
    )
}
