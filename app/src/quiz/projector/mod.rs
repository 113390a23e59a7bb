//! The big screen: a game for the whole room to watch, opened by a link that can only look.

mod board;
mod finale;
mod fit;
mod gathering;
mod music;
mod question;
mod race;
mod scenery;
mod sound;

use leptos::prelude::*;
use stihia_shared::quiz::code::grouped_code;
use stihia_shared::quiz::text::show as t;
use stihia_shared::quiz::wire::{Emblem, Phase};
use stihia_shared::text::site;
use wasm_bindgen::JsValue;

use self::board::Board;
use self::finale::finale;
use self::gathering::gathering;
use self::question::big_item;
use self::scenery::backdrop;
use self::sound::SoundSwitch;
use super::client::{GameClient, Sound};
use super::programme::playback_if_any;
use super::screens::start_card;
use super::{Entrance, shut_out};
use crate::browser::{Erase, Tasks};
use crate::components::{Icon, OfflineBanner, styled};
use crate::quiz::parts::{PauseBanner, correction_notice, picture, watch_emblem};
use crate::{lang, session};

pub fn projector(game: String, key: &str) -> AnyView {
    session::act_as_screen(key);
    let refused = |_, _| shut_out(t::bad_link(lang()), t::bad_link_hint(lang()).into(), None);
    let entrance =
        view! { <Entrance game stage=|client| view! { <Show client /> }.erase() refused /> };
    styled("game", styled("show", entrance.erase()))
}

#[component]
fn Show(client: GameClient) -> impl IntoView {
    client.sound.set(Sound::On);
    let (lang, phase, step) = (lang(), client.watch(|state| state.phase), client.watch_step());
    let board = Board::new();
    let screen = move || match (step.with(|_| phase.get()), client.watch_question()) {
        (Phase::Waiting | Phase::Checking, _) => untrack(|| gathering(client)),
        (Phase::End, _) => untrack(|| finale(client)),
        (_, None) => start_card(client).erase(),
        (_, Some(question)) => untrack(|| big_item(client, question, board)),
    };
    let code = client.watch(|state| {
        matches!(state.phase, Phase::Start | Phase::Game).then(|| grouped_code(&state.code))
    });
    let (tasks, next) = (Tasks::here(), client.watch(|state| state.next_game.clone()));
    Effect::new(move || {
        if let (Some(next), Ok(path)) = (next.get(), window().location().pathname()) {
            let query = window().location().search().unwrap_or_default();
            tasks.navigate(&(path.replace(&client.id(), &next) + &query), true);
        }
    });
    let full_screen = |_| match document().fullscreen_element() {
        Some(_) => document().exit_fullscreen(),
        None => drop(document().document_element().map(|page| page.request_fullscreen())),
    };
    let (heading, is_corrected) = (
        client.watch(|state| {
            (state.phase == Phase::Game).then(|| (state.cover.clone(), state.title.clone()))
        }),
        client.watch(|state| state.correction_count > 0),
    );
    let emblem = watch_emblem(client);
    let brand = move || match (heading.get(), emblem.get().unwrap_or_default()) {
        (Some((cover, title)), club) => {
            view! { {picture(club.logo.or(cover))}<bdi>{title}</bdi> }.erase()
        }
        (None, Emblem { name: Some(name), logo, .. }) => {
            view! { {picture(logo)}<bdi>{name}</bdi> }.erase()
        }
        (None, _) => view! { <Icon name="elements" />{site::brand(lang)} }.erase(),
    };
    view! {
        <div class="game projector">
            {backdrop(client)}
            <header class="top-bar">
                <span class="brand">{brand}</span>
                <span class="spacer" />
                {move || code.get().map(|code| view! { <b class="pill">{site::code_label(lang)}" "{code}</b> })}
                <SoundSwitch client />
                {theme_switch()}
                <button class="icon-button" aria-label=t::full_screen(lang) on:click=full_screen><Icon name="expand" /></button>
            </header>
            {screen}
            {playback_if_any(client)}
            {move || is_corrected.get().then(|| untrack(|| correction_notice(client)))}
            <PauseBanner client />
            <OfflineBanner offline=client.offline />
        </div>
    }
}

/// For a projector in a bright room. The address keeps the choice through a reload.
fn theme_switch() -> AnyView {
    const LIGHT: &str = "theme=light";
    let query = || window().location().search().unwrap_or_default();
    let is_light = RwSignal::new(query().contains(LIGHT));
    let flip = move |_| {
        is_light.update(|it| *it = !*it);
        let (query, on) = (query(), is_light.get_untracked());
        let kept = query.split(['?', '&']).filter(|it| !it.is_empty() && *it != LIGHT);
        let query = format!("?{}", Vec::from_iter(kept.chain(on.then_some(LIGHT))).join("&"));
        let _may_be_refused = window()
            .history()
            .and_then(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(&query)));
        document()
            .document_element()
            .map(|page| page.set_attribute("data-theme", if on { "light" } else { "dark" }));
    };
    view! { <button class="icon-button" aria-label=t::light(lang()) aria-pressed=move || is_light.get().to_string() on:click=flip><Icon name="bulb" /></button> }.erase()
}
