//! Who is here.

use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::RosterEntry;
use stihia_shared::text::numbers::PLAYERS;

use super::{KitOrb, PersonName};
use crate::api::following;
use crate::browser::Erase;
use crate::components::Icon;
use crate::quiz::client::GameClient;
use crate::{api, lang};

/// As many names as a lobby shows.
const SHOWN: usize = 48;

#[component]
pub fn Roster(client: GameClient) -> impl IntoView {
    let (lang, count) = (lang(), client.watch(|state| state.player_count));
    // In a crowd players do not follow the names, or every arrival would cost a list for each.
    let follows = client.watch(|state| state.me.is_none() || state.player_count <= SHOWN);
    let changes = client.watch(move |state| follows.get().then(|| (state.seq, state.me.clone())));
    let newest = move |game| async move {
        let names =
            api::roster(game, None, Some(count.get_untracked().saturating_sub(SHOWN)), Some(SHOWN));
        if follows.get_untracked() { names.await } else { following::once(Box::pin(names)).await }
    };
    let page = client.follow(move || changes.with(|_| ()), newest);
    let entries = move || page.get().unwrap_or_default().items.into_iter().rev();
    let chip = move |RosterEntry { person, confirmed }| {
        view! {
            <li class="chip" class:confirmed=confirmed>
                <KitOrb kit=person.kit() />
                <PersonName person />
                {confirmed.then(|| view! { <span role="img" aria-label=t::ready(lang)><Icon name="check" /></span> })}
            </li>
        }
    };
    let key = |entry: &RosterEntry| {
        (entry.person.id, entry.person.label(), entry.person.element, entry.confirmed)
    };
    let note = move || match count.get() {
        0 => Some(t::nobody_yet(lang).into()),
        1..=SHOWN => None,
        count => Some(t::and_more(lang, count - SHOWN)),
    };
    view! {
        <section class="card roster">
            <header>
                <h2>{t::who_is_here(lang)}</h2>
                <span class="pill">{move || PLAYERS.count(lang, count.get())}</span>
            </header>
            <ul class="chips" tabindex="0" aria-label=t::who_is_here(lang)><For each=entries key=key children=chip /></ul>
            {move || note().map(|note| view! { <p class="muted">{note}</p> })}
        </section>
    }
    .erase()
}
