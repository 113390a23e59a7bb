//! A word or a phrase to type.

use stihia_shared::quiz::content::{Kind, MAX_TYPED_CHARS};
use stihia_shared::quiz::text::screens as t;

use super::bars::accepted_answers;
use super::controls::Pad;
use super::field::field;
use crate::lang;

pub const PAD: Pad = Pad {
    input: |controls, _| {
        field(controls, MAX_TYPED_CHARS, Kind::Text.task(lang()).unwrap_or_default(), "text", None)
    },
    prompt: Some(t::submit),
    is_complete: |given, _| given.text.as_ref().is_some_and(|text| !text.trim().is_empty()),
    spread: accepted_answers,
};
