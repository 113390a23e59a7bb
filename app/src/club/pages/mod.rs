//! The pages of clubs, under `/my`.

mod booking;
mod form;
mod history;
mod list;
mod members;
mod nights;
mod overview;
mod settings;
mod table;

use leptos::prelude::*;
use stihia_shared::club::wire::Club;

use super::api;
use crate::components::styled;
use crate::workshop::frame::load;

pub fn page(name: &str, id: &str) -> Option<AnyView> {
    let id = id.to_owned();
    let of_club =
        |id: String, show: fn(Club) -> AnyView| load(move || api::get_club(id.clone()), show);
    let page = match name {
        "clubs" => list::page(),
        "join" => list::doorway(id),
        "club" => of_club(id, |club| overview::page(club, false)),
        "plan" => of_club(id, |club| overview::page(club, true)),
        "club-settings" => of_club(id, settings::page),
        "daily" => of_club(id, crate::daily::page),
        _ => return None,
    };
    Some(styled("club", page))
}
