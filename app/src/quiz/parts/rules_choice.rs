//! The host's choice of rules, and the advice for a large room.

use leptos::prelude::*;
use stihia_shared::quiz::rules::{CLASSIC_ROOM, RulesChoice};
use stihia_shared::quiz::text::fairness as t;
use stihia_shared::text::numbers::PLAYERS;

use crate::components::Icon;
use crate::quiz::link::Room;
use crate::{api, lang};

fn choose(room: Room, name: RulesChoice) {
    room.act(move |game| api::set_rules(game, name));
}

pub fn rules_choice(room: Room) -> impl IntoView {
    let (lang, chosen) = (lang(), room.watch(|state| state.rules));
    let button = move |name: RulesChoice| {
        let on = move || chosen.get() == name;
        view! {
            <button class:chosen=on aria-pressed=move || on().to_string() on:click=move |_| choose(room, name)>
                <b>{name.name(lang)}</b>
                <small>{name.hint(lang)}</small>
            </button>
        }
    };
    view! { <div class="rule-sets" role="group" aria-label=t::rules_label(lang)>{RulesChoice::ALL.map(button)}</div> }
}

pub fn rules_advice(room: Room) -> impl IntoView {
    let (lang, players) = (lang(), room.watch(|state| state.player_count));
    let due = room
        .watch(|state| state.rules == RulesChoice::Classic && state.player_count > CLASSIC_ROOM);
    view! {
        <aside class="card advice" hidden=move || !due.get()>
            <Icon name="scales" />
            <p>{move || t::advice(lang, PLAYERS.count(lang, players.get()))}</p>
            <button class="button" on:click=move |_| choose(room, RulesChoice::Balanced)>{t::take_advice(lang)}</button>
        </aside>
    }
}
