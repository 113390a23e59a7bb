//! The host's choice of rules, and the advice for a large room.

use leptos::prelude::*;
use stihia_shared::quiz::rules::{CLASSIC_ROOM, RulesChoice};
use stihia_shared::quiz::text::fairness as t;
use stihia_shared::text::numbers::PLAYERS;

use crate::components::Icon;
use crate::quiz::client::GameClient;
use crate::{api, lang};

fn choose(client: GameClient, name: RulesChoice) {
    client.act(move |game| api::set_rules(game, name));
}

pub fn rules_choice(client: GameClient) -> impl IntoView {
    let (lang, chosen) = (lang(), client.watch(|state| state.rules));
    let button = move |name: RulesChoice| {
        let on = move || chosen.get() == name;
        view! {
            <button class:chosen=on aria-pressed=move || on().to_string() on:click=move |_| choose(client, name)>
                <b>{name.name(lang)}</b>
                <small>{name.hint(lang)}</small>
            </button>
        }
    };
    view! { <div class="rule-sets" role="group" aria-label=t::rules_label(lang)>{RulesChoice::ALL.map(button)}</div> }
}

pub fn rules_advice(client: GameClient) -> impl IntoView {
    let (lang, players) = (lang(), client.watch(|state| state.player_count));
    let due = client
        .watch(|state| state.rules == RulesChoice::Classic && state.player_count > CLASSIC_ROOM);
    view! {
        <aside class="card advice" hidden=move || !due.get()>
            <Icon name="scales" />
            <p>{move || t::advice(lang, PLAYERS.count(lang, players.get()))}</p>
            <button class="button" on:click=move |_| choose(client, RulesChoice::Balanced)>{t::take_advice(lang)}</button>
        </aside>
    }
}
