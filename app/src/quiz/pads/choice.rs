//! One tap is the answer.

use super::bars::bars;
use super::buttons::buttons;
use super::controls::Pad;

pub const PAD: Pad = Pad {
    input: |controls, options| buttons(controls, options, |_| None),
    prompt: None,
    is_complete: |given, _| !given.options.is_empty(),
    spread: |options, key, chosen| bars(options, key, chosen, false),
    is_approximate: false,
};
