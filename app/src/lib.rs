//! Stihia's pages, components and server functions.

// A view is one deeply nested type.
#![recursion_limit = "256"]

pub mod api;
pub mod arena;
mod browser;
pub mod club;
mod components;
pub mod daily;
mod games;
mod hook;
mod listing;
mod pages;
mod paths;
pub mod pixel;
// A game is private to its members, so the server renders only its loading screen.
#[cfg(feature = "hydrate")]
mod quiz;
#[cfg(feature = "hydrate")]
mod router;
mod session;
#[cfg(feature = "ssr")]
mod shell;
mod site;
pub mod solo;
#[cfg(feature = "hydrate")]
mod workshop;

pub use browser::release::BUILD_HEADER;
#[cfg(feature = "ssr")]
pub use shell::{OldWebKit, shell};
#[cfg(feature = "ssr")]
pub use site::Site;

use self::site::{is_on, lang, site_setting};

#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(router::frame);
}
