//! The lobby on the big screen: the way in, and the room gathering under its elements or at its tables.

use leptos::prelude::*;
use stihia_shared::quiz::text::{programme, screens, show as t, teams};
use stihia_shared::quiz::wire::{Phase, RosterEntry, TeamLink};
use stihia_shared::quiz::{Element, Kit};
use stihia_shared::text::numbers::{PLAYERS, number};

use super::race::watch_elements;
use super::scenery::{kit_name, realm};
use crate::browser::Erase;
use crate::components::Icon;
use crate::quiz::client::GameClient;
use crate::quiz::parts::{InvitationCard, Timer, chip, picture, qr_code, watch_names};
use crate::{api, lang};

/// More than these would be too small to scan across a table.
const SHOWN_CODES: usize = 12;

pub fn gathering(client: GameClient) -> AnyView {
    let (lang, state) = (lang(), client.peek(Clone::clone));
    let counts = client.watch(|state| (state.confirmed_count, state.player_count));
    let is_calling = state.phase == Phase::Checking;
    let heading = match is_calling {
        true => view! {
            <section class="card roll-call">
                <Timer client total_ms=client.rules().check_in_ms />
                <div class="stack-tight">
                    <h2>{t::check_in_on_phones(lang)}</h2>
                    <p class="muted">{move || screens::confirmed_count(lang, counts.get().0, counts.get().1)}</p>
                </div>
            </section>
        }
        .erase(),
        false => view! {
            <header>
                <h2>{move || if counts.get().1 == 0 { screens::nobody_yet(lang).into() } else { PLAYERS.count(lang, counts.get().1) }}</h2>
                {state.has_clips.then(|| view! { <button class="button" on:click=move |_| client.listen(true)><Icon name="sound" />{programme::check_sound(lang)}</button> })}
            </header>
        }
        .erase(),
    };
    let (names, format) =
        (watch_names(client), client.watch(|state| (state.has_teams, state.is_plain())));
    let room = move || match format.get() {
        (true, _) => untrack(|| tables(client)),
        (_, true) => view! { <div class="commons">{crowd(names, |_| true)}</div> }.erase(),
        _ => untrack(|| camps(client, names)),
    };
    view! {
        <main class="gathering" class:calling=is_calling>
            <div class="stack way-in">
                <header>{picture(state.cover)}<h1>{state.title}</h1></header>
                <InvitationCard client />
            </div>
            <div class="stack roster">{heading}{room}</div>
        </main>
    }
    .erase()
}

fn crowd(
    names: Memo<Vec<RosterEntry>>,
    belongs: impl Fn(&RosterEntry) -> bool + Copy + Send + 'static,
) -> AnyView {
    let key = |it: &RosterEntry| (it.person.id, it.person.label(), it.confirmed);
    view! { <ul class="chips"><For each=move || names.get().into_iter().filter(belongs) key=key children=chip /></ul> }.erase()
}

/// Each element's land rises with its share of the room.
fn camps(client: GameClient, names: Memo<Vec<RosterEntry>>) -> AnyView {
    let (lang, scores) = (lang(), watch_elements(client));
    let camp = move |element: Element| {
        let count = Memo::new(move |_| {
            scores.read().iter().find(|it| it.element == element).map_or(0, |it| it.players)
        });
        let power = move || {
            let most = scores.read().iter().map(|it| it.players).max().unwrap_or(0);
            (100 * count.get()).checked_div(most).unwrap_or(0).to_string()
        };
        view! {
            <section class="camp" data-kit=kit_name(element) style=("--power", power)>
                {realm()}
                <header><Icon name=kit_name(element) /><h3>{Kit::of(Some(element), false).name(lang)}</h3><b>{move || number(lang, count.get() as i64)}</b></header>
                {crowd(names, move |it| it.person.element == Some(element))}
            </section>
        }
    };
    view! {
        <div class="camps">{Element::ALL.map(camp)}</div>
        <div class="undecided">{crowd(names, |it| it.person.element.is_none())}</div>
    }
    .erase()
}

fn tables(client: GameClient) -> AnyView {
    let (lang, list) = (lang(), client.follow(move || client.track(), api::team_list));
    let rows = move || list.get().map(|it| it.teams).unwrap_or_default();
    let ids = Memo::new(move |_| Vec::from_iter(rows().into_iter().map(|it| it.team)));
    let links = client.follow(move || ids.with(|_| ()), api::team_links);
    let has_codes = move || {
        ids.read().len() <= SHOWN_CODES && list.read().as_ref().is_some_and(|it| !it.of_event)
    };
    let table = move |team| {
        let row = Memo::new(move |_| rows().into_iter().find(|it| it.team == team));
        let link = Memo::new(move |_| {
            links.get()?.teams.into_iter().find(|it| it.team == team).filter(|_| has_codes())
        });
        let code = move |TeamLink { link, .. }| view! { <div class="qr">{qr_code(link, teams::scan_to_sit(lang))}</div> };
        view! {
            <li class="camp" data-kit=move || row.get().and_then(|it| it.element).map(kit_name)>
                {realm()}
                {move || link.get().map(code)}
                <h3><bdi>{move || row.get().map(|it| it.name)}</bdi></h3>
                <b><Icon name="people" />{move || row.get().map(|it| it.players)}</b>
            </li>
        }
    };
    let size = move || match ids.read().len() {
        ..=3 => "few",
        4..=6 => "some",
        7..=SHOWN_CODES => "many",
        _ => "crowd",
    };
    view! {
        <p class="task" hidden=move || list.read().as_ref().is_none_or(|it| it.of_event || it.teams.is_empty())>
            {move || if has_codes() { teams::scan_your_table(lang) } else { teams::scan_your_card(lang) }}
        </p>
        <ul class="table-codes" data-size=size><For each=move || ids.get() key=|it| *it children=table /></ul>
    }
    .erase()
}
