//! The lobby: players pick an element while the host invites and sets the prizes.

use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::Role;
use stihia_shared::text::numbers::QUESTIONS;

use crate::quiz::link::Room;
use crate::quiz::parts::{ElementPicker, HostAction, InvitationCard, PrizePlaces, Roster, Waiting};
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
    let action = move || match role {
        Role::Host if anyone.get() => {
            view! { <HostAction label=t::start(lang) on_press=move || room.act(api::start) /> }
                .into_any()
        }
        Role::Host => view! { <Waiting text=t::waiting_for_players(lang) /> }.into_any(),
        _ => view! { <Waiting text=t::waiting_for_host(lang) /> }.into_any(),
    };
    let invitation = move || view! { <InvitationCard room /> };
    let plays = role == Role::Player;
    view! {
        <main class="lobby" class:presenting=!plays>
            <header class="heading"><h1>{state.title}</h1><p class="muted">{about}</p></header>
            <div class="columns">
                {if plays { view! { <ElementPicker room /> }.into_any() } else { invitation().into_any() }}
                <div class="stack">
                    <Roster room />
                    <PrizePlaces room />
                    {plays.then(invitation)}
                </div>
            </div>
        </main>
        <footer class="action-bar">{action}</footer>
    }
}
