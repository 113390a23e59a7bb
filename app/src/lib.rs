//! Stihia's pages, components and server functions.

// A view is one deeply nested type.
#![recursion_limit = "256"]

pub mod api;
#[cfg(feature = "hydrate")]
mod arena;
mod browser;
mod components;
mod pages;
mod paths;
// A game is private to its members, so the server renders only its loading screen.
#[cfg(feature = "hydrate")]
mod quiz;
#[cfg(feature = "ssr")]
mod shell;
#[cfg(feature = "hydrate")]
mod workshop;

pub use browser::release::BUILD_HEADER;
use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route, Router};
use leptos_router::{Lazy, path};
#[cfg(feature = "ssr")]
pub use shell::{OldWebKit, Site, shell};
use stihia_shared::arena::rules::Rules as ArenaRules;
use stihia_shared::side_game::SideGame;
use stihia_shared::text::Lang;

use self::components::{BackButton, Recall};
use self::pages::{
    ArenaPage, GamePage, HomePage, Join, NotFound, RulesPage, ScreenPage, StaffPage, WorkshopPage,
};

#[component]
pub fn App() -> impl IntoView {
    view! {
        <Router>
            <BackButton />
            <FlatRoutes fallback=NotFound>
                <Route path=path!("/") view={Lazy::<HomePage>::new()} />
                <Route path=path!("/j/:code") view=Join />
                <Route path=path!("/g/:game") view=GamePage />
                <Route path=path!("/rules") view={Lazy::<RulesPage>::new()} />
                <Route path=path!("/screen/:game/:key") view={Lazy::<ScreenPage>::new()} />
                <Route path=path!("/staff") view={Lazy::<StaffPage>::new()} />
                <Route path=path!("/my/*page") view={Lazy::<WorkshopPage>::new()} />
                <Route path=path!("/arena/*page") view={Lazy::<ArenaPage>::new()} />
            </FlatRoutes>
            <Recall />
        </Router>
    }
}

/// The page's language. The server chooses it, and switching it loads the page anew.
fn lang() -> Lang {
    if cfg!(feature = "hydrate") {
        let tag = document().document_element().and_then(|html| html.get_attribute("lang"));
        tag.as_deref().and_then(Lang::from_tag).unwrap_or_default()
    } else {
        use_context().unwrap_or_default()
    }
}

/// The Arena's numbers on this site. A page carries them only where they are not the defaults.
fn arena_rules() -> ArenaRules {
    #[cfg(feature = "ssr")]
    let tuned =
        use_context::<Site>().and_then(|site| serde_json::from_str(&site.arena_rules?).ok());
    #[cfg(not(feature = "ssr"))]
    let tuned = browser::site_setting("arena-rules").and_then(|json| browser::read_json(&json));
    tuned.unwrap_or_default()
}

fn is_on(game: SideGame) -> bool {
    #[cfg(feature = "ssr")]
    let off = use_context::<Site>().map(|site| site.games_off);
    #[cfg(not(feature = "ssr"))]
    let off = browser::site_setting("games-off")
        .and_then(|it| stihia_shared::side_game::GamesOff::read(&it).ok());
    off.is_none_or(|off| off.allow(game))
}

#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    console_error_panic_hook::set_once();
    leptos::mount::hydrate_lazy(App);
}
