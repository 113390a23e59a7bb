//! A number to type.

use leptos::prelude::*;
use stihia_shared::quiz::content::{Kind, MAX_TYPED_CHARS};
use stihia_shared::quiz::text::screens as t;

use super::bars::accepted_answers;
use super::controls::{Controls, Pad};
use super::field::field;
use crate::browser::Erase;
use crate::lang;

pub const PAD: Pad = Pad {
    input: |controls, _| field(controls, MAX_TYPED_CHARS, "0", "decimal", Some(sign(controls))),
    prompt: Some(|lang| Kind::Number.task(lang).unwrap_or_default()),
    // The server also reads «семь» and «71%», and refuses what is no number at no cost.
    is_complete: |given, _| {
        given.text.as_ref().is_some_and(|text| text.contains(char::is_alphanumeric))
    },
    spread: accepted_answers,
};

/// A phone's keypad for numbers may have no minus.
fn sign(controls: Controls) -> AnyView {
    let negate = move |_| {
        let text = controls.given.get().text.unwrap_or_default();
        controls.given.write().text =
            Some(text.strip_prefix('-').map_or_else(|| format!("-{text}"), String::from));
    };
    view! { <button type="button" class="button" data-repeats aria-label=t::change_sign(lang()) disabled=controls.locked on:click=negate>"±"</button> }.erase()
}
