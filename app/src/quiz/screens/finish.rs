//! The end: the podium, the prizes and the table.

use leptos::prelude::*;
use stihia_shared::club::text::pages::season_table;
use stihia_shared::quiz::text::{screens as t, show};
use stihia_shared::quiz::wire::BRIEFED_RESULTS;
use stihia_shared::quiz::wire::{Results, Role, TeamRow};
use stihia_shared::text::numbers::{PLAYERS, QUESTIONS};
use stihia_shared::text::site;

use super::ceremony::ceremony_bar;
use crate::api::following;
use crate::browser::{Erase, Tasks};
use crate::components::{Icon, Loading, Submission};
use crate::paths::game_path;
use crate::quiz::client::GameClient;
use crate::quiz::host;
use crate::quiz::parts::{
    Pager, Podium, Prizes, Standing, TableRows, check_link, correction_list, podium_rows,
    team_card, tie_rule, titles, watch_emblem,
};
use crate::quiz::player::my_answers;
use crate::{api, lang};

pub fn finish(client: GameClient) -> impl IntoView {
    let (lang, state, pager) = (lang(), client.peek(Clone::clone), Pager::new(BRIEFED_RESULTS));
    let page = client.follow(
        move || pager.offset.track(),
        move |game| {
            let (offset, limit) = pager.window();
            client.results(game, offset, limit)
        },
    );
    // The first page holds the podium, which must not rise again when the table is paged.
    let first =
        Memo::new(move |first: Option<&Option<Results>>| first.cloned().flatten().or(page.get()));
    let (has_report, hidden) =
        (state.sees_answers() && !state.cohost, client.watch(|state| state.hidden_places));
    let is_named = Memo::new(move |_| hidden.get() == 0);
    let (role, title, is_corrected) = (state.role, state.title, state.correction_count > 0);
    // Whoever is still at the podium goes along. A later visit only offers the way.
    let (tasks, next) =
        (Tasks::here(), client.watch(|state| state.next_game.as_deref().map(game_path)));
    Effect::watch(
        move || next.get(),
        move |path, _, _| path.iter().for_each(|it| tasks.navigate(it, false)),
        false,
    );

    let content = move |results: Results| {
        let (players, closed) = (results.player_count, results.closed_count);
        let played = closed > 0 && players > 0;
        let about = format!(
            "{title} · {} · {}",
            PLAYERS.count(lang, players),
            QUESTIONS.count(lang, closed)
        );
        let rank = Memo::new(move |_| client.rank.get());
        let standing = move || {
            rank.get()
                .map(|rank| view! { <Standing rank players over=true in_team=client.peek(|it| it.settings.teams) rules=client.rules() /> })
        };
        let rows = move || {
            page.get().map(|it| view! { <TableRows rows=it.standings closed_count=Some(closed) /> })
        };
        let has_ties = move || page.read().iter().flat_map(|it| &it.standings).any(|row| row.tied);
        let (aborted, podium) = (results.aborted, podium_rows(client, &results));
        let columns = move || {
            view! {
                <div class="columns">
                    <div class="stack">
                        {(!results.teams.is_empty()).then(|| final_teams(client, results.teams.clone()))}
                        {standing}
                        {(!aborted).then(|| view! { <Prizes client results=results.clone() />{titles(client)} })}
                        {is_corrected.then(|| correction_list(client))}
                        {(role == Role::Player).then(|| view! { <section class="card"><h2>{t::by_question(lang)}</h2>{my_answers(client)}</section> })}
                    </div>
                    <section class="card final-table">
                        <h2>{t::table(lang)}</h2>
                        {rows}
                        <small hidden=move || !has_ties()>{tie_rule(client.rules())}</small>
                        {pager.controls(move || players)}
                    </section>
                </div>
            }
        };
        let rest = move || {
            view! {
                <div class="chips onward">
                    {move || next.get().map(|href| view! { <a class="button primary" href=href>{t::next_game(lang)}</a> })}
                    {has_report.then(|| host::afterwards(client))}
                    {if state.demo { demo_again(client) } else { club_link(client) }}
                </div>
                {played.then(&columns)}
                <a class="button" href="/">{if role == Role::Host { t::new_game(lang) } else { site::home(lang) }}</a>
                {check_link(client)}
            }
        };
        view! {
            <header class="heading">
                <h1>{if aborted { t::aborted(lang) } else { t::results(lang) }}</h1>
                <p class="muted">{about}</p>
                {aborted.then(|| view! { <p>{t::aborted_hint(lang)}</p> })}
            </header>
            {(played && !aborted).then(|| view! { <Podium client rows=podium /> })}
            {move || is_named.get().then(|| untrack(&rest))}
        }
        .erase()
    };
    view! {
        <main class="finish" class:naming=move || !is_named.get()>
            {move || first.get().map_or_else(|| view! { <Loading /> }.erase(), &content)}
        </main>
        {move || Some(hidden.get()).filter(|&place| place > 0).map(|place| ceremony_bar(client, place))}
    }
}

fn club_link(client: GameClient) -> AnyView {
    let emblem = watch_emblem(client);
    let link = |href| view! { <a class="button" href=href><Icon name="chart" />{season_table(lang())}</a> };
    (move || emblem.get().and_then(|it| it.path).map(link)).erase()
}

fn demo_again(client: GameClient) -> AnyView {
    let (lang, submission) = (lang(), Submission::here());
    let (as_host, rules) = client.peek(|it| (it.role == Role::Host, it.rules));
    let start = move |_| {
        submission.go(false, async move {
            let quiz_id = api::invite(client.id()).await?.quiz_id;
            Ok(game_path(&api::start_demo(Some(as_host), quiz_id, Some(rules)).await?.game))
        });
    };
    let label = if as_host { show::demo_host_again(lang) } else { show::demo_again(lang) };
    view! {
        <button class="button primary" on:click=start><Icon name="again" />{label}</button>
        {submission.error_if_any()}
    }
    .erase()
}

/// With the viewer's own team marked, and added if it is further down.
fn final_teams(client: GameClient, teams: Vec<TeamRow>) -> AnyView {
    let list = client.follow(|| (), |game| following::once(Box::pin(api::team_list(game))));
    let card = move || {
        let (own, mut teams) = (list.get().and_then(|it| it.own), teams.clone());
        teams.extend(own.clone().filter(|it| it.rank > teams.len()));
        team_card(teams, own.map(|it| it.team))
    };
    card.erase()
}
