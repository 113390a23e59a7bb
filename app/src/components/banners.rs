//! What a game says over its screen: that it is offline, or why a move failed.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;

use crate::browser::Tasks;
use crate::lang;

const TOAST_MS: u32 = 4_000;

#[component]
pub fn OfflineBanner(offline: RwSignal<bool>) -> impl IntoView {
    move || {
        offline
            .get()
            .then(|| view! { <p class="banner" role="status">{t::reconnecting(lang())}</p> })
    }
}

/// Clears the text after a while.
#[component]
pub fn Toast(text: RwSignal<Option<String>>) -> impl IntoView {
    move || {
        text.get().map(|shown| {
            Tasks::here().spawn(async move {
                TimeoutFuture::new(TOAST_MS).await;
                text.set(None);
            });
            view! { <p class="banner toast" role="alert">{shown}</p> }
        })
    }
}
