//! Check-in: each player says that they are here.

use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::Role;

use crate::browser::{Erase, on_key};
use crate::components::Icon;
use crate::quiz::client::GameClient;
use crate::quiz::host;
use crate::quiz::parts::{Roster, Timer};
use crate::quiz::player::{ElementPicker, team_choice};
use crate::{api, lang};

#[component]
pub fn CheckIn(client: GameClient) -> impl IntoView {
    let lang = lang();
    let confirmed = client.watch(|state| state.me.as_ref().map(|me| me.confirmed));
    let counts = client.watch(|state| (state.confirmed_count, state.player_count));
    let hint = move || match confirmed.get() {
        Some(false) => t::check_in_prompt(lang),
        _ => t::check_in_wait(lang),
    };
    let action = move |confirmed: bool| {
        if confirmed {
            view! { <p class="checked-in" role="status"><Icon name="check" />{t::checked_in(lang)}</p> }.erase()
        } else {
            let confirm = move |_| client.act(api::confirm);
            view! { <button class="button primary huge" on:click=confirm>{t::check_in_action(lang)}</button> }.erase()
        }
    };
    on_key(move |key| {
        let asked = key == " " && confirmed.get_untracked() == Some(false);
        asked.then(|| client.act(api::confirm)).is_some()
    });
    // The last chance for someone who has only just come in.
    let undecided = client.peek(|state| {
        !state.is_plain() && state.me.as_ref().is_some_and(|me| me.person.element.is_none())
    });
    let has_teams = client.peek(|state| state.has_teams && state.me.is_some());
    view! {
        <main class="check-in">
            <Timer client total_ms=client.rules().check_in_ms />
            <header class="heading"><h1>{t::check_in_title(lang)}</h1><p class="muted">{hint}</p></header>
            <p class="pill">{move || t::confirmed_count(lang, counts.get().0, counts.get().1)}</p>
            {has_teams.then(|| team_choice(client))}
            {undecided.then(|| view! { <ElementPicker client /> })}
            <Roster client />
        </main>
        {client.peek(|state| state.role == Role::Host).then(|| view! { <footer class="action-bar">{host::check_in_controls(client)}</footer> })}
        {move || confirmed.get().map(|it| view! { <footer class="action-bar">{action(it)}</footer> })}
    }
}
