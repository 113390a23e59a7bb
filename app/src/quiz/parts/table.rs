//! The table of standings.

use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::{BRIEFED_LEADERS, TableRow};
use stihia_shared::text::numbers::{number, signed};

use super::person::is_me;
use super::standing::Movement;
use super::{KitOrb, PersonName};
use crate::browser::Erase;
use crate::components::Icon;
use crate::quiz::client::GameClient;
use crate::{api, lang};

/// With `closed_count` the rows are final and show the correct answers. Without it they show what
/// the last question changed, and slide from where they were.
#[component]
pub fn TableRows(rows: Vec<TableRow>, closed_count: Option<usize>) -> impl IntoView {
    let (lang, count) = (lang(), rows.len() as i64);
    let row = move |row: TableRow| {
        let mine = is_me(row.person.id);
        // Until someone has scored, the places are only the order of ids.
        let prize = row.prize_place && (closed_count.is_some() || row.total_points > 0);
        let previous = row.previous_rank.filter(|_| closed_count.is_none());
        let slide = previous.map_or(0, |it| (it as i64 - row.rank as i64).clamp(-count, count));
        let detail = match closed_count {
            Some(closed) => t::correct_count(lang, row.correct, closed),
            None if row.last_points == 0 => String::new(),
            None => signed(lang, row.last_points),
        };
        view! {
            <li class:mine=mine style=("--slide", slide.to_string())>
                <b class="rank">{row.rank}</b>
                <KitOrb kit=row.person.kit() />
                <span class="who">
                    <PersonName person=row.person />
                    <Movement rank=row.rank previous />
                    {prize.then(|| view! { <span class="prize" role="img" aria-label=t::prize_badge(lang)><Icon name="trophy" /></span> })}
                </span>
                <span class="score"><b>{number(lang, row.total_points)}</b><small>{detail}</small></span>
            </li>
        }
    };
    view! { <ol class="table">{rows.into_iter().map(row).collect_view()}</ol> }.erase()
}

/// The top of the table as of the last close.
#[component]
pub fn Leaders(client: GameClient, count: usize) -> impl IntoView {
    let told = Memo::new(move |_| {
        client.briefed(|it| it.leaders().filter(|_| count <= BRIEFED_LEADERS).map(<[_]>::to_vec))
    });
    let closed = client.watch(|state| state.question.as_ref().map(|it| it.status));
    let fetched = client.follow(
        move || (closed.with(|_| ()), told.with(|_| ())).0,
        move |game| async move {
            match told.get_untracked() {
                Some(rows) => Ok(rows),
                None => api::table(game, None, Some(count), None).await.map(|page| page.items),
            }
        },
    );
    let rows = Memo::new(move |_| told.get().or_else(|| fetched.get()));
    view! {
        <section class="card leaders">
            <h2>{t::leaders(lang())}</h2>
            {move || rows.get().map(|rows| view! { <TableRows rows closed_count=None /> })}
        </section>
    }
    .erase()
}
