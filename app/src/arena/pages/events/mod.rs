//! `/arena/events/…`: the list, an event, its past tournaments, a player, and the creator's assets.

mod assets;
mod board;
mod camp;
mod desk;
mod event;
mod list;
mod organiser;
mod past;
mod roster;
mod setup;

use leptos::prelude::*;
use stihia_shared::account::UserId;
use stihia_shared::arena::EventId;

pub use self::board::sector_board;
pub use self::desk::Desk;
use crate::browser::Erase;

pub const EVENTS_PATH: &str = "/arena/events";
const ASSETS_PATH: &str = "/arena/events/estate";

pub fn event_path(event: EventId) -> String {
    format!("{EVENTS_PATH}/{event}")
}

/// The rest of a path below `/arena`, if it is one of these pages.
pub fn within(path: &str) -> Option<&str> {
    path.trim_matches('/').strip_prefix("events")
}

fn player_path(user: UserId) -> String {
    format!("{EVENTS_PATH}/player/{user}")
}

/// `path` is what follows `/arena/events`.
pub fn page(desk: Desk, path: &str) -> AnyView {
    let body = match Vec::from_iter(path.split('/').filter(|step| !step.is_empty()))[..] {
        [] => list::page(desk),
        ["estate"] => assets::page(desk),
        ["player", user] => past::player(desk, UserId(user.parse().unwrap_or_default())),
        [event] => event::page(desk, event.into()),
        [event, number, ..] => {
            past::tournament(desk, event.into(), number.parse().unwrap_or_default())
        }
    };
    view! { {body}{desk.sheet()} }.erase()
}
