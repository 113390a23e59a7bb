//! `/rules`: everything that a player or a host needs to know, readable without scripts.

mod calculator;
mod curve;
mod tables;

use leptos::prelude::*;
use stihia_shared::quiz::rules::{Rules, RulesName};
use stihia_shared::quiz::text::{
    Trait, calculator as calculator_text, fairness, guide as t, programme, screens,
};
use stihia_shared::quiz::{Bonus, Kit, Skill};
use stihia_shared::side_game::SideGame;

use self::calculator::Calculator;
use self::curve::SpeedCurve;
use crate::browser::address;
use crate::components::guide::{card, grid, note, pair};
use crate::components::{Icon, SitePage, Symbol, TraitList};
use crate::paths::{CHECK_PATH, rules_path};
use crate::{games, is_on, lang};

pub fn guide() -> AnyView {
    let lang = lang();
    let chosen = Memo::new(move |_| {
        let query = address::query();
        let slug = query.split('&').find_map(|pair| pair.strip_prefix("rules="));
        slug.and_then(RulesName::from_slug).unwrap_or_default()
    });
    let tab = move |name: RulesName| {
        view! {
            <a href=rules_path(name) class:chosen=move || chosen.get() == name aria-current=move || (chosen.get() == name).to_string()>
                <b>{name.name(lang)}</b>
                <small>{name.hint(lang)}</small>
            </a>
        }
    };
    view! {
        <SitePage class="rules">
            <header>
                <h1>{t::title(lang)}</h1>
                <p class="muted">{t::intro(lang)}</p>
                <nav class="rule-sets" aria-label=fairness::rules_label(lang)>{RulesName::ALL.map(tab)}</nav>
            </header>
            // Keyed, so that other rules build the sections anew rather than patch them.
            <For each=move || [chosen.get()] key=|name| name.slug() children=|name| if name == RulesName::Plain { plain() } else { sections(name.rules()).into_any() } />
        </SitePage>
    }
    .into_any()
}

fn plain() -> AnyView {
    let lang = lang();
    let cards = vec![
        card("bulb", t::scoring_title(lang), fairness::plain_rule(lang).into()),
        card("timer", screens::table(lang), fairness::tie_rule_of_plain(lang).into()),
        card("gambit", programme::stakes(lang), programme::stake_rule(lang).into()),
        card("check", fairness::check_title(lang), fairness::check_rule(lang).into()),
    ];
    view! { <section><h2>{RulesName::Plain.name(lang)}</h2>{grid(cards)}</section> }.into_any()
}

fn sections(rules: &'static Rules) -> impl IntoView {
    let lang = lang();
    let phases = illustrated(
        ["people", "check", "avatar", "timer", "trophy", "globe"],
        t::phases(lang, rules),
    );
    let roles = illustrated(["plain", "host", "eye", "shield"], t::roles(lang));
    let scoring = illustrated(["speed", "cross", "trophy"], t::scoring(lang, rules));
    let streaks = illustrated(["streak", "lucky"], t::streak_and_lucky(lang, rules));
    let skills =
        grid(Skill::ALL.map(|it| card(it.symbol(), it.name(lang), it.rule(lang, rules))).into());
    let tips = illustrated(["gift", "screen", "timer", "elements"], t::tips(lang));
    let kits = grid(Kit::ALL.map(|kit| kit_card(kit, rules)).into());
    let sections = [
        ("game", t::phases_title(lang), vec![phases]),
        ("roles", t::roles_title(lang), vec![roles]),
        (
            "points",
            t::scoring_title(lang),
            vec![
                pair(scoring, view! { <SpeedCurve rules /> }.into_any()),
                grid(vec![card(
                    "gambit",
                    programme::stakes(lang),
                    programme::stake_rule(lang).into(),
                )]),
            ],
        ),
        (
            "streak",
            t::streak_title(lang),
            vec![streaks, pair(tables::ranks(rules), tables::kits(rules))],
        ),
        ("elements", t::elements_title(lang), vec![note(t::elements_intro(lang).into()), kits]),
        ("skills", t::skills_title(lang), vec![note(t::skills_note(lang, rules)), skills]),
        ("bonuses", t::bonuses_title(lang), bonuses(rules)),
        (
            "calculator",
            calculator_text::title(lang),
            vec![view! { <Calculator rules /> }.into_any()],
        ),
        ("fairness", fairness::title(lang), fair_play()),
        ("hosts", t::tips_title(lang), vec![tips]),
    ];
    let side_games = SideGame::ALL.into_iter().filter(|&game| is_on(game));
    let side_games = side_games
        .filter_map(|game| games::rules(game).map(|(title, body)| (game.id(), title, body)));
    let sections = Vec::from_iter(sections.into_iter().chain(side_games));
    // The icons of the sprite have ids too.
    let anchor = |id| format!("about-{id}");
    let links = sections
        .iter()
        .map(|(id, title, _)| {
            view! { <a class="pill" href=format!("#{}", anchor(*id)) rel="external">{*title}</a> }
        })
        .collect_view();
    let sections = sections
        .into_iter()
        .map(|(id, title, body)| view! { <section id=anchor(id)><h2>{title}</h2>{body}</section> });
    view! { <nav class="chips" aria-label=t::contents(lang)>{links}</nav>{sections.collect_view()} }
}

fn fair_play() -> Vec<AnyView> {
    let lang = lang();
    let cards = vec![
        card("scales", fairness::rules_label(lang), fairness::sets_rule(lang).into()),
        card("lock", fairness::seed(lang), fairness::seed_rule(lang).into()),
        card("check", fairness::check_title(lang), fairness::check_rule(lang).into()),
    ];
    let check = view! { <p><a class="button" href=CHECK_PATH><Icon name="scales" />{fairness::check_a_file(lang)}</a></p> };
    vec![grid(cards), check.into_any()]
}

fn bonuses(rules: &'static Rules) -> Vec<AnyView> {
    let lang = lang();
    let group = |title: &'static str, at_close: bool| {
        let bonuses = Bonus::ALL.into_iter().filter(|bonus| bonus.counts_at_close() == at_close);
        let cards =
            bonuses.map(|it| card(it.symbol(), it.name(lang), it.rule(lang, rules))).collect();
        view! { <h3>{title}</h3>{grid(cards)} }.into_any()
    };
    vec![
        note(t::bonuses_intro(lang).into()),
        group(t::at_answer(lang), false),
        group(t::at_close(lang), true),
        pair(tables::boost(rules), tables::order(rules)),
    ]
}

fn illustrated<const N: usize>(icons: [&'static str; N], rules: [Trait; N]) -> AnyView {
    grid(icons.into_iter().zip(rules).map(|(icon, it)| card(icon, it.name, it.rule)).collect())
}

fn kit_card(kit: Kit, rules: &Rules) -> AnyView {
    let lang = lang();
    let traits = kit.traits(lang, rules);
    view! {
        <li class="card kit-rules" data-kit=kit.symbol()>
            <header>
                <span class="orb"><Icon name=kit.symbol() /></span>
                <div><h3>{kit.name(lang)}</h3><small>{kit.motto(lang)}</small></div>
            </header>
            <TraitList traits />
        </li>
    }
    .into_any()
}
