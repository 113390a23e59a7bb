//! The foot of a screen: the one thing to do next, or what everyone is waiting for.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

use crate::browser::Tasks;
use crate::components::Icon;

/// The next action appears where the last one was, and a double click must not reach it.
const ARMING_MS: u32 = 600;

#[component]
pub fn HostAction(label: &'static str, on_press: impl Fn() + 'static) -> impl IntoView {
    let armed = RwSignal::new(false);
    Tasks::here().spawn(async move {
        TimeoutFuture::new(ARMING_MS).await;
        armed.set(true);
    });
    view! {
        <button class="button primary host-action" disabled=move || !armed.get() on:click=move |_| on_press()>
            {label}
            <Icon name="arrow" />
        </button>
    }
    .into_any()
}

#[component]
pub fn Waiting(text: &'static str) -> impl IntoView {
    view! { <p class="waiting" role="status"><span class="dots"><i /><i /><i /></span>{text}</p> }
        .into_any()
}
