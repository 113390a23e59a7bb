//! The standings of the last round, beside the overall ones.

use leptos::prelude::*;
use stihia_shared::quiz::text::programme as t;
use stihia_shared::quiz::wire::{RoundTable, Standings};

use crate::api::following;
use crate::browser::Erase;
use crate::quiz::client::GameClient;
use crate::quiz::parts::{TableRows, as_rows};
use crate::{api, lang};

pub fn standings(client: GameClient) -> AnyView {
    // A new name or a removal is news to those in front. A crowd need not ask again.
    let (lang, changes) = (
        lang(),
        client.watch(|state| (state.me.is_none().then_some(state.seq), state.correction_count)),
    );
    let fetched = client.follow(
        move || changes.with(|_| ()),
        |game| following::once(Box::pin(api::standings(game))),
    );
    let has_teams = client.peek(|state| state.settings.teams);
    let of_round = move |RoundTable { round, title, rows, teams }, own| {
        let rows = if has_teams { as_rows(teams, own) } else { rows };
        view! {
            <section class="card leaders round-table">
                <header><h2>{t::round_standings(lang, round + 1)}</h2><small>{title}</small></header>
                <TableRows rows closed_count=None />
            </section>
        }
    };
    let both = move |Standings { round, overall, teams, own_team }| {
        let overall = if has_teams { as_rows(teams, own_team) } else { overall };
        view! {
            <div class="standings">
                {round.map(|it| of_round(it, own_team))}
                <section class="card leaders"><header><h2>{t::overall(lang)}</h2></header><TableRows rows=overall closed_count=None /></section>
            </div>
        }
    };
    (move || fetched.get().map(both)).erase()
}
