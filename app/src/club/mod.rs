//! Clubs in the app: their calls, their cards on the home page, and their pages.

pub mod api;
#[cfg(feature = "hydrate")]
mod home;
#[cfg(feature = "hydrate")]
mod pages;
#[cfg(feature = "hydrate")]
mod parts;

use leptos::prelude::*;
#[cfg(feature = "hydrate")]
pub use pages::page;

/// Only a browser knows who is looking, so the server renders nothing here.
pub fn my_clubs() -> AnyView {
    let cards = RwSignal::new(None::<fn() -> AnyView>);
    #[cfg(feature = "hydrate")]
    Effect::new(move || cards.set(Some(home::cards)));
    (move || cards.get().map(untrack)).into_any()
}
