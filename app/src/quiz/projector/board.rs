//! The leaders on the big screen. They first stand as the last question left them, and then move.

use leptos::prelude::*;
use stihia_shared::account::UserId;
use stihia_shared::quiz::Kit;
use stihia_shared::quiz::text::{screens as t, teams};
use stihia_shared::quiz::wire::{BRIEFED_LEADERS, TableRow};
use stihia_shared::text::numbers::{number, signed};

use super::scenery::realm;
use crate::browser::Erase;
use crate::components::Symbol;
use crate::quiz::client::GameClient;
use crate::quiz::parts::{KitOrb, PersonName, as_rows, count_up};
use crate::{api, lang};

/// The rows that the room saw last.
#[derive(Clone, Copy)]
pub struct Board(StoredValue<Vec<TableRow>>);

impl Board {
    pub fn new() -> Self {
        Self(StoredValue::default())
    }

    pub fn view(self, client: GameClient, has_moved: Memo<bool>) -> AnyView {
        let (lang, has_teams) = (lang(), client.peek(|state| state.settings.teams));
        let (before, latest) = (StoredValue::new(self.0.get_value()), self.follow(client));
        let rows = Memo::new(move |_| {
            latest.get().filter(|_| has_moved.get()).unwrap_or_else(|| before.get_value())
        });
        // Those who come or go are on the board all along, below its edge, so that they can slide.
        let ids = move || {
            let mut ids = Vec::from_iter(
                before
                    .get_value()
                    .into_iter()
                    .chain(latest.get().unwrap_or_default())
                    .map(|it| it.person.id),
            );
            ids.sort_unstable();
            ids.dedup();
            ids
        };
        let children = move |id| {
            let find = move |rows: Vec<TableRow>| rows.into_iter().find(|it| it.person.id == id);
            row(
                id,
                find(before.get_value()),
                Memo::new(move |_| latest.get().and_then(find)),
                rows,
                has_moved,
            )
        };
        view! {
            <section class="leaders big-board" class:moved=has_moved>
                <h2>{if has_teams { teams::teams(lang) } else { t::leaders(lang) }}</h2>
                <ol><For each=ids key=|id| *id children /></ol>
            </section>
        }
        .erase()
    }

    /// The leaders as they stand, which the next question's board starts from.
    pub fn follow(self, client: GameClient) -> Memo<Option<Vec<TableRow>>> {
        let has_teams = client.peek(|state| state.settings.teams);
        let table = client.follow(
            move || client.track(),
            |game| api::table(game, None, Some(BRIEFED_LEADERS), None),
        );
        let latest = Memo::new(move |_| {
            table.get().map(|it| if has_teams { as_rows(it.teams, None) } else { it.items })
        });
        Effect::new(move || latest.get().into_iter().for_each(|rows| self.0.set_value(rows)));
        latest
    }
}

fn row(
    id: UserId,
    before: Option<TableRow>,
    latest: Memo<Option<TableRow>>,
    rows: Memo<Vec<TableRow>>,
    has_moved: Memo<bool>,
) -> AnyView {
    let lang = lang();
    let place = Memo::new(move |_| rows.read().iter().position(|it| it.person.id == id));
    let (old_rank, old_total) =
        (before.as_ref().map(|it| it.rank), before.as_ref().map(|it| it.total_points));
    let shown = Memo::new(move |_| latest.get().or_else(|| before.clone()));
    let person = Memo::new(move |_| shown.get().map(|it| it.person));
    // A team's row does not say what the last question gave it.
    let gain = Memo::new(move |_| {
        latest.get().map_or(0, |it| old_total.map_or(it.last_points, |old| it.total_points - old))
    });
    let total = move || {
        shown.get().map_or(0, |it| it.total_points - if has_moved.get() { 0 } else { gain.get() })
    };
    let total = count_up(untrack(total), total);
    let is_rising = move || {
        has_moved.get() && latest.get().is_some_and(|it| old_rank.is_none_or(|old| it.rank < old))
    };
    view! {
        <li
            data-kit=move || person.get().map(|it| Kit::of(it.element, false).symbol())
            class:rising=is_rising
            class:first=move || place.get() == Some(0)
            aria-hidden=move || place.get().is_none().then_some("true")
            style=("--place", move || place.get().unwrap_or(BRIEFED_LEADERS).to_string())
        >
            {realm()}
            <b class="rank">{move || place.get().map(|it| it + 1)}</b>
            {move || person.get().map(|person| view! { <KitOrb kit=person.kit() /><PersonName person /> })}
            <span class="score"><b>{move || number(lang, total.get())}</b><small>{move || (has_moved.get() && gain.get() != 0).then(|| signed(lang, gain.get()))}</small></span>
        </li>
    }
    .erase()
}
