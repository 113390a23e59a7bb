//! Teams, in the rows that players stand in.

use leptos::prelude::*;
use stihia_shared::account::UserId;
use stihia_shared::quiz::teams::TeamId;
use stihia_shared::quiz::text::teams as t;
use stihia_shared::quiz::wire::{Person, TableRow, TeamRow};

use super::TableRows;
use crate::browser::Erase;
use crate::{lang, session};

/// The viewer's `own` team is marked as theirs.
pub fn as_rows(teams: Vec<TeamRow>, own: Option<TeamId>) -> Vec<TableRow> {
    let me = session::current().map(|account| account.user.id);
    let row = |TeamRow { team, name, rank, total_points, element, prize_place, .. }| {
        let id = me.filter(|_| own == Some(team)).unwrap_or(UserId(-team.0));
        TableRow {
            person: Person {
                id,
                name,
                namesake: None,
                element,
                level: None,
                avatar: false,
                bot: false,
            },
            rank,
            previous_rank: None,
            total_points,
            correct: 0,
            streak: 0,
            prize_place,
            tied: false,
            last_points: 0,
        }
    };
    teams.into_iter().map(row).collect()
}

pub fn team_card(teams: Vec<TeamRow>, own: Option<TeamId>) -> AnyView {
    view! {
        <section class="card leaders quiz-teams">
            <header><h2>{t::teams(lang())}</h2><small>{t::mean_points(lang())}</small></header>
            <TableRows rows=as_rows(teams, own) closed_count=None />
        </section>
    }
    .erase()
}
