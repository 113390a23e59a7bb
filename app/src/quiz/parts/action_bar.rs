//! The foot of a screen: the one thing to do next, or what everyone is waiting for.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::quiz::text::show;

use crate::browser::{Erase, Tasks, on_key};
use crate::components::Icon;
use crate::lang;

/// The next action appears where the last one was, and a double click must not reach it.
const ARMING_MS: u32 = 600;

pub fn use_armed() -> RwSignal<bool> {
    let armed = RwSignal::new(false);
    Tasks::here().spawn(async move {
        TimeoutFuture::new(ARMING_MS).await;
        armed.set(true);
    });
    armed
}

#[component]
pub fn HostAction(label: &'static str, on_press: impl Fn() + Copy + 'static) -> impl IntoView {
    let armed = use_armed();
    on_key(move |key| {
        if key == " " && armed.get_untracked() {
            on_press();
        }
        key == " "
    });
    view! {
        <button class="button primary host-action" aria-keyshortcuts="Space" disabled=move || !armed.get() on:click=move |_| on_press()>
            {label}
            <Icon name="arrow" />
            <kbd aria-hidden="true">{show::space_key(lang())}</kbd>
        </button>
    }
    .erase()
}

#[component]
pub fn Waiting(text: &'static str) -> impl IntoView {
    view! { <p class="waiting" role="status"><span class="dots"><i /><i /><i /></span>{text}</p> }
        .erase()
}
