//! A word to write, and the cloud of everyone's.

use leptos::prelude::*;
use stihia_shared::quiz::content::{Kind, MAX_CLOUD_CHARS};
use stihia_shared::quiz::text::programme as t;
use stihia_shared::quiz::wire::Word;

use super::controls::Pad;
use super::field::field;
use super::text;
use crate::browser::Erase;
use crate::lang;

const COLOURS: [&str; 5] = ["avatar", "fire", "water", "earth", "air"];

/// A longer word is set smaller, to fit a line.
const WIDE_CHARS: usize = 10;

pub const PAD: Pad = Pad {
    input: |controls, _| {
        field(controls, MAX_CLOUD_CHARS, Kind::Cloud.task(lang()).unwrap_or_default(), "text", None)
    },
    spread: |_, key, _| (move || key.get().map(|key| cloud(key.words))).erase(),
    ..text::PAD
};

/// The page lists the commonest first, and the style sheet draws it in the middle.
fn cloud(words: Vec<Word>) -> AnyView {
    let lang = lang();
    let Some(most) = words.first().map(|word| word.count) else {
        return view! { <p class="typed-key muted">{t::no_words(lang)}</p> }.erase();
    };
    let word = |(rank, Word { text, count }): (usize, Word)| {
        let order = if rank % 2 == 0 { rank as i32 } else { -(rank as i32) };
        let weight = 100 * count / most.max(2) * WIDE_CHARS / text.chars().count().max(WIDE_CHARS);
        view! {
            <li data-kit=COLOURS[rank % COLOURS.len()] style:order=order.to_string() style=("--weight", weight.to_string())>
                <bdi>{text}</bdi>{(count > 1).then(|| view! { " "<small>{count}</small> })}
            </li>
        }
    };
    let is_dense = words.len() > 12;
    view! { <ul class="cloud" class:dense=is_dense>{words.into_iter().enumerate().map(word).collect_view()}</ul> }.erase()
}
