//! The calculator: the real scoring, run in the browser on terms that the reader chooses.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use stihia_shared::quiz::calculator::{PLAYERS, RIVALS_AT_MS, Scenario, TIME_MS};
use stihia_shared::quiz::content::DEFAULT_POINTS;
use stihia_shared::quiz::rules::Rules;
use stihia_shared::quiz::text::calculator as t;
use stihia_shared::quiz::wire::Breakdown;
use stihia_shared::quiz::{Bonus, Kit, Skill};
use stihia_shared::text::numbers::{POINTS, seconds, signed};

use crate::components::{EffectList, Icon, RuleOpener, RuleSheet, Symbol, use_hydrated};
use crate::lang;

/// Past every kit's cap.
const MAX_STREAK: i64 = 12;
const TIME_STEP_MS: i64 = 100;

#[component]
pub fn Calculator(rules: &'static Rules) -> impl IntoView {
    let (lang, hydrated, scenario) = (lang(), use_hydrated(), RwSignal::new(Scenario::default()));
    RuleOpener::provide();
    let row = Memo::new(move |_| scenario.read().score(rules).ok());
    let breakdown = Signal::derive(move || {
        row.get().map(|it| Breakdown::new(&it.effects, it.kit_loss)).unwrap_or_default()
    });
    let own = Signal::derive(move || scenario.read().kit);
    let boosted =
        Signal::derive(move || scenario.read().bonuses.contains(&Bonus::AllElementsBoost));

    let kit = |kit: Kit| {
        choice(
            scenario,
            kit.symbol(),
            kit.name(lang),
            move |it| it.kit == kit,
            move |it| it.kit = kit,
        )
    };
    let skill = |skill: Option<Skill>| {
        let (icon, name) =
            skill.map_or(("minus", t::no_skill(lang)), |it| (it.symbol(), it.name(lang)));
        choice(scenario, icon, name, move |it| it.skill == skill, move |it| it.skill = skill)
    };
    let bonus = |bonus: Bonus| {
        let toggle = move |it: &mut Scenario| stihia_shared::toggle(&mut it.bonuses, bonus);
        choice(
            scenario,
            bonus.symbol(),
            bonus.name(lang),
            move |it| it.bonuses.contains(&bonus),
            toggle,
        )
    };
    let outcomes = vec![
        choice(scenario, "check", t::correct(lang), |it| it.correct, |it| it.correct ^= true),
        choice(scenario, "lucky", t::good_luck(lang), |it| it.good_luck, |it| it.good_luck ^= true),
        choice(scenario, "cross", t::bad_luck(lang), |it| it.bad_luck, |it| it.bad_luck ^= true),
    ];
    let sliders = [
        slider(
            scenario,
            t::streak(lang),
            (0..=MAX_STREAK, 1),
            |it| it.streak.into(),
            |it, value| it.streak = value as u32,
            |value| value.to_string(),
        ),
        slider(
            scenario,
            t::time(lang),
            (0..=TIME_MS, TIME_STEP_MS),
            |it| it.at_ms,
            |it, value| it.at_ms = value,
            |value| seconds(crate::lang(), value),
        ),
        slider(
            scenario,
            t::players(lang),
            (PLAYERS, 1),
            |it| it.players,
            |it, value| it.players = value,
            |value| value.to_string(),
        ),
    ];
    let intro = t::intro(
        lang,
        POINTS.count(lang, DEFAULT_POINTS),
        seconds(lang, TIME_MS),
        RIVALS_AT_MS.map(|at_ms| seconds(lang, at_ms)).join(", "),
    );
    let controls = vec![
        group(t::element(lang), Kit::ALL.map(kit).into()),
        view! { <div class="sliders">{sliders}</div> }.into_any(),
        group(t::outcome(lang), outcomes),
        group(t::skill(lang), [None].into_iter().chain(Skill::ALL.map(Some)).map(skill).collect()),
        view! { <p class="muted">{move || scenario.read().skill.map(|it| it.rule(lang, rules))}</p> }.into_any(),
        group(t::bonuses(lang), Bonus::ALL.map(bonus).into()),
    ];
    view! {
        <p class="muted">{intro}</p>
        <p class="muted" hidden=move || hydrated.get()>{t::needs_scripts(lang)}</p>
        <div class="calculator" data-kit=move || own.get().symbol()>
            <fieldset class="card" disabled=move || !hydrated.get()>{controls}</fieldset>
            <div class="card sum">
                <header aria-live="polite">
                    <h3>{t::result(lang)}</h3>
                    <b class="points">{move || signed(lang, breakdown.read().points)}</b>
                </header>
                <EffectList breakdown />
                <small>{move || row.get().map(|row| t::next_streak(lang, row.streak))}</small>
            </div>
            <RuleSheet rules own boosted />
        </div>
    }
}

fn group(name: &'static str, choices: Vec<AnyView>) -> AnyView {
    view! { <fieldset><legend>{name}</legend><div class="chips">{choices}</div></fieldset> }
        .into_any()
}

fn choice(
    scenario: RwSignal<Scenario>,
    icon: &'static str,
    name: &'static str,
    is_on: impl Fn(&Scenario) -> bool + Send + 'static,
    press: impl Fn(&mut Scenario) + 'static,
) -> AnyView {
    view! {
        <button class="choice" aria-pressed=move || scenario.with(&is_on).to_string() on:click=move |_| scenario.update(&press)>
            <Icon name=icon />
            {name}
        </button>
    }
    .into_any()
}

fn slider(
    scenario: RwSignal<Scenario>,
    name: &'static str,
    (range, step): (RangeInclusive<i64>, i64),
    get: fn(&Scenario) -> i64,
    set: fn(&mut Scenario, i64),
    show: fn(i64) -> String,
) -> AnyView {
    let shown = move || show(scenario.with(get));
    let slide = move |event| {
        if let Ok(value) = event_target_value(&event).parse() {
            scenario.update(|scenario| set(scenario, value));
        }
    };
    view! {
        <label>
            <span>{name}<b aria-hidden="true">{shown}</b></span>
            <input type="range" min=*range.start() max=*range.end() step=step value=scenario.with_untracked(get) aria-valuetext=shown on:input=slide />
        </label>
    }
    .into_any()
}
