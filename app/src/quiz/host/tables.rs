//! The host's list of the room's tables.

use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;
use stihia_shared::account::MAX_NAME_CHARS;
use stihia_shared::quiz::teams::TeamId;
use stihia_shared::quiz::text::{hosting, teams as t};
use stihia_shared::quiz::wire::{TeamList, TeamRow};
use stihia_shared::text::numbers::PLAYERS;

use crate::browser::Erase;
use crate::components::{Confirmation, Icon};
use crate::quiz::client::GameClient;
use crate::{api, lang};

pub fn tables(client: GameClient) -> AnyView {
    let (lang, confirmation) = (lang(), Confirmation::here());
    let list = client.follow(move || client.track(), api::team_list);
    let teams = move || list.get().map(|it| it.teams).unwrap_or_default();
    let is_own = move || list.read().as_ref().is_some_and(|it| !it.of_event);
    let is_gathering = client.peek(|state| state.phase.is_gathering());
    // Quick taps build on each other, and not on a list that is still on its way.
    let added = StoredValue::new(0);
    let add = move |_| {
        let taken = Vec::from_iter(untrack(teams).into_iter().map(|it| it.name));
        let free = (added.get_value() + 1..).find(|&it| !taken.contains(&t::table(lang, it)));
        let number = free.unwrap_or_default();
        added.set_value(number);
        client.act(move |game| async move {
            api::add_team(game.clone(), t::table(lang, number)).await?;
            api::state(game).await
        });
    };
    let unseated = Memo::new(move |_| list.read().as_ref().map_or(0, |it| it.unseated));
    let has_players = client.watch(|state| state.player_count > 0);
    let deal = move |_| match unseated.get_untracked() {
        0 => confirmation.ask(t::deal_warning(lang).into(), t::deal_again(lang), move || {
            client.act(|game| api::deal_teams(game, Some(true)))
        }),
        _ => client.act(|game| api::deal_teams(game, None)),
    };
    view! {
        <section class="card quiz-teams">
            <h2>{t::teams(lang)}</h2>
            <p class="muted" hidden=move || !is_own() || !teams().is_empty()>{t::no_tables(lang)}</p>
            <ul class="table tables"><For each=teams key=|it| (it.team, it.name.clone()) children=move |it| row(client, list, it) /></ul>
            <small hidden=move || unseated.get() == 0 || !is_own() || !is_gathering>{move || t::unseated(lang, unseated.get())}</small>
            <div class="chips" hidden=move || !is_own()>
                <button class="button" data-repeats on:click=add><Icon name="plus" />{t::add_table(lang)}</button>
                <a class="button" hidden=move || teams().is_empty() href=format!("/my/tables/{}", client.id())><Icon name="qr" />{t::print_codes(lang)}</a>
                <button class="button" hidden=move || !is_gathering || !has_players.get() || teams().len() < 2 on:click=deal>
                    {move || if unseated.get() == 0 { t::deal_again(lang) } else { t::deal(lang) }}
                </button>
            </div>
            {confirmation.view()}
        </section>
    }
    .erase()
}

fn row(
    client: GameClient,
    list: ReadSignal<Option<TeamList>>,
    TeamRow { team, name, .. }: TeamRow,
) -> AnyView {
    let (lang, is_editing) = (lang(), RwSignal::new(false));
    let players = move || {
        list.get()?
            .teams
            .into_iter()
            .find(|it| it.team == team)
            .map(|it| PLAYERS.count(lang, it.players))
    };
    let of_event = move || list.read().as_ref().is_some_and(|it| it.of_event);
    let content = move || {
        match is_editing.get() {
        true => editor(client, team, name.clone(), is_editing),
        false => view! {
            <b class="who person"><bdi>{name.clone()}</bdi></b>
            <small>{players}</small>
            <button class="icon-button" hidden=of_event aria-label=t::edit(lang, &name) on:click=move |_| is_editing.set(true)><Icon name="pencil" /></button>
        }
        .erase(),
    }
    };
    view! { <li>{content}</li> }.erase()
}

fn editor(client: GameClient, team: TeamId, name: String, is_editing: RwSignal<bool>) -> AnyView {
    let (lang, input) = (lang(), NodeRef::<Input>::new());
    input.on_load(|input| drop(input.focus().map(|()| input.select())));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let name = input.get_untracked().map(|it| it.value()).unwrap_or_default();
        client.act(move |game| api::rename_team(game, team, name.clone()));
        is_editing.set(false);
    };
    view! {
        <form class="row who" on:submit=submit>
            <input node_ref=input value=name required maxlength=MAX_NAME_CHARS aria-label=t::name(lang) />
            <button class="button primary">{hosting::save(lang)}</button>
            <button type="button" class="icon-button" hidden=client.peek(|state| !state.phase.is_gathering()) aria-label=t::remove(lang) on:click=move |_| client.act(move |game| api::remove_team(game, team))><Icon name="trash" /></button>
        </form>
    }
    .erase()
}
