//! Telegram's own back button, on every page but the first.

use leptos::prelude::*;

use crate::browser::{address, on_window, telegram};
use crate::paths::CHECK_PATH;

fn is_game(path: &str) -> bool {
    path.starts_with("/g/") || path.starts_with("/arena")
}

pub fn keep_back_button() {
    let (path, came_from) = (Memo::new(|_| address::path()), StoredValue::new(String::new()));
    Effect::new(move |before: Option<String>| {
        let here = path.get();
        came_from.set_value(before.unwrap_or_default());
        telegram::show_back_button(here != "/");
        // A game sets the guard, and a look at the rules keeps it.
        if !(is_game(&here) || here == "/rules") {
            telegram::guard_against_closing(false);
        }
        here
    });
    on_window(telegram::BACK_EVENT, move |_| {
        let (here, previous) = (path.get_untracked(), came_from.get_value());
        let is_under = |paths: [&str; 2]| paths.iter().any(|it| here.starts_with(it));
        let above = match () {
            // The rules and the check lead back to the game that they were opened from.
            () if is_under(["/rules", CHECK_PATH]) && is_game(&previous) => &previous,
            () if is_under(["/my/quiz/", "/my/import"]) => "/my/quizzes",
            () if here.starts_with("/arena/") => "/arena",
            () => "/",
        };
        address::navigate(above, false);
    });
}
