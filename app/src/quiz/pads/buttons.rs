//! Options to tap.

use leptos::prelude::*;

use super::controls::{Controls, option_key};
use super::offer::Offer;
use crate::browser::Erase;
use crate::components::long_words;
use crate::quiz::parts::{OptionMark, option_picture};

/// Longer options do not fit two abreast on a phone, and neither does a longer word.
const SHORT_OPTION_CHARS: usize = 28;
const SHORT_WORD_CHARS: usize = 14;
/// With more options than this, the letter stands beside the text and leaves it less room.
const FEW_OPTIONS: usize = 4;
const SHORT_WORD_BESIDE_LETTER_CHARS: usize = 12;

/// `tick` gets an option's place in the answer so far, if it is in it.
pub fn buttons(
    controls: Controls,
    offer: Offer,
    tick: fn(Signal<Option<usize>>) -> Option<AnyView>,
) -> AnyView {
    let (options, pictured) = (offer.options.clone(), !offer.pictures.is_empty());
    let many = options.len() > FEW_OPTIONS;
    let word_chars = if many { SHORT_WORD_BESIDE_LETTER_CHARS } else { SHORT_WORD_CHARS };
    let is_short = |text: &String| {
        text.chars().count() <= SHORT_OPTION_CHARS
            && text.split([' ', '-']).all(|word| word.chars().count() <= word_chars)
    };
    let short = options.iter().all(is_short);
    let button = move |(option, text): (usize, String)| {
        let place = move || controls.given.read().options.iter().position(|&it| it == option);
        let tick = tick(Signal::derive(place));
        view! {
            <button
                type="button"
                class="option"
                data-option=option
                aria-pressed=move || place().is_some().to_string()
                aria-keyshortcuts=option_key(option)
                disabled=controls.locked
                on:click=move |_| controls.press(option)
            >
                {option_picture(offer.picture_of(option))}
                <OptionMark option />
                <span class="option-text">{long_words(&text)}</span>
                <kbd aria-hidden="true">{option_key(option)}</kbd>
                {tick}
            </button>
        }
    };
    view! { <div class="options" data-repeats=controls.composes() class:short=short && !pictured class:many=many class:gallery=pictured>{options.into_iter().enumerate().map(button).collect_view()}</div> }
        .erase()
}
