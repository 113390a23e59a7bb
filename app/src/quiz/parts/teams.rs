//! An event's teams in a quiz: the host's choice of them, and their table.

use leptos::prelude::*;
use stihia_shared::arena::events::text::pages as t;
use stihia_shared::arena::events::wire::EventCard;
use stihia_shared::quiz::teams::TeamTable;
use stihia_shared::quiz::wire::Phase;
use stihia_shared::side_game::SideGame;
use stihia_shared::team::TeamScore;
use stihia_shared::text::numbers::{PLAYERS, number};

use crate::browser::{Erase, Tasks};
use crate::components::{Submission, switch, team_tag};
use crate::quiz::link::Room;
use crate::{api, is_on, lang};

/// Before the end it only counts who has come.
pub fn teams(room: Room) -> AnyView {
    let (lang, over) = (lang(), room.peek(|state| state.phase == Phase::End));
    let players = room.watch(|state| (state.player_count, state.seq));
    let fetched = room.follow(move || players.with(|_| ()), api::teams);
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

/// A switch for each of the host's own events.
pub fn event_switches(room: Room) -> AnyView {
    let (lang, events, chosen) = (lang(), RwSignal::new(Vec::new()), RwSignal::new(None));
    let (game, has_teams) = room.peek(|state| (state.game.clone(), state.has_teams));
    let (tasks, submission) = (Tasks::here(), Submission::here());
    let game = StoredValue::new(game);
    tasks.spawn(async move {
        if has_teams {
            chosen.set(api::teams(game.get_value()).await.ok().map(|table| table.event));
        }
        if is_on(SideGame::Events) {
            events.set(
                api::event_list(Some(true), None, None)
                    .await
                    .map_or_else(|_| Vec::new(), |it| it.events),
            );
        }
    });
    let line = move |EventCard { event, name, .. }| {
        let flip = move || {
            let wanted = Some(event).filter(|&it| chosen.get_untracked() != Some(it));
            let set = api::set_event(game.get_value(), wanted.map(String::from));
            submission.run(async move { set.await.map(|_| chosen.set(wanted)) });
        };
        switch(
            [t::bring(lang, name), t::bring_hint(lang).into()],
            move || chosen.get() == Some(event),
            flip,
        )
    };
    view! {
        {move || events.get().into_iter().map(line).collect_view()}
        <p class="error" role="alert" hidden=move || submission.error.read().is_none()>{submission.error}</p>
    }
    .erase()
}
