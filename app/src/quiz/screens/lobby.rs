//! The lobby: players pick an element while the host invites and sets the prizes.

use leptos::prelude::*;
use stihia_shared::quiz::rules::RulesName;
use stihia_shared::quiz::text::{fairness, screens as t, show};
use stihia_shared::quiz::wire::Role;
use stihia_shared::text::numbers::QUESTIONS;

use crate::browser::Erase;
use crate::quiz::lazy;
use crate::quiz::link::Room;
use crate::quiz::parts::{
    ElementPicker, FairPlay, HostAction, InvitationCard, PrizePlaces, Roster, Waiting, WriteAccess,
    picture,
};
use crate::{api, lang};

#[component]
pub fn Lobby(room: Room) -> impl IntoView {
    let (lang, state) = (lang(), room.peek(Clone::clone));
    let (role, anyone) = (state.role, room.watch(|state| state.player_count > 0));
    let about = format!(
        "{} · {}",
        QUESTIONS.count(lang, state.question_count),
        t::hosted_by(lang, &state.host_name)
    );
    let chose = room.watch(|state| state.me.as_ref().is_some_and(|me| me.person.element.is_some()));
    let action = move || match role {
        Role::Host if anyone.get() => {
            view! { <HostAction label=t::start(lang) on_press=move || room.act(api::start) /> }
                .erase()
        }
        Role::Host => view! { <Waiting text=t::waiting_for_players(lang) /> }.erase(),
        _ if state.demo && chose.get() => {
            view! { <Waiting text=show::demo_starting(lang) /> }.erase()
        }
        _ if state.demo => view! { <Waiting text=show::demo_starts_soon(lang) /> }.erase(),
        _ => view! { <Waiting text=t::waiting_for_host(lang) /> }.erase(),
    };
    let invitation = move || view! { <InvitationCard room /> };
    // An element was perhaps chosen for numbers that no longer hold.
    let rules = room.watch(|state| state.numbers().name);
    let tell = move |name: &RulesName| fairness::changed(lang, name.title(lang));
    Effect::watch(
        move || rules.get(),
        move |name, _, _| room.toast.set((role != Role::Host).then(|| tell(name))),
        false,
    );
    let (plays, has_teams) = (role == Role::Player, room.watch(|state| state.has_teams));
    view! {
        <main class="lobby" class:presenting=!plays>
            <header class="heading">{picture(state.cover.filter(|_| plays))}<h1>{state.title}</h1><p class="muted">{about}</p></header>
            <div class="columns">
                {(role == Role::Host).then(|| view! { <div class="unannounced">{lazy::rules_advice(room)}</div> })}
                {if plays { view! { <ElementPicker room /> }.erase() } else { invitation().erase() }}
                <div class="stack">
                    {(plays && !state.demo).then(WriteAccess)}
                    {move || has_teams.get().then(|| lazy::teams(room))}
                    <Roster room />
                    <PrizePlaces room />
                    <FairPlay room />
                    {(plays && !state.demo).then(invitation)}
                </div>
            </div>
        </main>
        <footer class="action-bar">{(role == Role::Host).then(|| lazy::settings_button(room))}{action}</footer>
    }
}
