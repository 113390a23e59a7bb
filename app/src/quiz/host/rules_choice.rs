//! The host's choice of format, of teams and of rules, and the advice for a large room.

use leptos::prelude::*;
use stihia_shared::quiz::rules::{CLASSIC_ROOM, RulesChoice, RulesName};
use stihia_shared::quiz::text::fairness as t;
use stihia_shared::quiz::wire::Setting;
use stihia_shared::text::numbers::PLAYERS;

use crate::components::{Icon, switch};
use crate::quiz::client::GameClient;
use crate::{api, lang};

fn choose(client: GameClient, name: RulesChoice) {
    client.act(move |game| api::set_rules(game, name));
}

pub fn format_choice(client: GameClient) -> impl IntoView {
    let (lang, is_plain) = (lang(), client.watch(|state| state.is_plain()));
    let button = move |(choice, name, hint): (RulesChoice, &'static str, &'static str)| {
        let on = move || is_plain.get() == (choice == RulesChoice::Plain);
        // A tap on the format in force must not undo a choice among its rules.
        view! {
            <button class:chosen=on aria-pressed=move || on().to_string() on:click=move |_| if !on() { choose(client, choice) }>
                <b>{name}</b>
                <small>{hint}</small>
            </button>
        }
    };
    let formats = [
        (RulesChoice::Auto, t::elements_format(lang), t::elements_format_hint(lang)),
        (RulesChoice::Plain, RulesName::Plain.name(lang), RulesName::Plain.hint(lang)),
    ];
    let in_teams = client.watch(|state| state.settings.teams);
    let flip = move || {
        let on = !in_teams.get_untracked();
        client.act(move |game| api::set(game, Setting::Teams, on));
    };
    view! {
        <div class="rule-sets formats" role="group" aria-label=t::format(lang)>{formats.map(button)}</div>
        {switch([Setting::Teams.name(lang), Setting::Teams.hint(lang)].map(String::from), move || in_teams.get(), flip)}
    }
}

/// Among those of the Elements.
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
    let sets = [RulesChoice::Auto, RulesChoice::Classic, RulesChoice::Balanced];
    let is_plain = move || chosen.get() == RulesChoice::Plain;
    view! { <div class="rule-sets" role="group" hidden=is_plain aria-label=t::rules_label(lang)>{sets.map(button)}</div> }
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
