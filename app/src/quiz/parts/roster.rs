//! Who is here.

use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::{RosterEntry, SMALL_ROOM, State};
use stihia_shared::text::numbers::PLAYERS;

use super::{KitOrb, PersonName};
use crate::browser::Erase;
use crate::components::Icon;
use crate::quiz::client::GameClient;
use crate::{api, lang};

/// The players who came last, the newest first.
pub fn watch_names(client: GameClient) -> Memo<Vec<RosterEntry>> {
    let count = client.watch(|state| state.player_count);
    // The socket tells a crowd only a few names. The screens in front follow more of them.
    let asks = client
        .watch(move |state| client.is_polling.get() || (state.me.is_none() && state.is_crowded()));
    let changes = client.watch(|state| (state.seq, state.me.clone()));
    let newest = move |game| async move {
        if !asks.get_untracked() {
            return Ok(None);
        }
        let offset = count.get_untracked().saturating_sub(SMALL_ROOM);
        api::roster(game, None, Some(offset), Some(SMALL_ROOM), None).await.map(|it| Some(it.items))
    };
    let fetched = client.follow(move || _ = asks.get().then(|| changes.with(|_| ())), newest);
    Memo::new(move |_| {
        let names =
            fetched.get().flatten().unwrap_or_else(|| client.briefed(|it| it.names().to_vec()));
        names.into_iter().rev().collect()
    })
}

pub fn chip(RosterEntry { person, confirmed, .. }: RosterEntry) -> AnyView {
    view! {
        <li class="chip" class:confirmed=confirmed>
            <KitOrb kit=person.kit() />
            <PersonName person />
            {confirmed.then(|| view! { <span role="img" aria-label=t::ready(lang())><Icon name="check" /></span> })}
        </li>
    }
    .erase()
}

#[component]
pub fn Roster(client: GameClient) -> impl IntoView {
    let (lang, count) = (lang(), client.watch(|state| state.player_count));
    let (names, is_crowded) = (watch_names(client), client.watch(State::is_crowded));
    let entries = move || names.get();
    let key = |entry: &RosterEntry| {
        (entry.person.id, entry.person.label(), entry.person.element, entry.confirmed)
    };
    let others = move || {
        let (count, named) = (count.get(), names.read().len());
        (is_crowded.get() && (1..count).contains(&named))
            .then(|| view! { <li class="muted">{t::and_more(lang, count - named)}</li> })
    };
    view! {
        <section class="card roster">
            <header>
                <h2>{t::who_is_here(lang)}</h2>
                <span class="pill">{move || PLAYERS.count(lang, count.get())}</span>
            </header>
            <ul class="chips" tabindex="0" aria-label=t::who_is_here(lang)><For each=entries key=key children=chip />{others}</ul>
            {move || (count.get() == 0).then(|| view! { <p class="muted">{t::nobody_yet(lang)}</p> })}
        </section>
    }
    .erase()
}
