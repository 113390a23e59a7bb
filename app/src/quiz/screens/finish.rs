//! The end: the podium, the prizes and the table.

use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::{Results, Role, TableRow};
use stihia_shared::text::numbers::{PLAYERS, QUESTIONS, ordinal};
use stihia_shared::text::site;

use super::history::History;
use crate::components::{Icon, Loading};
use crate::quiz::link::Room;
use crate::quiz::parts::{Pager, PersonName, Podium, Standing, TableRows};
use crate::{api, lang};

const PAGE_SIZE: usize = 20;

#[component]
pub fn Finish(room: Room) -> impl IntoView {
    let (lang, state, pager) = (lang(), room.peek(Clone::clone), Pager::new(PAGE_SIZE));
    let page = room.follow(
        move || pager.offset.track(),
        move |game| {
            let (offset, limit) = pager.window();
            api::results(game, offset, limit)
        },
    );
    // The first page holds the podium, which must not rise again when the table is paged.
    let first =
        Memo::new(move |first: Option<&Option<Results>>| first.cloned().flatten().or(page.get()));
    let (role, title) = (state.role, state.title);

    let content = move |results: Results| {
        let (players, closed) = (results.player_count, results.closed_count);
        let played = closed > 0 && players > 0;
        let about = format!(
            "{title} · {} · {}",
            PLAYERS.count(lang, players),
            QUESTIONS.count(lang, closed)
        );
        let rank = Memo::new(move |_| room.rank.get());
        let standing = move || rank.get().map(|rank| view! { <Standing rank players over=true /> });
        let rows = move || {
            page.get().map(|it| view! { <TableRows rows=it.standings closed_count=Some(closed) /> })
        };
        let columns = view! {
            <div class="columns">
                <div class="stack">
                    {standing}
                    {(!results.aborted).then(|| view! { <Prizes room results=results.clone() /> })}
                    {(role == Role::Player).then(|| view! { <History room /> })}
                </div>
                <section class="card final-table">
                    <h2>{t::table(lang)}</h2>
                    {rows}
                    {pager.controls(move || players)}
                </section>
            </div>
        };
        view! {
            <header class="heading">
                <h1>{if results.aborted { t::aborted(lang) } else { t::results(lang) }}</h1>
                <p class="muted">{about}</p>
                {results.aborted.then(|| view! { <p>{t::aborted_hint(lang)}</p> })}
            </header>
            {(played && !results.aborted).then(|| view! { <Podium standings=results.standings /> })}
            {played.then_some(columns)}
            <a class="button" class:primary=role == Role::Host href="/">
                {if role == Role::Host { t::new_game(lang) } else { site::home(lang) }}
            </a>
        }
        .into_any()
    };
    view! {
        <main class="finish">
            {move || first.get().map_or_else(|| view! { <Loading /> }.into_any(), &content)}
        </main>
    }
}

#[component]
fn Prizes(room: Room, results: Results) -> impl IntoView {
    let lang = lang();
    let prize = |icon: &'static str, label: String, row: TableRow| {
        view! {
            <li>
                <span class="who"><PersonName person=row.person /></span>
                <span class="pill gold"><Icon name=icon />{label}</span>
            </li>
        }
    };
    let placed = |row: TableRow| prize("trophy", t::place(lang, ordinal(lang, row.rank)), row);
    let undrawn = results.random_winner_row.is_none().then(|| {
        view! { <p class="muted">{t::no_random_prize(lang, room.rules().random_prize_share)}</p> }
    });
    view! {
        <section class="card prizes">
            <h2>{t::prizes(lang)}</h2>
            <ul class="table">
                {results.winner_rows.into_iter().map(placed).collect_view()}
                {results.random_winner_row.map(|row| prize("gift", t::random_prize(lang).into(), row))}
            </ul>
            {undrawn}
        </section>
    }
    .into_any()
}
