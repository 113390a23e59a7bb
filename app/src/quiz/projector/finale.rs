//! The end on the big screen: the podium alone until its winner is named, and then the rest.

use leptos::prelude::*;
use stihia_shared::quiz::Kit;
use stihia_shared::quiz::game::PODIUM;
use stihia_shared::quiz::text::{screens, show as t};
use stihia_shared::quiz::wire::Results;
use stihia_shared::text::numbers::{PLAYERS, ordinal};

use super::fit::fitted;
use super::race::race;
use super::scenery::realm;
use crate::browser::Erase;
use crate::components::Symbol;
use crate::lang;
use crate::quiz::client::GameClient;
use crate::quiz::parts::{Podium, Prizes, TableRows, podium_rows, tie_rule, titles};

/// The podium, and as many more as fit beside it.
const FINAL_ROWS: usize = 6;
/// How many prizes one column holds, and two, and three.
const PRIZES_IN_COLUMNS: [usize; 3] = [13, 30, 60];

pub fn finale(client: GameClient) -> AnyView {
    let (lang, results) =
        (lang(), client.follow(|| (), move |game| client.results(game, None, None)));
    let hidden = client.watch(|state| state.hidden_places);
    let is_named = Memo::new(move |_| hidden.get() == 0);
    let content = move |results: Results| {
        let rows = podium_rows(client, &results);
        if results.aborted || results.closed_count == 0 {
            let title = if results.aborted {
                screens::aborted(lang)
            } else {
                screens::ended_without_you(lang)
            };
            let rows = Vec::from_iter(rows.into_iter().take(FINAL_ROWS));
            let table = (results.closed_count > 0).then(
                || view! { <section class="card"><TableRows rows closed_count=None /></section> },
            );
            return view! { <div class="stack stopped"><h1>{title}</h1>{table}</div> }.erase();
        }
        let about = format!(
            "{} · {}",
            client.peek(|state| state.title.clone()),
            PLAYERS.count(lang, results.player_count)
        );
        let call = move || {
            let words = match hidden.get() {
                0 => screens::results(lang).into(),
                1 => t::calling_winner(lang).into(),
                place => t::calling_place(lang, ordinal(lang, place)),
            };
            view! { <h1>{words}</h1> }.erase()
        };
        let element = Kit::of(rows.first().and_then(|it| it.person.element), false).symbol();
        view! {
            {move || is_named.get().then(|| view! { <div class="land triumph" data-kit=element>{realm()}</div> })}
            <div class="stack stage">
                <header class="heading">{call}<p class="muted">{about}</p></header>
                <Podium client rows fill=realm />
            </div>
            {move || is_named.get().then(|| untrack(|| aside(client, results.clone())))}
        }
        .erase()
    };
    let screen = fitted(move || (results.with(|_| ()), is_named.with(|_| ())).0);
    view! { <main node_ref=screen class="finale" class:named=is_named>{move || results.get().map(|it| untrack(|| content(it)))}</main> }.erase()
}

fn aside(client: GameClient, mut results: Results) -> AnyView {
    let rows = podium_rows(client, &results);
    // The podium has said who is on it.
    results.winner_rows.retain(|it| it.rank > PODIUM);
    results.teams.retain(|it| it.rank > PODIUM && it.prize_place);
    let prizes = results.winner_rows.len()
        + results.teams.len()
        + usize::from(results.random_winner_row.is_some());
    let has_ties = rows.iter().take(FINAL_ROWS).any(|row| row.tied);
    let rest =
        Vec::from_iter(rows.into_iter().take(FINAL_ROWS).skip(PODIUM).filter(|_| prizes <= 1));
    let columns = PRIZES_IN_COLUMNS
        .iter()
        .position(|&most| prizes <= most)
        .unwrap_or(PRIZES_IN_COLUMNS.len())
        + 1;
    let closed_count =
        Some(results.closed_count).filter(|_| !client.peek(|state| state.settings.teams));
    view! {
        <div class="stack aside" data-columns=columns>
            {(!rest.is_empty()).then(|| view! { <section class="card"><TableRows rows=rest closed_count /></section> })}
            {(prizes > 0).then(|| view! { <Prizes client results /> })}
            {(columns == 1).then(|| titles(client))}
            {has_ties.then(|| view! { <small>{tie_rule(client.rules())}</small> })}
        </div>
        {race(client, false)}
    }
    .erase()
}
