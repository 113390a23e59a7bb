//! Stihia's pages, components and server functions.

// A view is one deeply nested type.
#![recursion_limit = "256"]

pub mod api;
mod browser;
mod components;
mod pages;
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
pub use shell::{Site, shell};
use stihia_shared::text::Lang;

use self::components::BackButton;
use self::pages::{
    GamePage, HomePage, Join, NotFound, RulesPage, ScreenPage, StaffPage, WorkshopPage,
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
            </FlatRoutes>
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

#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    console_error_panic_hook::set_once();
    leptos::mount::hydrate_lazy(App);
}
