//! Where a long Russian word may break, since many browsers have no hyphenation for it.

/// A shorter word fits on any button.
const LONG_WORD: usize = 10;
/// The fewest letters that stay on a line, or go to the next.
const EDGE: usize = 3;

fn is_vowel(letter: char) -> bool {
    "аеёиоуыэюя".contains(letter)
}

fn starts_syllable(letter: char) -> bool {
    "бвгджзклмнпрстфхцчшщ".contains(letter)
}

/// The word with a soft hyphen between its syllables, or `None` if it needs none.
pub fn with_soft_hyphens(word: &str) -> Option<String> {
    let lower = Vec::from_iter(word.chars().filter_map(|it| it.to_lowercase().next()));
    let (mut broken, mut has_vowel) = (String::new(), false);
    for (at, letter) in word.chars().enumerate() {
        let is_inside = at >= EDGE && at + EDGE <= lower.len() && lower[at - 1].is_alphabetic();
        if has_vowel && is_inside && starts_syllable(lower[at]) && is_vowel(lower[at + 1]) {
            broken.push('\u{ad}');
            has_vowel = false;
        }
        has_vowel |= is_vowel(lower[at]);
        broken.push(letter);
    }
    (lower.len() >= LONG_WORD && broken != word).then_some(broken)
}

#[cfg(test)]
mod tests {
    use super::with_soft_hyphens;

    #[test]
    fn only_a_long_russian_word_breaks_and_only_between_syllables() {
        let shown = |word| with_soft_hyphens(word).map(|it| it.replace('\u{ad}', "|"));
        assert_eq!(shown("Железнодорожье").unwrap(), "Желез|но|до|рожье");
        assert_eq!(shown("САНКТ-ПЕТЕРБУРГ").unwrap(), "САНКТ-ПЕ|ТЕР|БУРГ");
        assert_eq!(
            ["Москва", "photosynthesis", "İİİİİİİİİİİİ", ""].map(shown),
            [const { None }; 4]
        );
    }
}
