//! Listening to the window for as long as a component lives.

use leptos::prelude::*;

/// Does nothing while rendering on the server.
pub fn on_window(event: &str, handler: impl Fn(web_sys::Event) + 'static) {
    if cfg!(feature = "hydrate") {
        let listener = window_event_listener_untyped(event, handler);
        on_cleanup(move || listener.remove());
    }
}

/// The page is back from a sleep or an outage, after which a socket may be dead without having said so.
#[cfg(feature = "hydrate")]
pub fn on_resume(handler: impl Fn() + Copy + 'static) {
    for event in ["visibilitychange", "pageshow", "online", "stihia:resume"] {
        on_window(event, move |_| {
            if !document().hidden() {
                handler();
            }
        });
    }
}

/// A shortcut. `handler` says whether it took the key. Keys that the focused control or an open
/// sheet has a use for are left to them.
#[cfg(feature = "hydrate")]
pub fn on_key(handler: impl Fn(&str) -> bool + 'static) {
    use wasm_bindgen::JsCast;

    on_window("keydown", move |event| {
        let Some(event) = event.dyn_ref::<web_sys::KeyboardEvent>() else { return };
        let key = event.key();
        let owners = match key.as_str() {
            // A closed menu leaves the focus on its button, which must not catch the next Space.
            " " => {
                "dialog, input:focus, main :is(button, a, summary):focus-visible, footer :focus-visible"
            }
            "Enter" => "dialog, input:focus, :is(button, a, summary):focus-visible",
            _ => "dialog, input:focus",
        };
        let taken = matches!(document().query_selector(owners), Ok(Some(_)));
        let plain = !(event.repeat() || event.ctrl_key() || event.meta_key() || event.alt_key());
        if plain && !taken && handler(&key) {
            event.prevent_default();
        }
    });
}
