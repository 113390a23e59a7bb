//! The table of a game's teams.

use leptos::prelude::*;
use stihia_shared::quiz::teams::TeamTable;
use stihia_shared::quiz::text::teams as t;
use stihia_shared::quiz::wire::Phase;
use stihia_shared::team::TeamScore;
use stihia_shared::text::numbers::{PLAYERS, number};

use crate::browser::Erase;
use crate::components::team_tag;
use crate::quiz::client::GameClient;
use crate::{api, lang};

/// Before the end it only counts who has come.
pub fn teams(client: GameClient) -> AnyView {
    let (lang, over) = (lang(), client.peek(|state| state.phase == Phase::End));
    let players = client.watch(|state| (state.player_count, state.seq));
    let fetched = client.follow(move || players.with(|_| ()), api::teams);
    let card = move |TeamTable { name, teams, own, .. }| {
        let row = |(team, rank): (TeamScore, usize)| {
            let is_own = own.as_ref() == Some(&team.mark.tag);
            view! {
                <li>
                    {over.then(|| view! { <span class="muted">{rank}</span> })}
                    {team_tag(&team.mark)}
                    <span class="person"><bdi>{team.name}</bdi>{is_own.then(|| view! { <small class="you">{t::your_team(lang)}</small> })}</span>
                    <b>{if over { number(lang, team.score) } else { PLAYERS.count(lang, team.players) }}</b>
                </li>
            }
        };
        let scores = Vec::from_iter(teams.iter().map(|team| team.score));
        let ranks = scores.iter().map(|own| 1 + scores.iter().filter(|other| *other > own).count());
        let rows = teams
            .into_iter()
            .zip(ranks)
            .filter(|(it, _)| !over || it.players > 0)
            .map(row)
            .collect_view();
        view! {
            <section class="card quiz-teams">
                <header><h2>{t::teams(lang)}</h2><small>{if over { t::mean_points(lang).into() } else { name }}</small></header>
                <ol>{rows}</ol>
            </section>
        }
    };
    (move || fetched.get().map(card)).erase()
}
