//! Options to tap in their order.

use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;

use super::bars::bars;
use super::buttons::buttons;
use super::controls::Pad;
use crate::browser::Erase;

pub const PAD: Pad = Pad {
    input: |controls, offer| buttons(controls, offer, number),
    prompt: Some(t::tap_in_order),
    is_complete: |given, count| given.options.len() == count,
    spread: bars,
};

fn number(place: Signal<Option<usize>>) -> Option<AnyView> {
    Some(view! { <span class="tick turn">{move || place.get().map(|it| it + 1)}</span> }.erase())
}
