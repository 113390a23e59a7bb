//! The end: the podium, the prizes and the table.

use leptos::prelude::*;
use stihia_shared::quiz::bundled::Bundled;
use stihia_shared::quiz::text::{screens as t, show};
use stihia_shared::quiz::wire::BRIEFED_RESULTS;
use stihia_shared::quiz::wire::{Results, Role};
use stihia_shared::text::numbers::{PLAYERS, QUESTIONS};
use stihia_shared::text::site;

use crate::api::following;
use crate::browser::{Erase, Tasks};
use crate::components::{Icon, Loading, Submission};
use crate::paths::game_path;
use crate::quiz::client::GameClient;
use crate::quiz::host;
use crate::quiz::parts::{
    Pager, Podium, Prizes, RevealedSeed, ScoreList, Standing, TableRows, tie_rule,
};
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
    let has_report = state.sees_answers();
    let (role, title, has_teams) = (state.role, state.title, state.has_teams);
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
                .map(|rank| view! { <Standing rank players over=true rules=client.rules() /> })
        };
        let rows = move || {
            page.get().map(|it| view! { <TableRows rows=it.standings closed_count=Some(closed) /> })
        };
        let has_ties = move || page.read().iter().flat_map(|it| &it.standings).any(|row| row.tied);
        let columns = view! {
            <div class="columns">
                <div class="stack">
                    {standing}
                    {(has_teams && !results.aborted).then(|| host::teams(client))}
                    {(!results.aborted).then(|| view! { <Prizes client results=results.clone() /> })}
                    <RevealedSeed client />
                    {(role == Role::Player).then(|| view! { <History client /> })}
                </div>
                <section class="card final-table">
                    <h2>{t::table(lang)}</h2>
                    {rows}
                    <small hidden=move || !has_ties()>{tie_rule(client.rules())}</small>
                    {pager.controls(move || players)}
                </section>
            </div>
        };
        view! {
            <header class="heading">
                <h1>{if results.aborted { t::aborted(lang) } else { t::results(lang) }}</h1>
                <p class="muted">{about}</p>
                {results.aborted.then(|| view! { <p>{t::aborted_hint(lang)}</p> })}
            </header>
            {(played && !results.aborted).then(|| view! { <Podium standings=results.standings /> })}
            <div class="chips onward">
                {move || next.get().map(|href| view! { <a class="button primary" href=href>{t::next_game(lang)}</a> })}
                {has_report.then(|| host::afterwards(client))}
                {state.demo.then(|| demo_again(client))}
            </div>
            {if played { columns.erase() } else { view! { <RevealedSeed client /> }.erase() }}
            <a class="button" href="/">{if role == Role::Host { t::new_game(lang) } else { site::home(lang) }}</a>
        }
        .erase()
    };
    view! {
        <main class="finish">
            {move || first.get().map_or_else(|| view! { <Loading /> }.erase(), &content)}
        </main>
    }
}

fn demo_again(client: GameClient) -> AnyView {
    let (lang, submission) = (lang(), Submission::here());
    let (as_host, is_night, rules) =
        client.peek(|it| (it.role == Role::Host, it.has_programme, it.rules));
    let start = move |_| {
        let demo = api::start_demo(
            Some(as_host),
            is_night.then(|| Bundled::Night.quiz_id(lang)),
            Some(rules),
        );
        submission.go(false, async move { Ok(game_path(&demo.await?.game)) });
    };
    let label = if as_host { show::demo_host_again(lang) } else { show::demo_again(lang) };
    view! {
        <button class="button primary" on:click=start><Icon name="again" />{label}</button>
        <p class="error" role="alert" hidden=move || submission.error.read().is_none()>{submission.error}</p>
    }
    .erase()
}

#[component]
fn History(client: GameClient) -> impl IntoView {
    let (lang, score) =
        (lang(), client.follow(|| (), |game| following::once(Box::pin(api::my_score(game)))));
    let list = move || {
        score.get().map(|score| view! { <ScoreList score answer_label=t::your_answer(lang) /> })
    };
    view! { <section class="card"><h2>{t::by_question(lang)}</h2>{list}</section> }.erase()
}
