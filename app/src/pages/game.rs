//! `/g/GAME`: a game, for those who are in it.

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;

use crate::components::{Loading, use_hydrated};

#[component]
pub fn GamePage() -> impl IntoView {
    let (hydrated, params) = (use_hydrated(), use_params_map());
    let game = Memo::new(move |_| params.read().get("game").filter(|_| hydrated.get()));
    move || match game.get() {
        #[cfg(feature = "hydrate")]
        Some(game) => view! { <crate::quiz::Game game /> }.into_any(),
        _ => view! { <main><Loading /></main> }.into_any(),
    }
}
