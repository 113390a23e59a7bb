//! Whether typed text means an expected answer.

use unicode_normalization::UnicodeNormalization;

/// From these lengths on, one typo is forgiven and then two. Short words differ by one letter too
/// often: Иран and Ирак.
const TYPOS_FROM_CHARS: [usize; 2] = [5, 10];

/// Text without what typing varies: case, accents, ё, spacing, punctuation and full-width forms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    /// Equal for two spellings of the same thing.
    pub key: String,
    /// The words, in which a typo can be forgiven.
    letters: String,
    /// Numbers, numerals and a closing letter as in "vitamin A", in which it cannot.
    marks: Vec<String>,
}

impl Phrase {
    pub fn new(text: &str) -> Self {
        let tokens = tokens(text);
        let (mut letters, mut marks) = (String::new(), Vec::new());
        for (position, token) in tokens.iter().enumerate() {
            let closing_letter = position + 1 == tokens.len() && token.chars().count() == 1;
            match roman_value(token) {
                Some(value) => marks.push(value.to_string()),
                None if closing_letter || token.ends_with(char::is_numeric) => {
                    marks.push(token.clone());
                }
                None => letters += token,
            }
        }
        // An answer of emoji or signs alone is compared as it is.
        let key =
            if tokens.is_empty() { text.split_whitespace().collect() } else { tokens.concat() };
        Self { key, letters, marks }
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.key == other.key || (self.shares_marks(other) && self.letters == other.letters)
    }

    /// The same, or off by a small typo that spares the first letter and every number.
    pub fn is_close(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.letters, &other.letters);
        let shorter = ours.chars().count().min(theirs.chars().count());
        let typos = TYPOS_FROM_CHARS.iter().filter(|&&from| shorter >= from).count();
        self.is_same(other)
            || (self.shares_marks(other)
                && ours.chars().next() == theirs.chars().next()
                && strsim::osa_distance(ours, theirs) <= typos)
    }

    fn shares_marks(&self, other: &Self) -> bool {
        self.marks == other.marks && !(self.marks.is_empty() && self.letters.is_empty())
    }
}

/// Words and numbers. A number keeps its minus and its decimal point, and C++ its signs.
fn tokens(text: &str) -> Vec<String> {
    let is_accent = |c: &char| ('\u{300}'..='\u{36F}').contains(c);
    let plain: Vec<char> =
        text.nfkd().flat_map(char::to_lowercase).filter(|c| !is_accent(c)).collect();
    let mut tokens = vec![String::new()];
    for (position, &c) in plain.iter().enumerate() {
        let before = position.checked_sub(1).map_or(' ', |it| plain[it]);
        let digit_follows = plain.get(position + 1).is_some_and(|next| next.is_numeric());
        let current = tokens.last().map_or("", String::as_str);
        let in_number = current.ends_with(|c: char| c.is_numeric() || c == '-' || c == '.');
        let (kept, starts_token) = match c {
            '-' | '−' | '–' if digit_follows && before.is_whitespace() && !in_number => {
                (Some('-'), true)
            }
            '.' | ',' | '/' | '⁄' | ':' if digit_follows && before.is_numeric() => {
                (Some('.'), false)
            }
            '+' | '#' if !current.is_empty() && !in_number => (Some(c), false),
            _ if c.is_alphanumeric() => (Some(c), c.is_numeric() != in_number),
            _ => (None, true),
        };
        if starts_token {
            tokens.push(String::new());
        }
        tokens.last_mut().into_iter().for_each(|token| token.extend(kept));
    }
    tokens.retain(|token| !token.is_empty());
    tokens
}

/// Up to 89, which covers kings, centuries and sequels, and leaves words such as "mix" alone.
fn roman_value(token: &str) -> Option<usize> {
    const TENS: [&str; 9] = ["", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx"];
    const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    // On a Russian keyboard the X of «ХХ век» is Cyrillic.
    let token = token.replace('х', "x");
    (1..90).find(|value| token.strip_prefix(TENS[value / 10]) == Some(UNITS[value % 10]))
}
