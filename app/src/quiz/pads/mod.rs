//! The pads: what a player answers with, one for each kind of question.

mod bars;
mod buttons;
mod choice;
mod closest;
mod cloud;
mod controls;
mod field;
mod multiple;
mod number;
mod offer;
mod order;
mod pairs;
mod pin;
mod slider;
mod text;
mod timed;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;
use stihia_shared::quiz::content::Kind;

pub use self::controls::{Controls, Pad};
pub use self::offer::{Key, Offer};
pub use self::pin::{Board, board};
pub use self::timed::{PadClock, timed_pad};
use crate::api::RETRY_MS;
use crate::browser::{Erase, Tasks};
use crate::components::Loading;
use crate::quiz::client::Given;

/// `None` for a pad whose code is fetched only by the games that need it.
pub fn simple_pad(offer: &Offer) -> Option<Pad> {
    match offer.kind {
        Kind::Choice | Kind::TrueFalse | Kind::Poll => Some(choice::PAD),
        Kind::Multiple => Some(multiple::PAD),
        Kind::Text => Some(text::PAD),
        Kind::Number if offer.slider.is_none() => Some(number::PAD),
        Kind::Order => Some(order::PAD),
        _ => None,
    }
}

#[leptos::wasm_split::wasm_split(hosting, wasm_split_path = ::leptos::wasm_split, fallible)]
fn load_pad(kind: Kind) -> Result<Option<Pad>, SplitLoaderError> {
    Ok(match kind {
        Kind::Number => Some(slider::PAD),
        Kind::Closest => Some(closest::PAD),
        Kind::Match => Some(pairs::PAD),
        Kind::Pin => Some(pin::PAD),
        Kind::Cloud => Some(cloud::PAD),
        _ => None,
    })
}

pub fn with_pad(offer: Offer, view: Box<dyn Fn(Pad, Offer) -> AnyView + Send>) -> AnyView {
    if let Some(pad) = simple_pad(&offer) {
        return view(pad, offer);
    }
    let (kind, loaded) = (offer.kind, RwSignal::new(None));
    Tasks::here().spawn(async move {
        loop {
            match load_pad(kind).await {
                Ok(pad) => return loaded.set(pad),
                Err(_) => TimeoutFuture::new(RETRY_MS).await,
            }
        }
    });
    let shown = move || match loaded.get() {
        Some(pad) => untrack(|| view(pad, offer.clone())),
        None => view! { <Loading /> }.erase(),
    };
    shown.erase()
}

/// `key` is there for a viewer who may know it.
#[component]
pub fn Spread(
    offer: Offer,
    key: Signal<Option<Key>>,
    #[prop(optional)] given: Given,
) -> impl IntoView {
    with_pad(offer, Box::new(move |pad, offer| (pad.spread)(offer, key, given.clone())))
}
