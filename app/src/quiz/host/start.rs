//! The button that starts a game, and what a host can do if the quiz has been spoilt meanwhile.

use leptos::prelude::*;
use stihia_shared::quiz::text::{hosting as t, screens};
use stihia_shared::refusal::ErrorCode;

use crate::browser::Erase;
use crate::components::sheet;
use crate::quiz::client::GameClient;
use crate::quiz::parts::{HostAction, Waiting};
use crate::{api, lang};

pub fn start_button(client: GameClient) -> impl IntoView {
    let (lang, anyone, fault) =
        (lang(), client.watch(|state| state.player_count > 0), RwSignal::new(None));
    let start = move || {
        client.act(move |game| async move {
            match api::start(game.clone(), None).await {
                Err(failure) if failure.0.code == ErrorCode::Invalid => {
                    fault.try_set(Some(failure.text()));
                    api::state(game).await
                }
                started => started,
            }
        });
    };
    let button = move || match anyone.get() {
        true => view! { <HostAction label=screens::start(lang) on_press=start /> }.erase(),
        false => view! { <Waiting text=screens::waiting_for_players(lang) /> }.erase(),
    };
    let explain =
        move |text| sheet(t::cannot_start(lang), move || fault.set(None), remedies(client, text));
    (button, move || fault.get().map(explain))
}

fn remedies(client: GameClient, fault: String) -> AnyView {
    let (lang, invitation) = (lang(), client.follow(|| (), api::invite));
    let edit = move || {
        let id = invitation.get()?.quiz_id?;
        Some(
            view! { <a class="button primary" href=format!("/my/quiz/{id}")>{t::edit_quiz(lang)}</a> },
        )
    };
    view! {
        <p role="alert">{fault}</p>
        {edit}
        <button class="button" on:click=move |_| client.act(|game| api::start(game, Some(true)))>{t::start_as_opened(lang)}</button>
    }
    .erase()
}
