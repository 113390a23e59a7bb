//! The seed's hash, and the way to the check of a finished game.

use leptos::prelude::*;
use stihia_shared::quiz::rules::Rules;
use stihia_shared::quiz::text::fairness as t;

use crate::browser::Erase;
use crate::components::Icon;
use crate::paths::CHECK_PATH;
use crate::quiz::client::GameClient;
use crate::{lang, site_setting};

const GROUP_DIGITS: usize = 8;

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

pub fn check_link(client: GameClient) -> AnyView {
    view! { <a class="button quiet" href=format!("{CHECK_PATH}/{}", client.id())><Icon name="scales" />{t::check(lang())}</a> }.erase()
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
