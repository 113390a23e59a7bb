//! Text whose long words break with a hyphen, and only where a whole line cannot hold them.

use leptos::prelude::*;
use stihia_shared::text::syllables::with_soft_hyphens;

use crate::browser::Erase;

pub fn long_words(text: &str) -> AnyView {
    let word = |word: &str| match with_soft_hyphens(word.trim_end()) {
        Some(broken) => view! { <span class="long-word">{broken}</span>" " }.erase(),
        None => word.to_owned().erase(),
    };
    text.split_inclusive(' ').map(word).collect_view().erase()
}
