//! `/g/GAME`, `/screen/GAME/KEY`, `/my/…` and `/arena/…`: pages that need a token, so only a browser
//! fills them.

use leptos::prelude::*;

use super::Page;
use crate::browser::address;

fn subpage() -> String {
    address::subpage(&untrack(address::path)).trim_end_matches('/').into()
}

pub fn game() -> AnyView {
    crate::quiz::game(subpage())
}

pub fn screen() -> AnyView {
    let subpage = subpage();
    let (game, key) = subpage.split_once('/').unwrap_or_default();
    crate::quiz::projector(game.into(), key)
}

pub fn workshop() -> AnyView {
    crate::workshop::page(&subpage(), crate::games::workshop_page)
}

pub fn arena() -> AnyView {
    // It keeps its last page while the code of another part of the site is on its way.
    crate::arena::pages::arena(Memo::new(|last: Option<&Option<String>>| {
        let path = address::path();
        let page = (Page::at(&path) == Page::Arena).then(|| address::subpage(&path).into());
        page.or_else(|| last?.clone())
    }))
}
