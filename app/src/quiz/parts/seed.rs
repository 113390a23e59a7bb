//! The seed: its hash before the game, and the seed itself after.

use leptos::prelude::*;
use stihia_shared::quiz::rules::Rules;
use stihia_shared::quiz::text::fairness as t;

use crate::browser::Erase;
use crate::components::Icon;
use crate::paths::CHECK_PATH;
use crate::quiz::client::GameClient;
use crate::{lang, site_setting};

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

pub fn seed_hash_line(hash: &str) -> AnyView {
    let glance = spaced_hex(hash.get(..GLANCE_DIGITS).unwrap_or(hash));
    view! { <Icon name="lock" /><span>{t::seed_hash(lang())}" "{glance}</span> }.erase()
}

#[component]
pub fn RevealedSeed(client: GameClient) -> impl IntoView {
    // The news of the end comes before the state that holds the seed.
    let (lang, seed) = (lang(), client.watch(|state| state.seed.clone()));
    move || {
        seed.get().map(|seed| {
            view! {
                <section class="card fair-play">
                    <h2>{t::title(lang)}</h2>
                    <p class="muted">{t::revealed(lang)}</p>
                    {spaced_hex(&seed)}
                    <a class="button" href=format!("{CHECK_PATH}/{}", client.id())><Icon name="scales" />{t::check(lang)}</a>
                </section>
            }
            .erase()
        })
    }
}

/// A site with no bot has only guests.
pub fn tie_rule(rules: &Rules) -> &'static str {
    if rules.is_plain() {
        t::tie_rule_of_plain(lang())
    } else if site_setting("telegram").is_some() {
        t::tie_rule(lang())
    } else {
        t::tie_rule_of_guests(lang())
    }
}
