//! What a check found, and what it cannot find.

use leptos::prelude::*;
use stihia_shared::quiz::record::{Line, Record};
use stihia_shared::quiz::text::{fairness, record as t};
use stihia_shared::quiz::wire::Outcome;
use stihia_shared::text::numbers::{seconds, signed};

use super::Checked;
use crate::browser::Erase;
use crate::components::Icon;
use crate::quiz::parts::{OutcomeMark, spaced_hex};
use crate::{lang, session};

pub fn verdict(
    Checked { record, differences, seen, matches_table }: &Checked,
    actions: AnyView,
) -> AnyView {
    let lang = lang();
    let (mark, title, hint) = match differences.len() {
        0 => ("check", t::agrees(lang).into(), t::agrees_hint(lang)),
        count => ("cross", t::disagrees(lang, count), t::disagrees_hint(lang)),
    };
    let hash_note = match seen {
        None => Some(note("eye", t::hash_unseen(lang).into())),
        Some(seen) if *seen == record.seed_hash => Some(note("check", t::hash_seen(lang).into())),
        Some(_) => None,
    };
    let table_note = match matches_table {
        None => Some(note("eye", t::table_not_compared(lang).into())),
        Some(matches) => matches.then(|| note("check", t::table_compared(lang).into())),
    };
    let notes = Vec::from_iter(record.remarks(lang).into_iter().map(|it| note("bulb", it)));
    let found = Vec::from_iter(
        record.tell(lang, differences).into_iter().map(|it| view! { <li>{it}</li> }),
    );
    view! {
        <section class="card finding" data-outcome=mark>
            <span class="orb"><Icon name=mark /></span>
            <h2 role="status">{title}</h2>
            <p><bdi>{record.title.clone()}</bdi>" · "{record.outline(lang)}</p>
            <p class="muted">{hint}</p>
            {(!found.is_empty()).then(|| view! { <ul class="differences">{found}</ul> })}
            {actions}
        </section>
        <div class="columns">
            <section class="card">
                <h2>{t::draws(lang)}</h2>
                <dl class="facts">
                    <dt>{t::prize_places(lang)}</dt>
                    <dd>{record.prizes(lang)}</dd>
                    <dt>{t::avatar(lang)}</dt>
                    <dd>{record.name_of(lang, record.avatar)}</dd>
                    <dt>{t::random_prize(lang)}</dt>
                    <dd>{record.name_of(lang, record.random_winner)}</dd>
                    <dt>{fairness::seed(lang)}</dt>
                    <dd>{spaced_hex(&record.seed.reveal())}</dd>
                    <dt>{fairness::seed_hash(lang)}</dt>
                    <dd>{spaced_hex(&record.seed_hash.to_string())}</dd>
                </dl>
                <ul class="remarks">{hash_note}{table_note}{notes}</ul>
            </section>
            {own_answers(record)}
        </div>
    }
    .erase()
}

fn note(icon: &'static str, text: String) -> AnyView {
    view! { <li class="rule-card"><Icon name=icon /><p>{text}</p></li> }.erase()
}

/// The one part of a record that a player knows better than the server.
fn own_answers(record: &Record) -> Option<AnyView> {
    let (lang, me) = (lang(), session::current()?.user.id);
    let row = |(number, line, outcome): (usize, Line, Outcome)| {
        view! {
            <tr>
                <th scope="row"><OutcomeMark outcome />{number}</th>
                <td>{line.at_ms.map_or_else(|| "—".into(), |it| seconds(lang, it))}</td>
                <td>{signed(lang, line.points)}</td>
            </tr>
        }
    };
    let rows = Some(Vec::from_iter(record.lines_of(me).into_iter().map(row)))
        .filter(|rows| !rows.is_empty())?;
    let head = [t::question(lang), t::time(lang), t::points(lang)];
    let card = view! {
        <section class="card own-answers">
            <h2>{t::own_answers(lang)}</h2>
            <p class="muted">{t::own_answers_hint(lang)}</p>
            <table>
                <thead><tr>{head.map(|name| view! { <th scope="col">{name}</th> })}</tr></thead>
                <tbody>{rows}</tbody>
            </table>
        </section>
    };
    Some(card.erase())
}

pub fn limits() -> AnyView {
    let lang = lang();
    let card = |title: &'static str, icon, points: &[&str]| {
        let points = Vec::from_iter(points.iter().map(|&it| note(icon, it.into())));
        view! { <section class="card"><h2>{title}</h2><ul class="remarks">{points}</ul></section> }
    };
    let unproven =
        [t::not_answers(lang), t::not_secrecy(lang), t::not_host(lang), t::not_page(lang)];
    view! {
        <div class="columns">
            {card(t::proves(lang), "check", &[t::proves_sums(lang), t::proves_seed(lang)])}
            {card(t::proves_not(lang), "minus", &unproven)}
        </div>
    }
    .erase()
}
