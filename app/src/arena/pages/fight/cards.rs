//! A fighter, and an aura.

use leptos::prelude::*;
use stihia_shared::arena::Fate;
use stihia_shared::arena::text::fight as t;
use stihia_shared::arena::wire::FighterView;

use crate::arena::pages::parts::{faction_orb, meter, person_name};
use crate::browser::Erase;
use crate::components::{Icon, Symbol};
use crate::lang;

/// In percent, and above nothing while it has any.
pub fn health_share(fighter: &FighterView) -> i64 {
    (100 * fighter.health + fighter.stats.health - 1) / fighter.stats.health
}

/// It stays in the page as the fighter changes, so that its bar can drain. `marked` is the target.
pub fn fighter_card(fighter: Memo<FighterView>, marked: Signal<bool>) -> AnyView {
    let (lang, person) = (lang(), fighter.read_untracked().person.clone());
    let taken =
        Memo::new(move |_| fighter.read().last.map(|it| it.taken).filter(|&taken| taken > 0));
    let state = Memo::new(move |_| {
        let fighter = fighter.read();
        let label = fighter.fate.label(lang).or(fighter.waiting.then(|| t::joins_next(lang)));
        (label, fighter.answered, fighter.scroll)
    });
    let badges = move || {
        let (label, answered, scroll) = state.get();
        let badge = |icon, name: &'static str| view! { <span role="img" aria-label=name title=name><Icon name=icon /></span> };
        view! {
            {label}
            {scroll.map(|scroll| badge(scroll.symbol(), scroll.monster(lang)))}
            {answered.then(|| badge("check", t::has_answered(lang)))}
            {marked.get().then(|| badge("target", t::target(lang)))}
        }
    };
    view! {
        <span class="fighter" data-kit=person.faction.symbol() class:out=move || fighter.read().fate != Fate::Standing class:struck=move || taken.get().is_some()>
            <span class="who">{faction_orb(person.faction)}{person_name(&person)}</span>
            {meter(move || health_share(&fighter.read()))}
            <span class="vitals">
                <b>{move || fighter.read().health}</b>
                <small>{move || format!("/ {}", fighter.read().stats.health)}</small>
                {move || taken.get().map(|taken| view! { <b class="wound">{format!("−{taken}")}</b> })}
                <small class="badges">{badges}</small>
            </span>
        </span>
    }
    .erase()
}
