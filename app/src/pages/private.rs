//! `/g/GAME`, `/screen/GAME/KEY`, `/my/…` and `/arena/…`: pages that need a token, so only a browser
//! fills them.

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;

use crate::components::{Loading, use_hydrated};

super::lazy_page!(ArenaPage, Arena, load_arena in arena);
super::lazy_page!(ScreenPage, Screen, load_screen in hosting);
super::lazy_page!(WorkshopPage, Workshop, load_workshop in workshop);

#[component]
pub fn GamePage() -> impl IntoView {
    let game = param_in_browser("game");
    move || match game.get() {
        #[cfg(feature = "hydrate")]
        Some(game) => crate::quiz::game(game),
        _ => view! { <main><Loading /></main> }.into_any(),
    }
}

#[component]
fn Screen() -> impl IntoView {
    let (game, key) = (param_in_browser("game"), param_in_browser("key"));
    move || match game.get().zip(key.get()) {
        #[cfg(feature = "hydrate")]
        Some((game, secret)) => crate::quiz::projector(game, &secret),
        _ => view! { <main><Loading /></main> }.into_any(),
    }
}

/// One route for all of the workshop, since each route weighs on a player's first visit.
#[component]
fn Workshop() -> impl IntoView {
    let page = param_in_browser("page");
    move || match page.get() {
        #[cfg(feature = "hydrate")]
        Some(page) => untrack(|| crate::workshop::page(&page, crate::games::workshop_page)),
        _ => view! { <main><Loading /></main> }.into_any(),
    }
}

/// Built once for all of its pages, so that its socket outlives a change of page.
#[component]
fn Arena() -> impl IntoView {
    let page = param_in_browser("page");
    let in_browser = Memo::new(move |_| page.read().is_some());
    move || match in_browser.get() {
        #[cfg(feature = "hydrate")]
        true => untrack(|| crate::arena::pages::arena(page)),
        _ => view! { <main><Loading /></main> }.into_any(),
    }
}

/// `None` in the server's markup.
fn param_in_browser(name: &'static str) -> Memo<Option<String>> {
    let (hydrated, params) = (use_hydrated(), use_params_map());
    Memo::new(move |_| params.read().get(name).filter(|_| hydrated.get()))
}
