//! A player's team: choosing one, and how it stands.

use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;
use stihia_shared::account::MAX_NAME_CHARS;
use stihia_shared::quiz::text::teams as t;
use stihia_shared::quiz::wire::{Standings, TeamList, TeamRow};
use stihia_shared::text::numbers::PLAYERS;

use crate::api::following;
use crate::browser::Erase;
use crate::components::{Icon, Submission};
use crate::quiz::client::GameClient;
use crate::quiz::parts::team_card;
use crate::{api, lang};

/// Someone who came by a table's code is only told where they sit.
pub fn team_choice(client: GameClient) -> AnyView {
    let (lang, is_changing) = (lang(), RwSignal::new(false));
    let list = client.follow(move || client.track(), api::team_list);
    let own = Memo::new(move |_| list.get()?.own);
    let seat = Memo::new(move |_| own.get().map(|it| it.team));
    Effect::watch(move || seat.get(), move |_, _, _| is_changing.set(false), false);
    let is_free = move || list.read().as_ref().is_some_and(|it| !it.of_event);
    let seated = move |team: TeamRow| {
        view! {
            <header>
                <div class="stack-tight own-team"><h2 class="eyebrow">{t::own_team(lang)}</h2><b><bdi>{team.name}</bdi></b><small>{PLAYERS.count(lang, team.players)}</small></div>
                <button class="button quiet" hidden=move || !is_free() || is_changing.get() on:click=move |_| is_changing.set(true)>{t::change(lang)}</button>
            </header>
        }
    };
    let table = move |TeamRow { team, name, .. }| {
        let row = move || list.get()?.teams.into_iter().find(|it| it.team == team);
        view! {
            <button class="button" aria-pressed=move || (seat.get() == Some(team)).to_string() on:click=move |_| { is_changing.set(false); client.act(move |game| api::join_team(game, team)) }>
                <bdi>{name}</bdi><small><Icon name="people" />{move || row().map(|it| it.players)}</small>
            </button>
        }
    };
    let tables = move || list.get().map(|TeamList { teams, .. }| teams).unwrap_or_default();
    let is_choosing = Memo::new(move |_| is_free() && (seat.get().is_none() || is_changing.get()));
    let choice = move || {
        view! {
            <h2>{t::choose(lang)}</h2>
            <div class="table-choice"><For each=tables key=|it| (it.team, it.name.clone()) children=table /></div>
            {founding(client)}
            <small>{t::alone_hint(lang)}</small>
        }
    };
    view! {
        <section class="card quiz-teams" hidden=move || seat.get().is_none() && !is_free()>
            {move || own.get().map(seated)}
            {move || is_choosing.get().then(choice)}
        </section>
    }
    .erase()
}

fn founding(client: GameClient) -> AnyView {
    let (lang, input, submission) = (lang(), NodeRef::<Input>::new(), Submission::here());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let added = api::add_team(
            client.id(),
            input.get_untracked().map(|it| it.value()).unwrap_or_default(),
        );
        submission.run(async move { added.await.map(|_| client.refresh()) });
    };
    view! {
        <form class="row" on:submit=submit>
            <input node_ref=input required maxlength=MAX_NAME_CHARS aria-label=t::new_team(lang) placeholder=t::new_team(lang) />
            <button class="button" disabled=submission.busy>{t::found(lang)}</button>
        </form>
        {submission.error_if_any()}
    }
    .erase()
}

/// As of the last close.
pub fn team_standings(client: GameClient) -> AnyView {
    let changes =
        client.watch(|state| (state.correction_count, state.question.as_ref().map(|it| it.status)));
    let fetched = client.follow(
        move || changes.with(|_| ()),
        |game| following::once(Box::pin(api::standings(game))),
    );
    let card = move |it: Standings| team_card(it.teams, it.own_team);
    (move || fetched.get().map(card)).erase()
}
