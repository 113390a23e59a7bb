//! A bar that says what has just been done, and offers to take it back.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::quiz::text::workshop as t;

use crate::browser::{Erase, Tasks};
use crate::lang;

const SHOWN_MS: u32 = 12_000;

/// `offer` is what was done, and what `undo` needs to take it back.
pub fn undo_bar<T: Send + Sync + 'static>(
    offer: RwSignal<Option<(&'static str, T)>>,
    undo: impl Fn(T) + Copy + Send + 'static,
) -> AnyView {
    offer_bar(offer, t::undo(lang()), undo)
}

/// The same bar with another action.
pub fn offer_bar<T: Send + Sync + 'static>(
    offer: RwSignal<Option<(&'static str, T)>>,
    action: &'static str,
    undo: impl Fn(T) + Copy + Send + 'static,
) -> AnyView {
    let bar = move |done: &'static str| {
        Tasks::here().spawn(async move {
            TimeoutFuture::new(SHOWN_MS).await;
            offer.set(None);
        });
        let press = move |_| {
            offer.try_update(Option::take).flatten().into_iter().for_each(|(_, it)| undo(it))
        };
        view! { <div class="undo" role="status">{done}<button class="button" on:click=press>{action}</button></div> }
    };
    (move || offer.with(|offer| offer.as_ref().map(|(done, _)| *done)).map(bar)).erase()
}
