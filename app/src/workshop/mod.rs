//! `/my/…`: a user's own quizzes, reports and profile, the check of a game, and the side games' pages.

mod account;
mod characters;
mod chart;
mod check;
mod congratulations;
mod drafts;
mod editor;
pub mod frame;
mod hosting;
mod import;
mod library;
mod links;
pub mod pickers;
mod print;
mod profile;
mod question_line;
mod quiz_list;
mod quiz_menu;
pub mod quiz_picker;
mod report;
mod table_cards;
mod undo;

use leptos::prelude::*;
use stihia_shared::text::site;

use self::frame::{dead_end, download_by_browser};
use crate::browser::Erase;
use crate::components::styled;
use crate::lang;

const LIBRARY_PATH: &str = "/my/quizzes";
/// A search waits for a pause in the typing.
const SEARCH_PAUSE_MS: u32 = 200;

pub fn editor_path(id: &str) -> String {
    format!("/my/quiz/{id}")
}

pub fn page(path: &str, of_a_game: fn(&str, &str) -> Option<AnyView>) -> AnyView {
    let (name, id) = path.trim_matches('/').split_once('/').unwrap_or((path.trim_matches('/'), ""));
    let page = match name {
        "" | "quizzes" => library::page(),
        "import" => import::page(),
        "quiz" => editor::page(id.into()),
        "print" => print::page(id.into()),
        "copy" => links::shared_quiz(id.into()),
        "report" => report::page(id.into()),
        "check" if id.is_empty() => check::of_a_file(),
        "check" => check::of_a_game(id.into()),
        "profile" => profile::page(),
        "tables" => table_cards::page(id.into()),
        "cohost" => links::cohost(id.into()),
        "link" => links::account(),
        _ => of_a_game(name, id)
            .unwrap_or_else(|| dead_end(site::not_found_hint(lang()).into(), None)),
    };
    // The preview and the report show a game's own parts.
    styled("game", styled("workshop", (page, download_by_browser()).erase()))
}
