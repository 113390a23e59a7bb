//! The style sheet of what comes after the lobby, which the way to the lobby does not download.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

use crate::api::RETRY_MS;
use crate::browser::{Erase, Tasks};
use crate::components::sheet_path;

/// Keeps trying through an outage.
pub fn game_style(is_loaded: RwSignal<bool>) -> AnyView {
    let (tasks, again) = (Tasks::here(), Trigger::new());
    let retry = move |_| {
        tasks.spawn(async move {
            TimeoutFuture::new(RETRY_MS).await;
            again.notify();
        });
    };
    let link = move || {
        again.track();
        view! { <link rel="stylesheet" href=sheet_path("game") on:load=move |_| is_loaded.set(true) on:error=retry /> }.erase()
    };
    link.erase()
}
