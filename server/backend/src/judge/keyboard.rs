//! What two alphabets on one keyboard do to typing.

/// The same keys in the two layouts, and then the signs that Shift gives in place of letters.
const LATIN_KEYS: &str = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.~{}:\"<>";
const CYRILLIC_KEYS: &str = "ёйцукенгшщзхъфывапролджэячсмитьбюёхъжэбю";

/// Letters that look alike, at least as capitals.
const LATIN_SHAPES: &str = "abcehkmoptxy";
const CYRILLIC_SHAPES: &str = "авсенкмортху";

fn swap(letter: char, from: &str, to: &str) -> Option<char> {
    from.chars().zip(to.chars()).find(|pair| pair.0 == letter).map(|pair| pair.1)
}

/// What the same keys would have typed, in lower case.
pub fn in_other_layout(typed: &str) -> String {
    let typed = typed.to_lowercase();
    let (from, to) = match typed.contains(|it| ('а'..='я').contains(&it)) {
        true => (CYRILLIC_KEYS, LATIN_KEYS),
        false => (LATIN_KEYS, CYRILLIC_KEYS),
    };
    typed.chars().map(|letter| swap(letter, from, to).unwrap_or(letter)).collect()
}

/// Equal for words in lower case that differ only in look-alike letters.
pub fn shapes(word: &str) -> String {
    word.chars().map(|it| swap(it, LATIN_SHAPES, CYRILLIC_SHAPES).unwrap_or(it)).collect()
}
