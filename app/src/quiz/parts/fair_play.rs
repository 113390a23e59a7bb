//! The rules in force and the seed: its hash before the game, and the seed itself after.

use leptos::prelude::*;
use stihia_shared::quiz::text::fairness as t;
use stihia_shared::quiz::wire::Role;

use crate::browser::{Erase, site_setting};
use crate::components::Icon;
use crate::lang;
use crate::paths::{CHECK_PATH, rules_path};
use crate::quiz::lazy;
use crate::quiz::link::Room;

const GROUP_DIGITS: usize = 8;
/// Two groups tell hashes apart at a glance, and the rest is a tap away.
const GLANCE_DIGITS: usize = 2 * GROUP_DIGITS;

/// Where a device keeps the hash that it was shown, for the check to compare.
pub fn seen_hash_key(game: &str) -> String {
    format!("stihia.hash.{game}")
}

/// The way back from a record's hash to its game.
pub fn game_of_hash_key(hash: &str) -> String {
    format!("stihia.game.{hash}")
}

pub fn spaced_hex(hex: &str) -> AnyView {
    let mut spaced = String::new();
    for (place, digit) in hex.chars().enumerate() {
        spaced.extend((place > 0 && place % GROUP_DIGITS == 0).then_some(' '));
        spaced.push(digit);
    }
    view! { <code class="hex">{spaced}</code> }.erase()
}

#[component]
pub fn FairPlay(room: Room) -> impl IntoView {
    let (lang, rules) = (lang(), room.watch(|state| state.numbers().name));
    let link = move || {
        let name = rules.get();
        view! {
            <a class="menu-item" href=rules_path(name)><Icon name="scales" />{name.title(lang)}</a>
        }
        .erase()
    };
    let is_host = room.peek(|state| state.role == Role::Host);
    let hash = room.peek(|state| state.seed_hash.clone()).map(|hash| {
        view! {
            <details>
                <summary>{seed_hash_line(&hash)}</summary>
                <p class="muted">{t::seed_hash_hint(lang)}</p>
                {spaced_hex(&hash)}
            </details>
        }
        .erase()
    });
    view! {
        <section class="card fair-play">
            <h2>{t::title(lang)}</h2>
            {if is_host { lazy::rules_choice(room) } else { link.erase() }}
            {hash}
        </section>
    }
    .erase()
}

pub fn seed_hash_line(hash: &str) -> AnyView {
    let glance = spaced_hex(hash.get(..GLANCE_DIGITS).unwrap_or(hash));
    view! { <Icon name="lock" /><span>{t::seed_hash(lang())}" "{glance}</span> }.erase()
}

#[component]
pub fn RevealedSeed(room: Room) -> impl IntoView {
    // The news of the end comes before the state that holds the seed.
    let (lang, seed) = (lang(), room.watch(|state| state.seed.clone()));
    move || {
        seed.get().map(|seed| {
            view! {
                <section class="card fair-play">
                    <h2>{t::title(lang)}</h2>
                    <p class="muted">{t::revealed(lang)}</p>
                    {spaced_hex(&seed)}
                    <a class="button" href=format!("{CHECK_PATH}/{}", room.id())><Icon name="scales" />{t::check(lang)}</a>
                </section>
            }
            .erase()
        })
    }
}

/// A site with no bot has only guests.
pub fn tie_rule() -> &'static str {
    if site_setting("telegram").is_some() {
        t::tie_rule(lang())
    } else {
        t::tie_rule_of_guests(lang())
    }
}
