//! The podium, which is named from third place to first.

use leptos::prelude::*;
use stihia_shared::quiz::Kit;
use stihia_shared::quiz::game::PODIUM;
use stihia_shared::quiz::text::show as t;
use stihia_shared::quiz::wire::{Results, TableRow};
use stihia_shared::text::numbers::POINTS;

use super::{Confetti, KitOrb, PersonName, as_rows};
use crate::browser::Erase;
use crate::components::Symbol;
use crate::lang;
use crate::quiz::client::GameClient;

/// The teams' rows, if the game was theirs.
pub fn podium_rows(client: GameClient, results: &Results) -> Vec<TableRow> {
    match client.peek(|state| state.settings.teams) {
        true => as_rows(results.teams.clone(), None),
        false => results.standings.clone(),
    }
}

/// `fill` is drawn in the plinth of a place once that is named.
#[component]
pub fn Podium(
    client: GameClient,
    rows: Vec<TableRow>,
    #[prop(optional)] fill: Option<fn() -> AnyView>,
) -> impl IntoView {
    let (lang, hidden) = (lang(), client.watch(|state| state.hidden_places));
    let step = move |row: TableRow| {
        let (rank, element) = (row.rank, Kit::of(row.person.element, false).symbol());
        let is_named = Memo::new(move |_| rank > hidden.get());
        let winner = move || match is_named.get() {
            true => view! {
                <div class="winner">
                    <KitOrb kit=row.person.kit() />
                    <PersonName person=row.person.clone() />
                    <small>{POINTS.count(lang, row.total_points)}</small>
                </div>
            }
            .erase(),
            false => {
                view! { <div class="unnamed" role="img" aria-label=t::hidden_place(lang)>"?"</div> }
                    .erase()
            }
        };
        view! {
            <li data-place=rank class:named=is_named class:called=move || rank == hidden.get() data-kit=move || is_named.get().then_some(element)>
                {winner}
                <div class="plinth">{move || fill.filter(|_| is_named.get()).map(|fill| fill())}<b>{rank}</b></div>
            </li>
        }
    };
    let is_over = Memo::new(move |_| hidden.get() == 0);
    view! {
        <ol class="podium" aria-live="polite">{rows.into_iter().take(PODIUM).map(step).collect_view()}</ol>
        {move || is_over.get().then(Confetti)}
    }
    .erase()
}
