//! The pages of playing later, under `/my`.

mod between;
mod client;
mod front;
mod lists;
mod offer;
mod question;

use leptos::prelude::*;
pub use lists::club_section;
pub use offer::{Source, offer_form};

use self::client::{Screen, SoloClient};
use super::api;
use crate::browser::Erase;
use crate::components::styled;
use crate::workshop::frame::load;

pub fn page(name: &str, id: &str) -> Option<AnyView> {
    let page = match name {
        "later" if id.is_empty() => lists::page(),
        "later" => game(id.into()),
        "offer" => offer::page(Source::Quiz(id.into())),
        "race" => offer::page(Source::Game(id.into())),
        _ => return None,
    };
    Some(styled("club", page))
}

fn game(key: String) -> AnyView {
    let fetch = move || {
        let key = key.clone();
        async move { Ok((api::get_solo(key.clone()).await?, key)) }
    };
    load(fetch, |(about, key)| {
        let client = SoloClient::start(key, about);
        let show = move |screen| match screen {
            Screen::Front => front::front(client),
            Screen::Question(asked) => question::question(client, *asked),
            Screen::Between => between::between(client),
        };
        (move || Some(client.screen.get()).map(|it| untrack(|| show(it)))).erase()
    })
}
