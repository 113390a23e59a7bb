//! The fight's log, a round at a time.

use leptos::prelude::*;
use stihia_shared::arena::Deed;
use stihia_shared::arena::text::fight as t;
use stihia_shared::arena::wire::{FightView, Log};

use super::Bout;
use crate::arena::api;
use crate::arena::pages::parts::name_of;
use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;

/// It is asked for with every change of the fight, so it needs no polling of its own.
const POLL_MS: u32 = 3_600_000;

pub fn log_card(bout: Bout) -> AnyView {
    view! { <section class="card"><h2>{t::log_title(lang())}</h2>{log(bout)}</section> }.erase()
}

/// It keeps to the latest round until the reader turns back.
pub fn log(bout: Bout) -> AnyView {
    let (lang, wanted, fetched) = (lang(), RwSignal::new(None), RwSignal::new(None::<Log>));
    let course = bout.watch(|view| {
        let health = view.sides.each_ref().map(|side| {
            Vec::from_iter(side.fighters.iter().map(|it| (it.health, it.fate, it.scroll)))
        });
        (view.round, view.stage, view.open, health)
    });
    let fetch = move || async move {
        api::arena_log(bout.id(), wanted.get_untracked()).await.map(|it| fetched.set(Some(it)))
    };
    bout.link.follow(move || (course.with(|_| ()), wanted.track()).0, || POLL_MS, fetch);
    let at =
        Memo::new(move |_| fetched.read().as_ref().map_or((1, 1), |log| (log.round, log.rounds)));
    let turn = move |step: i32| {
        let (round, rounds) = at.get_untracked();
        wanted.set(Some(round.saturating_add_signed(step)).filter(|&round| round < rounds));
    };
    let lines = move || {
        let (deeds, view) = (fetched.get().map(|log| log.deeds), bout.view.read_untracked());
        deeds.into_iter().flatten().rev().map(|deed| line(&view, deed)).collect_view()
    };
    view! {
        <div class="pager" data-repeats>
            <button class="icon-button earlier" aria-label=t::earlier(lang) disabled=move || at.get().0 == 1 on:click=move |_| turn(-1)><Icon name="arrow" /></button>
            <b>{move || t::round(lang, at.get().0)}</b>
            <button class="icon-button" aria-label=t::later(lang) disabled=move || at.get().0 == at.get().1 on:click=move |_| turn(1)><Icon name="arrow" /></button>
        </div>
        <ul class="deeds" tabindex="0" aria-label=t::log_title(lang)>{lines}</ul>
    }
    .erase()
}

fn line(view: &FightView, deed: Deed) -> AnyView {
    let (icon, damage) = match deed {
        Deed::Attacked { .. } | Deed::Intervened { .. } => ("swords", None),
        Deed::Status { open, .. } => (if open { "unlock" } else { "lock" }, None),
        Deed::Healed { .. } => ("potion", None),
        Deed::Summoned { .. } => ("wolf", None),
        Deed::Hit { damage, .. } => ("sword", Some(damage)),
        Deed::Missed { .. } => ("cross", None),
        Deed::Fell { .. } => ("skull", None),
        Deed::Surrendered { .. } => ("flag", None),
    };
    let text = deed
        .wording(lang(), |id| view.fighter(id).map(|it| name_of(&it.person)).unwrap_or_default());
    view! { <li data-deed=icon><Icon name=icon /><span>{text}</span>{damage.map(|it| view! { <b>{format!("−{it}")}</b> })}</li> }.erase()
}
