//! What the host sees as it happens: each answer with its points, and the skills played.

use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::{Activation, LiveRow, Outcome};
use stihia_shared::text::numbers::{number, seconds, signed};

use crate::browser::Erase;
use crate::components::{Icon, Symbol};
use crate::quiz::client::GameClient;
use crate::quiz::parts::{KitOrb, OptionMark, OutcomeMark, PersonName};
use crate::{api, lang};

const SHOWN_ACTIVATIONS: usize = 8;

#[component]
pub fn LiveAnswers(rows: Signal<Vec<LiveRow>>) -> impl IntoView {
    let lang = lang();
    let row = move |row: LiveRow| {
        let mark = |option| view! { <OptionMark option /> };
        let answer = match (row.at_ms, row.outcome) {
            (None, None) => view! { <small>{t::thinking(lang)}</small> }.erase(),
            (at_ms, outcome) => view! {
                <small class="time">{at_ms.map(|at_ms| seconds(lang, at_ms))}</small>
                {row.text.map(|text| view! { <bdi>{text}</bdi> })}
                {row.options.into_iter().map(mark).collect_view()}
                {outcome.map(|outcome| view! { <OutcomeMark outcome /> })}
            }
            .erase(),
        };
        let earned = (row.outcome.is_some() && row.points != 0).then(|| signed(lang, row.points));
        view! {
            <li>
                <b class="rank">{row.standing.rank}</b>
                <KitOrb kit=row.standing.person.kit() />
                <span class="who">
                    <PersonName person=row.standing.person />
                    {row.skill.map(|skill| view! { <span role="img" aria-label=skill.name(lang) title=skill.name(lang)><Icon name=skill.symbol() /></span> })}
                </span>
                <span class="live-answer">{answer}</span>
                <span class="score"><b>{number(lang, row.standing.total_points)}</b><small>{earned}</small></span>
            </li>
        }
    };
    let key = |row: &LiveRow| {
        let standing = &row.standing;
        let right = row.outcome.map(|outcome| outcome == Outcome::Right);
        (
            standing.person.id,
            standing.person.label(),
            standing.rank,
            standing.total_points,
            right,
            row.points,
            row.skill,
            (row.text.is_some(), row.at_ms),
        )
    };
    view! { <ol class="table live" tabindex="0" aria-label=t::live_answers(lang)><For each=move || rows.get() key=key children=row /></ol> }.erase()
}

#[component]
pub fn Activations(client: GameClient) -> impl IntoView {
    let lang = lang();
    let watch = move || {
        client.track();
        client.skill_played.track();
    };
    let page = client.follow(watch, |game| api::activations(game, None, Some(SHOWN_ACTIVATIONS)));
    let row = move |Activation { skill, user_name, target_name, .. }| {
        view! {
            <li>
                <span class="pill"><Icon name=skill.symbol() />{skill.name(lang)}</span>
                <bdi>{user_name}</bdi>
                {target_name.map(|name| view! { <Icon name="arrow" /><bdi>{name}</bdi> })}
            </li>
        }
    };
    let note = move || match page.read().as_ref().map_or(0, |page| page.total) {
        0 => Some(t::no_skills_yet(lang).into()),
        1..=SHOWN_ACTIVATIONS => None,
        total => Some(t::and_more(lang, total - SHOWN_ACTIVATIONS)),
    };
    let items = move || page.get().unwrap_or_default().items;
    view! {
        <section class="card activations">
            <h2>{t::skills(lang)}</h2>
            <ul><For each=items key=|it| (it.index, it.user) children=row /></ul>
            {move || note().map(|note| view! { <p class="muted">{note}</p> })}
        </section>
    }
    .erase()
}
