//! One tap is the answer.

use super::bars::bars;
use super::buttons::buttons;
use super::controls::Pad;

pub const PAD: Pad = Pad {
    input: |controls, offer| buttons(controls, offer, |_| None),
    prompt: None,
    is_complete: |given, _| !given.options.is_empty(),
    spread: bars,
};
