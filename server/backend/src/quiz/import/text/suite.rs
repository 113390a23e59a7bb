//! chgksuite's own markup, as the packs that it prints have it.

use crate::quiz::import::markup::without_italics;

const VOWELS: &str = "аеёиоуыэюяАЕЁИОУЫЭЮЯ";

/// Where the dash of a list's item stands: at the start, or after the sign of a part.
fn dash_in(line: &str) -> Option<usize> {
    let after_sign = line.trim_start_matches(['?', '!', '=', '/', '^']).trim_start();
    after_sign.starts_with("- ").then(|| line.len() - after_sign.len())
}

pub fn render(mut lines: Vec<&mut String>) {
    let goes_on = |above: &&mut String, line: &&mut String| {
        dash_in(above).is_some() && line.trim_start().starts_with("- ")
    };
    for list in lines.chunk_by_mut(goes_on).filter(|it| it.len() > 1) {
        for (line, number) in list.iter_mut().zip(1..) {
            if let Some(at) = dash_in(line) {
                line.replace_range(at..=at, &format!("{number}."));
            }
        }
    }
    for line in lines {
        *line = without_stress(&without_italics(line, '_'));
    }
}

/// A backtick before a vowel tells the reader where the stress falls.
fn without_stress(text: &str) -> String {
    let is_stress = |at: usize| text[at + 1..].starts_with(|it| VOWELS.contains(it));
    text.char_indices().filter(|&(at, it)| it != '`' || !is_stress(at)).map(|(_, it)| it).collect()
}
