//! The element cards, and the rules of the chosen one.

use leptos::prelude::*;
use stihia_shared::quiz::text::{fairness, screens as t};
use stihia_shared::quiz::wire::ElementChoice;
use stihia_shared::quiz::{Element, Kit};

use crate::browser::Erase;
use crate::components::{Icon, Symbol, TraitList};
use crate::quiz::client::GameClient;
use crate::{api, lang};

/// Under the plain rules it tells of those instead.
#[component]
pub fn ElementPicker(client: GameClient) -> impl IntoView {
    let (lang, is_plain) = (lang(), client.watch(|state| state.is_plain()));
    move || {
        match is_plain.get() {
        true => view! { <section class="card"><h2>{client.rules().name.name(lang)}</h2><p class="muted">{fairness::plain_rule(lang)}</p></section> }.erase(),
        false => untrack(|| cards(client)),
    }
    }
}

fn cards(client: GameClient) -> AnyView {
    let (lang, chosen) = (lang(), client.watch(|state| state.me.as_ref()?.person.element));
    let rules = client.watch_rules();
    let choose =
        move |element| client.act(move |game| api::choose_element(game, ElementChoice(element)));
    let card = move |element| {
        let kit = Kit::of(Some(element), false);
        view! {
            <button
                class="element-card"
                data-kit=kit.symbol()
                aria-pressed=move || (chosen.get() == Some(element)).to_string()
                on:click=move |_| choose(Some(element))
            >
                <span class="orb"><Icon name=kit.symbol() /></span>
                <b>{kit.name(lang)}</b>
                <small>{kit.motto(lang)}</small>
                <Icon name="check" />
            </button>
        }
    };
    let details = move || {
        match chosen.get() {
        None => view! { <p class="muted">{t::pick_element_hint(lang)}</p> }.erase(),
        element => view! {
            <div class="card">
                <TraitList traits=Kit::of(element, false).traits(lang, rules.get()) />
                <button class="button quiet" on:click=move |_| choose(None)>{t::drop_element(lang)}</button>
            </div>
        }
        .erase(),
    }
    };
    view! {
        <section class="stack elements">
            <h2>{t::pick_element(lang)}</h2>
            <div class="element-cards">{Element::ALL.map(card)}</div>
            {details}
        </section>
    }
    .erase()
}
