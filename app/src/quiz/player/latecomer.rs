//! The way from watching to playing.

use leptos::prelude::*;
use stihia_shared::quiz::text::{hosting as t, screens};
use stihia_shared::quiz::{Element, Kit};

use super::team::team_choice;
use crate::browser::Erase;
use crate::components::{Icon, Symbol, sheet};
use crate::quiz::client::GameClient;
use crate::quiz::parts::Waiting;
use crate::{api, lang};

/// With no element and no table to choose, it is one press. Someone whom the host has let in can
/// still choose them.
pub fn play_button(client: GameClient) -> AnyView {
    let (lang, is_open) = (lang(), RwSignal::new(false));
    let (is_plain, has_teams, is_admitted) =
        client.peek(|state| (state.is_plain(), state.has_teams, state.admitted));
    let enter = move |element| {
        is_open.set(false);
        client.act(move |game| api::enter_late(game, element));
    };
    let card = move |element| {
        let kit = Kit::of(Some(element), false);
        view! {
            <button class="element-card" data-kit=kit.symbol() on:click=move |_| enter(Some(element))>
                <span class="orb"><Icon name=kit.symbol() /></span>
                <b>{kit.name(lang)}</b>
                <small>{kit.motto(lang)}</small>
            </button>
        }
    };
    let choices = move || {
        let last = match is_plain {
            true => view! { <button class="button primary" on:click=move |_| enter(None)>{t::play(lang)}</button> }.erase(),
            false => view! { <h3>{screens::pick_element(lang)}</h3><div class="element-cards">{Element::ALL.map(card)}</div><button class="button quiet" hidden=is_admitted on:click=move |_| enter(None)>{screens::drop_element(lang)}</button> }.erase(),
        };
        let body = view! { <p class="muted" hidden=is_admitted>{t::play_hint(lang)}</p>{has_teams.then(|| view! { {team_choice(client)}<small>{t::late_for_team(lang)}</small> })}{last} };
        sheet(t::play(lang), move || is_open.set(false), body)
    };
    let press = move |_| if is_plain && !has_teams { enter(None) } else { is_open.set(true) };
    let button = match is_admitted {
        false => view! { <button class="button primary host-action" on:click=press><Icon name="play" />{t::play(lang)}</button> }.erase(),
        true => view! {
            <Waiting text=screens::playing_next(lang) />
            <button class="button" hidden=is_plain && !has_teams on:click=press>{if is_plain { t::choose_table(lang) } else { t::choose_element(lang) }}</button>
        }
        .erase(),
    };
    (button, move || is_open.get().then(choices)).erase()
}
