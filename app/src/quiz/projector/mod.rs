//! The big screen: a game for the whole room to watch, opened by a link that can only look.

mod fit;
mod question;
mod sound;

use leptos::prelude::*;
use stihia_shared::quiz::code::grouped_code;
use stihia_shared::quiz::text::{programme, screens, show as t};
use stihia_shared::quiz::wire::{Phase, Results};
use stihia_shared::text::numbers::PLAYERS;
use stihia_shared::text::site;

use self::fit::fitted;
use self::question::big_item;
use self::sound::SoundSwitch;
use super::client::{GameClient, Sound};
use super::programme::playback_if_any;
use super::screens::start_card;
use super::{Entrance, host, shut_out};
use crate::browser::{Erase, Tasks};
use crate::components::{Icon, OfflineBanner, styled};
use crate::quiz::parts::{
    InvitationCard, PauseBanner, Podium, Prizes, Roster, TableRows, Timer, seed_hash_line, tie_rule,
};
use crate::{lang, session};

/// The podium, and as many more as fit beside it.
const FINAL_ROWS: usize = 7;
/// How many prizes one column holds, and two, and three.
const PRIZES_IN_COLUMNS: [usize; 3] = [13, 30, 60];

pub fn projector(game: String, key: &str) -> AnyView {
    session::act_as_screen(key);
    let refused = |_, _| shut_out(t::bad_link(lang()), t::bad_link_hint(lang()).into(), None);
    styled(
        "game",
        view! { <Entrance game stage=|client| view! { <Show client /> }.erase() refused /> }
            .erase(),
    )
}

#[component]
fn Show(client: GameClient) -> impl IntoView {
    client.sound.set(Sound::On);
    let (lang, phase, step) = (lang(), client.watch(|state| state.phase), client.watch_step());
    let screen = move || match (step.with(|_| phase.get()), client.watch_question()) {
        (Phase::Waiting | Phase::Checking, _) => view! { <Gathering client /> }.erase(),
        (Phase::End, _) => view! { <Finale client /> }.erase(),
        (_, None) => start_card(client).erase(),
        (_, Some(question)) => untrack(|| big_item(client, question)),
    };
    let code = client.watch(|state| {
        matches!(state.phase, Phase::Start | Phase::Game).then(|| grouped_code(&state.code))
    });
    let (tasks, next) = (Tasks::here(), client.watch(|state| state.next_game.clone()));
    Effect::new(move || {
        if let (Some(next), Ok(path)) = (next.get(), window().location().pathname()) {
            tasks.navigate(&path.replace(&client.id(), &next), true);
        }
    });
    let full_screen = |_| match document().fullscreen_element() {
        Some(_) => document().exit_fullscreen(),
        None => drop(document().document_element().map(|page| page.request_fullscreen())),
    };
    view! {
        <div class="game projector">
            <header class="top-bar">
                <span class="brand"><Icon name="elements" />{site::brand(lang)}</span>
                <span class="spacer" />
                {move || code.get().map(|code| view! { <b class="pill">{site::code_label(lang)}" "{code}</b> })}
                <SoundSwitch client />
                <button class="icon-button" aria-label=t::full_screen(lang) on:click=full_screen><Icon name="expand" /></button>
            </header>
            {screen}
            {playback_if_any(client)}
            <PauseBanner client />
            <OfflineBanner offline=client.offline />
        </div>
    }
}

#[component]
fn Gathering(client: GameClient) -> impl IntoView {
    let (lang, state) = (lang(), client.peek(Clone::clone));
    let rules = client.watch(|state| state.numbers().name);
    let counts = client.watch(|state| (state.confirmed_count, state.player_count));
    let check_in = (state.phase == Phase::Checking).then(|| {
        view! {
            <section class="card roll-call">
                <Timer client total_ms=client.rules().check_in_ms />
                <div class="stack-tight">
                    <h2>{t::check_in_on_phones(lang)}</h2>
                    <p class="muted">{move || screens::confirmed_count(lang, counts.get().0, counts.get().1)}</p>
                </div>
            </section>
        }
    });
    view! {
        <main class="gathering" class:calling=state.phase == Phase::Checking>
            <h1>{state.title}</h1>
            <InvitationCard client />
            <div class="stack">
                {check_in}
                <Roster client />
                {state.has_clips.then(|| view! { <button class="button" on:click=move |_| client.listen(true)><Icon name="sound" />{programme::check_sound(lang)}</button> })}
                <p class="terms">
                    <span><Icon name="scales" />{move || rules.get().title(lang)}</span>
                    <span>{seed_hash_line(&state.seed_hash)}</span>
                </p>
            </div>
        </main>
    }
}

#[component]
fn Finale(client: GameClient) -> impl IntoView {
    let (lang, results) =
        (lang(), client.follow(|| (), move |game| client.results(game, None, Some(FINAL_ROWS))));
    let content = move |results: Results| {
        if results.aborted {
            return view! { <h1 class="stopped">{screens::aborted(lang)}</h1> }.erase();
        }
        if results.closed_count == 0 {
            return view! { <h1 class="stopped">{screens::ended_without_you(lang)}</h1> }.erase();
        }
        let about = format!(
            "{} · {}",
            client.peek(|state| state.title.clone()),
            PLAYERS.count(lang, results.player_count)
        );
        let (podium, closed_count) = (results.standings.clone(), Some(results.closed_count));
        // The teams take the place of the rest of the table.
        let has_teams = client.peek(|state| state.has_teams);
        let prizes = results.winner_rows.len() + usize::from(results.random_winner_row.is_some());
        let spare_rows = if has_teams { 0 } else { (FINAL_ROWS + 1).saturating_sub(prizes) };
        let rest = Vec::from_iter(results.standings.iter().skip(3).take(spare_rows).cloned());
        let has_ties = results.standings.iter().any(|row| row.tied);
        let columns = PRIZES_IN_COLUMNS
            .iter()
            .position(|&most| prizes <= most)
            .unwrap_or(PRIZES_IN_COLUMNS.len())
            + 1;
        view! {
            <div class="stack">
                <header class="heading"><h1>{screens::results(lang)}</h1><p class="muted">{about}</p></header>
                <Podium standings=podium />
            </div>
            <div class="stack aside" data-columns=columns>
                {has_teams.then(|| host::teams(client))}
                <Prizes client results />
                {(!rest.is_empty()).then(|| view! { <section class="card"><TableRows rows=rest closed_count /></section> })}
                {has_ties.then(|| view! { <small>{tie_rule(client.rules())}</small> })}
            </div>
        }
        .erase()
    };
    let screen = fitted(move || results.with(|_| ()));
    view! { <main node_ref=screen class="finale">{move || results.get().map(content)}</main> }
}
