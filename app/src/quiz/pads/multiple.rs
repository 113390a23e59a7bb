//! Options to tick.

use leptos::prelude::*;
use stihia_shared::quiz::content::Kind;

use super::bars::bars;
use super::buttons::buttons;
use super::controls::Pad;
use crate::browser::Erase;
use crate::components::Icon;

pub const PAD: Pad = Pad {
    input: |controls, offer| buttons(controls, offer, tick),
    prompt: Some(|lang| Kind::Multiple.task(lang).unwrap_or_default()),
    is_complete: |given, _| !given.options.is_empty(),
    spread: bars,
};

fn tick(_: Signal<Option<usize>>) -> Option<AnyView> {
    Some(view! { <span class="tick"><Icon name="check" /></span> }.erase())
}
