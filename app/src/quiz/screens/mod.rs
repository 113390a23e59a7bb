//! The frame of a game, and the screen that each phase and role puts in it.

mod announcer;
mod ceremony;
mod check_in;
mod fair_play;
mod finish;
mod lobby;
mod menu;
mod prize_places;
mod start;
mod style;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::quiz::Kit;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::{Phase, Role};
use stihia_shared::text::numbers::{number, ordinal};

use self::check_in::CheckIn;
use self::fair_play::FairPlay;
use self::lobby::Lobby;
use self::menu::OpenPanel;
use self::prize_places::PrizePlaces;
pub use self::start::start_card;
use self::style::game_style;
use super::client::GameClient;
use super::{host, lazy, player, programme};
use crate::browser::storage::Store;
use crate::browser::{Erase, Tasks, hold_taps, telegram};
use crate::components::{Icon, OfflineBanner, RuleOpener, Symbol, Toast};
use crate::lang;
use crate::quiz::parts::{
    KitOrb, OpenTool, PauseBanner, PersonName, game_of_hash_key, seen_hash_key,
};

const FINISH_PRELOAD_MS: u32 = 3_000;

lazy::lazy_parts! {
    playing {
        announcer, load_announcer: announcer::announcer;
        lazy_start_card, load_start_card: start_card;
    }
    finishing {
        rule_sheet, load_rule_sheet: super::parts::rule_sheet;
        menu, load_menu: menu::menu;
        correction_notice, load_correction_notice: super::parts::correction_notice;
        finish, load_finish: finish::finish;
    }
}

/// Fetches what the coming screens need while there is time, so that none of them waits.
fn preload(client: GameClient) {
    Tasks::here().spawn(async move {
        if client.peek(|state| state.me.is_none()) {
            lazy::fetch(client, host::load_console).await;
        }
        lazy::fetch(client, player::load_play).await;
        if client.peek(|state| state.has_programme) {
            lazy::fetch(client, programme::load_card).await;
        }
        if client.peek(|state| state.moment().index.is_some()) {
            // Not while the question's own picture is on its way.
            TimeoutFuture::new(FINISH_PRELOAD_MS).await;
            lazy::fetch(client, load_finish).await;
        }
    });
}

#[component]
pub fn Stage(client: GameClient) -> impl IntoView {
    let (lang, rules) = (lang(), RuleOpener::provide());
    let running = client.watch(|state| state.phase != Phase::End);
    Effect::new(move || telegram::guard_against_closing(running.get()));
    remember_seed_hash(client);
    let kit = client.watch(|state| state.me.as_ref().map_or(Kit::Plain, |me| me.person.kit()));
    let reading = Memo::new(move |_| rules.is_open());
    let step = client.watch_step();
    let scene = client.watch(move |state| (state.phase, state.role, step.get()));
    // It stays true if check-in falls back to the lobby.
    let has_begun =
        Memo::new(move |had: Option<&bool>| had == Some(&true) || scene.get().0 != Phase::Waiting);
    let is_styled = RwSignal::new(false);
    let is_offered = client.watch(|state| state.role == Role::Host && state.phase != Phase::End);
    let tools = OpenTool { tool: RwSignal::new(None), is_offered };
    provide_context(tools);
    let has_tool = Memo::new(move |_| is_offered.get() && tools.tool.read().is_some());
    let is_corrected =
        client.watch(|state| state.correction_count > 0 && state.phase != Phase::End);
    // The host's tools and a player's choice of table are in the game's own style sheet.
    let needs_style =
        client.watch(move |state| has_begun.get() || state.has_teams || state.role == Role::Host);
    Effect::watch(
        move || scene.get().0,
        move |phase, before, _| {
            if (before, phase) == (Some(&Phase::Checking), &Phase::Waiting) {
                client.toast.set(Some(t::nobody_confirmed(lang).into()));
            }
        },
        false,
    );
    let screen = move || {
        let (phase, role, index) = scene.get();
        window().scroll_to_with_x_and_y(0.0, 0.0);
        if phase != Phase::Waiting {
            preload(client);
        }
        // Nobody must miss check-in or a question behind an open rule.
        if matches!(phase, Phase::Checking | Phase::Game) {
            rules.close();
            if role == Role::Player {
                hold_taps();
            }
            telegram::vibrate("medium");
        }
        match (phase, index) {
            (Phase::Waiting, _) => view! { <Lobby client /> }.erase(),
            (Phase::Checking, _) => view! { <CheckIn client /> }.erase(),
            (Phase::End, _) => finish(client),
            (_, None) => lazy_start_card(client),
            _ if role == Role::Player => player::play(client),
            _ => host::console(client),
        }
    };
    view! {
        <div class="game" class:unstyled=move || !is_styled.get() && !scene.get().0.is_gathering() data-kit=move || kit.get().symbol()>
            <TopBar client />
            {screen}
            <div class="unannounced">{move || reading.get().then(|| rule_sheet(client))}</div>
            <div class="unannounced">{move || has_tool.get().then(|| host::tool_sheet(client))}</div>
            <div class="unannounced">{move || is_corrected.get().then(|| correction_notice(client))}</div>
            {move || needs_style.get().then(|| game_style(is_styled))}
            // One region lives through the whole game, since a reader announces only changes to it.
            <p class="spoken unannounced" aria-live="polite" aria-atomic="true">{move || has_begun.get().then(|| announcer(client))}</p>
            {programme::playback_if_any(client)}
            <PauseBanner client />
            <OfflineBanner offline=client.offline />
            <Toast text=client.toast />
        </div>
    }
}

