//! Who won what.

use leptos::prelude::*;
use stihia_shared::quiz::text::{screens as t, show};
use stihia_shared::quiz::wire::{Results, TableRow};
use stihia_shared::text::numbers::ordinal;

use super::{PersonName, as_rows};
use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;
use crate::quiz::client::GameClient;

#[component]
pub fn Prizes(client: GameClient, results: Results) -> impl IntoView {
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
    let teams = as_rows(results.teams, None).into_iter().filter(|it| it.prize_place);
    let undrawn = (results.random_winner_row.is_none() && !client.peek(|state| state.demo)).then(|| {
        view! { <p class="muted">{t::no_random_prize(lang, client.rules().random_prize_share)}</p> }
    });
    view! {
        <section class="card prizes">
            <h2>{t::prizes(lang)}</h2>
            <ul class="table">
                {results.winner_rows.into_iter().chain(teams).map(placed).collect_view()}
                {results.random_winner_row.map(|row| prize("gift", t::random_prize(lang).into(), row))}
            </ul>
            {undrawn}
            {client.peek(|state| state.demo).then(|| view! { <p class="muted">{show::no_prizes_for_bots(lang)}</p> })}
        </section>
    }
    .erase()
}
