//! Text whose long words break with a hyphen, and only where a whole line cannot hold them.

use leptos::prelude::*;
use stihia_shared::text::syllables::with_soft_hyphens;

use crate::browser::Erase;

pub fn long_words(text: &str) -> AnyView {
    // The style sheet adds the hyphens, so the page's text stays as it was written.
    let syllable = |it: &str| view! { <span>{it.to_owned()}</span> };
    let word = |word: &str| match with_soft_hyphens(word.trim_end()) {
        Some(broken) => {
            let syllables = broken.split('\u{ad}').map(syllable).collect_view();
            let space = word[word.trim_end().len()..].to_owned();
            view! { <span class="long-word">{syllables}</span>{space} }.erase()
        }
        None => word.to_owned().erase(),
    };
    text.split_inclusive(' ').map(word).collect_view().erase()
}
