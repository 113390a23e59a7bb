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

use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route, Router};
use leptos_router::path;
#[cfg(feature = "ssr")]
pub use shell::shell;
use stihia_shared::text::Lang;

use self::pages::{GamePage, Home, Join, NotFound, Rules};

#[component]
pub fn App() -> impl IntoView {
    view! {
        <Router>
            <FlatRoutes fallback=NotFound>
                <Route path=path!("/") view=Home />
                <Route path=path!("/j/:code") view=Join />
                <Route path=path!("/g/:game") view=GamePage />
                <Route path=path!("/rules") view=Rules />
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
    leptos::mount::hydrate_body(App);
}
