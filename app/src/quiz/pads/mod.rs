//! The pads: what a player answers with, one for each kind of question.

mod bars;
mod buttons;
mod choice;
mod controls;
mod field;
mod multiple;
mod number;
mod order;
mod text;
mod timed;

use leptos::prelude::*;
use stihia_shared::quiz::content::Kind;

pub use self::bars::Key;
pub use self::controls::{Controls, Pad};
pub use self::timed::{PadClock, timed_pad};

pub fn pad_of(kind: Kind) -> &'static Pad {
    match kind {
        Kind::Choice | Kind::TrueFalse => &choice::PAD,
        Kind::Multiple => &multiple::PAD,
        Kind::Text => &text::PAD,
        Kind::Number => &number::PAD,
        Kind::Order => &order::PAD,
    }
}

/// `key` is there for a viewer who may know it.
#[component]
pub fn Spread(
    kind: Kind,
    options: Vec<String>,
    key: Signal<Option<Key>>,
    #[prop(optional)] chosen: Vec<usize>,
) -> impl IntoView {
    (pad_of(kind).spread)(options, key, chosen)
}
