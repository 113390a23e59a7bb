//! The addresses that more than one part of the app links to.

use stihia_shared::quiz::rules::RulesName;

pub fn game_path(game: &str) -> String {
    format!("/g/{game}")
}

pub fn rules_path(rules: RulesName) -> String {
    format!("/rules?rules={}", rules.slug())
}

/// With no game, the page asks for a file.
pub const CHECK_PATH: &str = "/my/check";