/// Only the first that this device sees counts, and only before the seed is revealed.
fn remember_seed_hash(client: GameClient) {
    let key = seen_hash_key(&client.id());
    let hash = client.peek(|state| (state.phase != Phase::End).then(|| state.seed_hash.clone()));
    if let (Some(hash), None::<String>) = (hash, Store::Device.read(&key)) {
        Store::Device.write(&key, &hash);
        Store::Device.write(&game_of_hash_key(&hash), &client.id());
    }
}

#[component]
fn TopBar(client: GameClient) -> impl IntoView {
    let (lang, panel) = (lang(), OpenPanel::provide(client));
    let is_open = Memo::new(move |_| panel.is_open());
    let who = client.watch(|state| (state.role, state.me.as_ref().map(|me| me.person.clone())));
    let title = client.watch(|state| state.title.clone());
    let identity = move || match who.get() {
        (_, Some(person)) => {
            view! { <KitOrb kit=person.kit() own=true /><PersonName person /> }.erase()
        }
        (role, None) => view! {
            <span class="orb"><Icon name=if role == Role::Host { "host" } else { "eye" } /></span>
            <span class="person"><bdi>{title}</bdi><small>{role.name(lang)}</small></span>
        }
        .erase(),
    };
    let scored =
        client.watch(|state| state.me.is_some() && matches!(state.phase, Phase::Game | Phase::End));
    let total =
        move || number(lang, client.rank.read().as_ref().map_or(0, |rank| rank.total_points));
    let is_told = client.watch(|state| !state.keeps_suspense() && !state.settings.teams);
    // On a small phone the standing is below the fold, so the place is told here too.
    let place = move || {
        let rank = client.rank.get().filter(|rank| rank.closed_count > 0 && is_told.get())?.rank;
        Some(view! { <span class="my-place"><Icon name="trophy" />{ordinal(lang, rank)}</span> })
    };
    view! {
        <header class="top-bar">
            {identity}
            <span class="spacer" />
            {move || scored.get().then(|| view! { <b class="pill my-total">{place}<Icon name="star" />{total}</b> })}
            <button class="icon-button" aria-label=t::menu(lang) on:click=move |_| panel.open()><Icon name="menu" /></button>
            <div class="unannounced">{move || is_open.get().then(|| menu(client))}</div>
        </header>
    }
    .erase()
}
