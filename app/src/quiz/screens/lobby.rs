//! The lobby: players pick an element while the host invites and sets the prizes.

use leptos::prelude::*;
use stihia_shared::quiz::rules::RulesName;
use stihia_shared::quiz::text::{fairness, screens as t, show};
use stihia_shared::quiz::wire::Role;
use stihia_shared::text::numbers::QUESTIONS;

use super::{FairPlay, PrizePlaces};
use crate::browser::Erase;
use crate::lang;
use crate::quiz::client::GameClient;
use crate::quiz::host;
use crate::quiz::parts::{InvitationCard, Roster, Waiting, picture};
use crate::quiz::player::{ElementPicker, WriteAccess, team_choice};
use crate::quiz::programme::sound_check_if_any;

#[component]
pub fn Lobby(client: GameClient) -> impl IntoView {
    let (lang, state) = (lang(), client.peek(Clone::clone));
    let role = state.role;
    let about = format!(
        "{} · {}",
        QUESTIONS.count(lang, state.scored_count),
        t::hosted_by(lang, &state.host_name)
    );
    let chose = client.watch(|state| {
        state.is_plain() || state.me.as_ref().is_some_and(|me| me.person.element.is_some())
    });
    let action = move || match role {
        Role::Host => host::start_button(client),
        _ if state.demo && chose.get() => {
            view! { <Waiting text=show::demo_starting(lang) /> }.erase()
        }
        _ if state.demo => view! { <Waiting text=show::demo_starts_soon(lang) /> }.erase(),
        _ => view! { <Waiting text=t::waiting_for_host(lang) /> }.erase(),
    };
    let invitation = move || view! { <InvitationCard client /> };
    // An element was perhaps chosen for numbers that no longer hold.
    let rules = client.watch(|state| state.numbers().name);
    let tell = move |name: &RulesName| fairness::changed(lang, name.title(lang));
    Effect::watch(
        move || rules.get(),
        move |name, _, _| client.toast.set((role != Role::Host).then(|| tell(name))),
        false,
    );
    let (plays, has_teams) = (role == Role::Player, client.watch(|state| state.has_teams));
    let is_masked = client.watch(|state| state.me.as_ref().is_some_and(|me| me.masked));
    let teams = move || {
        has_teams
            .get()
            .then(|| if role == Role::Host { host::tables(client) } else { team_choice(client) })
    };
    view! {
        <main class="lobby" class:presenting=!plays>
            <header class="heading">{picture(state.cover.filter(|_| plays))}<h1>{state.title}</h1><p class="muted">{about}</p></header>
            <div class="columns">
                {(role == Role::Host).then(|| view! { <div class="unannounced">{host::rules_advice(client)}</div> })}
                {if plays { view! { <div class="stack"><p class="caution" hidden=move || !is_masked.get()>{show::masked(lang)}</p>{teams}{sound_check_if_any(client)}<ElementPicker client /></div> }.erase() } else { invitation().erase() }}
                <div class="stack">
                    {(role == Role::Host).then(|| view! { <div class="unannounced">{host::format_choice(client)}</div> })}
                    {(plays && !state.demo).then(WriteAccess)}
                    {(role == Role::Host).then_some(teams)}
                    <Roster client />
                    {(!plays).then(|| sound_check_if_any(client))}
                    <PrizePlaces client />
                    <FairPlay client />
                    {(plays && !state.demo).then(invitation)}
                </div>
            </div>
        </main>
        <footer class="action-bar">{(role == Role::Host).then(|| host::settings_button(client))}{action}</footer>
    }
}
