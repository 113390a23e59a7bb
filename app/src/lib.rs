//! Stihia's pages, components and server functions.

// A view is one deeply nested type.
#![recursion_limit = "256"]

pub mod api;
pub mod arena;
mod browser;
mod components;
mod games;
mod hook;
mod listing;
mod pages;
mod paths;
pub mod pixel;
// A game is private to its members, so the server renders only its loading screen.
#[cfg(feature = "hydrate")]
mod quiz;
mod session;
#[cfg(feature = "ssr")]
mod shell;
mod site;
#[cfg(feature = "hydrate")]
mod workshop;

pub use browser::release::BUILD_HEADER;
use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route, Router};
use leptos_router::{Lazy, path};
#[cfg(feature = "ssr")]
pub use shell::{OldWebKit, shell};
#[cfg(feature = "ssr")]
pub use site::Site;

use self::components::{BackButton, Recall};
use self::pages::{
    ArenaPage, GamePage, HomePage, Join, NotFound, RulesPage, ScreenPage, StaffPage, WorkshopPage,
};
use self::site::{is_on, lang, site_setting};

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

#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    console_error_panic_hook::set_once();
    leptos::mount::hydrate_lazy(App);
}
