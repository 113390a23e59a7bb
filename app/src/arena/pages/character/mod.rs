//! The character's page.

mod history;
mod hours;
mod items;
mod questions;

use leptos::prelude::*;
use stihia_shared::arena::Ware;
use stihia_shared::arena::text::{character as t, faction_name, gold};
use stihia_shared::text::numbers::number;

pub use self::questions::questions;
use super::entrance::faction_picker;
use super::link::Link;
use super::parts::{countdown, faction_orb, meter};
use crate::arena::api;
use crate::browser::Erase;
use crate::components::{Icon, LangLink, Submission, sheet};
use crate::lang;

pub fn page(link: Link) -> AnyView {
    view! {
        <div class="columns">
            <div class="stack">{sheet_of(link)}{items::slots(link)}{today(link)}</div>
            <div class="stack">
                {history::past_fights(link)}
                {history::ledger(link)}
                <div class="card menu">
                    <a class="menu-item" href="/arena/questions"><Icon name="bulb" />{t::questions(lang())}</a>
                    {faction_change(link)}
                    {hours::hours(link)}
                    <LangLink class="menu-item" />
                </div>
            </div>
        </div>
    }
    .erase()
}

fn figure((icon, name, value): (&'static str, &'static str, String)) -> AnyView {
    view! { <li><span><Icon name=icon /><b>{value}</b></span><small>{name}</small></li> }.erase()
}

fn sheet_of(link: Link) -> AnyView {
    let (lang, who) = (lang(), link.watch_me(|me| (me.person.clone(), me.experience)));
    let heading = move || {
        let ((person, experience), rules) = (who.get(), link.rules.get_value());
        let [from, to] = [person.level, person.level + 1].map(|level| rules.experience_for(level));
        let (share, progress) = match person.level < rules.max_level {
            true => (100 * (experience - from) / (to - from), t::experience(lang, experience, to)),
            false => (100, t::top_level(lang, experience)),
        };
        view! {
            <header>
                {faction_orb(person.faction)}
                <div class="stack-tight">
                    <h1><bdi>{person.name}</bdi></h1>
                    <b>{format!("{} · {}", faction_name(lang, person.faction), t::level(lang, person.level))}</b>
                </div>
            </header>
            <div class="stack-tight">{meter(move || share)}<small>{progress}</small></div>
        }
    };
    let figures = link.watch_me(move |me| {
        [
            ("heart", t::health(lang), number(lang, me.stats.health)),
            ("sword", t::power(lang), number(lang, me.stats.power)),
            ("claws", t::bloodlust(lang), number(lang, me.bloodlust)),
            ("coin", t::gold(lang), gold(lang, me.gold)),
            ("star", t::points(lang), number(lang, me.points)),
            ("skull", t::kills(lang), format!("{} : {}", me.kills, me.deaths)),
        ]
    });
    view! { <section class="card hero-card">{heading}<ul class="facts">{move || figures.get().map(figure)}</ul></section> }.erase()
}

fn today(link: Link) -> AnyView {
    let (lang, turns_at, earns) =
        (lang(), link.watch_me(|me| me.day_turns_at), link.watch_me(|me| me.earns));
    let left = countdown(link.channel, move || turns_at.get());
    let figures = link.watch_me(move |me| {
        [
            ("lock", Ware::StatusChanges.name(lang), me.status_changes.to_string()),
            ("swords", t::paid_fights(lang), me.paid_fights_left.to_string()),
            ("trophy", t::paid_quizzes(lang), me.paid_quizzes_left.to_string()),
        ]
    });
    view! {
        <section class="card">
            <div class="stack-tight"><h2>{t::today(lang)}</h2><small>{move || t::new_day(lang, left.get())}</small></div>
            <ul class="facts">{move || figures.get().map(figure)}</ul>
            <p class="caution" hidden=earns>{t::guests_earn_nothing(lang)}</p>
        </section>
    }
    .erase()
}

fn faction_change(link: Link) -> AnyView {
    let (lang, open, free_at) =
        (lang(), RwSignal::new(false), link.watch_me(|me| me.faction_free_at));
    let (left, locked) = (
        countdown(link.channel, move || free_at.get()),
        Memo::new(move |_| link.now.get() < free_at.get()),
    );
    let choice = move || {
        let (submission, chosen) =
            (Submission::here(), RwSignal::new(Some(link.peek(|it| it.me.person.faction))));
        let change = move |_| {
            let Some(faction) = chosen.get_untracked() else { return };
            submission.run(async move { api::arena_enter(faction).await.map(|_| open.set(false)) });
        };
        let body = view! {
            {faction_picker(chosen)}
            <p class="error" role="alert">{submission.error}</p>
            <button class="button primary" disabled=submission.busy on:click=change>{t::change_faction(lang)}</button>
        };
        sheet(t::change_faction(lang), move || open.set(false), body)
    };
    view! {
        <button class="menu-item" disabled=locked on:click=move |_| open.set(true)>
            <Icon name="flag" />
            {move || if locked.get() { t::change_faction_in(lang, left.get()) } else { t::change_faction(lang).into() }}
        </button>
        {move || open.get().then(choice)}
    }
    .erase()
}
