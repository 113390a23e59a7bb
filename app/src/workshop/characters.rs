//! A player's four characters, and the titles that they have won.

use leptos::prelude::*;
use stihia_shared::quiz::Kit;
use stihia_shared::quiz::character::cost_of;
use stihia_shared::quiz::text::characters as t;
use stihia_shared::quiz::wire::{Character, Characters, WonTitle};
use stihia_shared::text::numbers::number;

use super::frame::{error_line, fetched};
use crate::browser::Erase;
use crate::components::{Icon, Submission, Symbol};
use crate::quiz::parts::title_look;
use crate::{api, lang};

pub fn characters() -> AnyView {
    let (lang, errors) = (lang(), Submission::here());
    let earned = fetched(errors, api::characters);
    let character = move |Character { element, level, to_next, .. }| {
        let (kit, cost) = (Kit::of(Some(element), false), cost_of(level + 1));
        view! {
            <li data-kit=kit.symbol()>
                <span class="orb"><Icon name=kit.symbol() /></span>
                <div class="stack-tight">
                    <b>{format!("{} · {}", kit.name(lang), t::level(lang, level))}</b>
                    <div class="answered"><progress aria-hidden="true" max=cost value={cost - to_next.unwrap_or(0)} /></div>
                    <small>{to_next.map(|it| t::to_next(lang, number(lang, it)))}</small>
                </div>
            </li>
        }
    };
    let title = |(kit, name): (&'static str, &'static str), label: &str, count: usize| {
        view! { <li class="pill" data-kit=kit><Icon name />{format!("{label} ×{count}")}</li> }
    };
    let card = move |Characters { characters, titles, championships }| {
        let champion = (championships > 0)
            .then(|| title(("avatar", "trophy"), t::champion(lang), championships));
        let titles = titles
            .into_iter()
            .map(|WonTitle { kind, count }| title(title_look(kind), kind.name(lang), count));
        view! {
            <section class="card">
                <h2>{t::characters(lang)}</h2>
                <ul class="characters">{characters.into_iter().map(character).collect_view()}</ul>
                <ul class="chips won-titles">{champion}{titles.collect_view()}</ul>
                <small>{t::hint(lang)}</small>
            </section>
        }
    };
    view! { {move || earned.get().map(card)}{error_line(errors)} }.erase()
}
