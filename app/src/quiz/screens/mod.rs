//! The frame of a game, and the screen that each phase and role puts in it.

mod announcer;
mod check_in;
mod console;
mod finish;
mod lobby;
mod play;
mod start;

use leptos::prelude::*;
use stihia_shared::quiz::Kit;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::{Phase, Role};
use stihia_shared::text::numbers::{number, ordinal};

use self::announcer::Announcer;
use self::check_in::CheckIn;
pub use self::console::console;
pub use self::finish::finish;
use self::lobby::Lobby;
pub use self::play::play;
pub use self::start::start_card;
use super::lazy;
use super::link::Room;
use super::parts::{KitOrb, Menu, PauseBanner, PersonName, game_of_hash_key, seen_hash_key};
use crate::browser::storage::Store;
use crate::browser::{Erase, hold_taps, telegram};
use crate::components::{Icon, OfflineBanner, RuleOpener, Symbol, Toast};
use crate::lang;

#[component]
pub fn Stage(room: Room) -> impl IntoView {
    let (lang, rules) = (lang(), RuleOpener::provide());
    let running = room.watch(|state| state.phase != Phase::End);
    Effect::new(move || telegram::guard_against_closing(running.get()));
    remember_seed_hash(room);
    let kit = room.watch(|state| state.me.as_ref().map_or(Kit::Plain, |me| me.person.kit()));
    let reading = Memo::new(move |_| rules.is_open());
    let scene =
        room.watch(|state| (state.phase, state.role, state.question.as_ref().map(|it| it.index)));
    Effect::watch(
        move || scene.get().0,
        move |phase, before, _| {
            if (before, phase) == (Some(&Phase::Checking), &Phase::Waiting) {
                room.toast.set(Some(t::nobody_confirmed(lang).into()));
            }
        },
        false,
    );
    let screen = move || {
        let (phase, role, index) = scene.get();
        window().scroll_to_with_x_and_y(0.0, 0.0);
        if phase != Phase::Waiting {
            lazy::preload(room);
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
            (Phase::Waiting, _) => view! { <Lobby room /> }.erase(),
            (Phase::Checking, _) => view! { <CheckIn room /> }.erase(),
            (Phase::End, _) => lazy::finish(room),
            (_, None) => lazy::start_card(room),
            _ if role == Role::Player => lazy::play(room),
            _ => lazy::console(room),
        }
    };
    view! {
        <div class="game" data-kit=move || kit.get().symbol()>
            <TopBar room />
            {screen}
            <div class="unannounced">{move || reading.get().then(|| lazy::rule_sheet(room))}</div>
            <Announcer room />
            <PauseBanner room />
            <OfflineBanner offline=room.offline />
            <Toast text=room.toast />
        </div>
    }
}

/// Only the first that this device sees counts, and only before the seed is revealed.
fn remember_seed_hash(room: Room) {
    let key = seen_hash_key(&room.id());
    let hash = room.peek(|state| state.seed_hash.clone().filter(|_| state.phase != Phase::End));
    if let (Some(hash), None::<String>) = (hash, Store::Device.read(&key)) {
        Store::Device.write(&key, &hash);
        Store::Device.write(&game_of_hash_key(&hash), &room.id());
    }
}

#[component]
fn TopBar(room: Room) -> impl IntoView {
    let lang = lang();
    let who = room.watch(|state| (state.role, state.me.as_ref().map(|me| me.person.clone())));
    let identity = move || {
        match who.get() {
        (_, Some(person)) => view! { <KitOrb kit=person.kit() own=true /><PersonName person /> }.erase(),
        (role, None) => view! {
            <span class="orb"><Icon name=if role == Role::Host { "host" } else { "eye" } /></span>
            <span class="person"><bdi>{room.peek(|state| state.title.clone())}</bdi><small>{role.name(lang)}</small></span>
        }
        .erase(),
    }
    };
    let scored =
        room.watch(|state| state.me.is_some() && matches!(state.phase, Phase::Game | Phase::End));
    let total = move || number(lang, room.rank.read().as_ref().map_or(0, |rank| rank.total_points));
    // On a small phone the standing is below the fold, so the place is told here too.
    let place = move || {
        let rank = room.rank.get().filter(|rank| rank.closed_count > 0)?.rank;
        Some(view! { <span class="my-place"><Icon name="trophy" />{ordinal(lang, rank)}</span> })
    };
    view! {
        <header class="top-bar">
            {identity}
            <span class="spacer" />
            {move || scored.get().then(|| view! { <b class="pill my-total">{place}<Icon name="star" />{total}</b> })}
            <Menu room />
        </header>
    }
    .erase()
}
