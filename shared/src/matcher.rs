//! Typed text as words and numbers. The server's judge builds on these. `is_close` and `is_title`
//! are the verdicts of database format 7, whose journals do not store theirs.

use unicode_normalization::UnicodeNormalization;

/// From these lengths on, one typo is forgiven and then two. Short words differ by one letter too
/// often: Иран and Ирак.
const TYPOS_FROM_CHARS: [usize; 2] = [5, 10];

const SEASON_WORDS: &str = "season seasons part cour tv сезон сезона часть тв";
/// The words and the endings that go with a season's number.
const ORDINALS: &str = "no s st nd rd th the first second third fourth fifth final \
    й я ый ой первый второй третий четвертый пятый финальный первая вторая третья";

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
            if tokens.is_empty() { text.split_whitespace().collect() } else { joined(&tokens) };
        Self { key, letters, marks }
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.key == other.key || (self.shares_marks(other) && self.letters == other.letters)
    }

    /// The same, or off by a small typo that spares the first letter and every number.
    pub fn is_close(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.letters, &other.letters);
        let shorter = ours.chars().count().min(theirs.chars().count());
        self.is_same(other)
            || (self.shares_marks(other)
                && ours.chars().next() == theirs.chars().next()
                && strsim::osa_distance(ours, theirs) <= typos_forgiven(shorter))
    }

    fn shares_marks(&self, other: &Self) -> bool {
        self.marks == other.marks && !(self.marks.is_empty() && self.letters.is_empty())
    }
}

/// Whether a guess names a title. Here a season's number does not count, nor any number at the end,
/// and a typo may be anywhere but in a number.
pub fn is_title(title: &str, guess: &str) -> bool {
    let [ours, theirs] = [title, guess].map(|text| joined(&without_season(&tokens(text))));
    let digits = |key: &str| key.replace(|c: char| !c.is_numeric(), "");
    let shorter = ours.chars().count().min(theirs.chars().count());
    Phrase::new(title).is_same(&Phrase::new(guess))
        || (shorter > 0
            && digits(&ours) == digits(&theirs)
            && strsim::osa_distance(&ours, &theirs) <= typos_forgiven(shorter))
}

pub fn title_without_season(title: &str) -> String {
    without_season(&tokens(title)).join(" ")
}

fn typos_forgiven(letters: usize) -> usize {
    TYPOS_FROM_CHARS.iter().filter(|&&from| letters >= from).count()
}

/// Drops the likes of "2nd season" anywhere, and of "II" at the end. A title such as 86 keeps itself.
fn without_season(tokens: &[String]) -> Vec<String> {
    let is_among = |words: &str, token: &str| words.split(' ').any(|word| word == token);
    let is_season = |token: &String| is_among(SEASON_WORDS, token);
    let numbers = |token: &String| {
        is_season(token)
            || is_among(ORDINALS, token)
            || token.ends_with(char::is_numeric)
            || roman_value(token).is_some()
    };
    let runs = Vec::from_iter(tokens.chunk_by(|one, next| numbers(one) == numbers(next)));
    let is_dropped = |place: usize, run: &[String]| {
        numbers(&run[0]) && (place + 1 == runs.len() || run.iter().any(is_season))
    };
    let kept = runs.iter().enumerate().filter(|(place, run)| !is_dropped(*place, run));
    let kept = Vec::from_iter(kept.flat_map(|(_, run)| run.iter().cloned()));
    let to_first_number = tokens.split_inclusive(|token| token.ends_with(char::is_numeric)).next();
    if kept.is_empty() { to_first_number.unwrap_or_default().into() } else { kept }
}

/// Without spaces, but for one between two numbers, unless it groups thousands.
fn joined(tokens: &[String]) -> String {
    tokens.iter().fold(String::new(), |key, token| {
        let apart = key.ends_with(char::is_numeric)
            && token.starts_with(char::is_numeric)
            && token.split('.').next().is_some_and(|it| it.len() != 3);
        key + if apart { " " } else { "" } + token
    })
}

/// Lower case without accents. Й is a letter of its own, and a raised digit is a number of its own.
fn plain_letters(text: &str) -> Vec<char> {
    let spaced: String = text
        .chars()
        .flat_map(|c| ["⁰¹²³⁴⁵⁶⁷⁸⁹".contains(c).then_some(' '), Some(c)])
        .flatten()
        .collect();
    let lower =
        String::from_iter(spaced.nfkd().flat_map(char::to_lowercase)).replace("и\u{306}", "й");
    lower.chars().filter(|c| !('\u{300}'..='\u{36F}').contains(c)).collect()
}

/// Words and numbers. A number keeps its minus, its point and its stroke, and C++ its signs.
pub fn tokens(text: &str) -> Vec<String> {
    let (plain, mut tokens) = (plain_letters(text), Vec::<String>::new());
    let mut open = false;
    for (position, &c) in plain.iter().enumerate() {
        let digit_follows = plain.get(position + 1).is_some_and(|next| next.is_numeric());
        let last = tokens.last().map_or("", String::as_str);
        let numeric = last.ends_with(|c: char| c.is_numeric() || "-./".contains(c));
        // What to keep, and whether it continues the last token.
        let (kept, continues) = match c {
            '-' | '−' | '–' | '—' if digit_follows && !open && !numeric => {
                ("-".into(), false)
            }
            '.' | ',' | ':' if digit_follows && open && numeric => (".".into(), true),
            '.' | ',' if digit_follows && position == 0 => ("0.".into(), false),
            '/' | '⁄' if digit_follows && open && numeric => ("/".into(), true),
            '+' | '#' if !last.is_empty() && !numeric && !digit_follows => (c.into(), true),
            _ if c.is_alphanumeric() => (c.into(), open && c.is_numeric() == numeric),
            _ => (String::new(), false),
        };
        open = !kept.is_empty();
        match tokens.last_mut() {
            Some(token) if continues => *token += &kept,
            _ => tokens.extend(open.then_some(kept)),
        }
    }
    // With two marks in it, it is a date or a list rather than one number.
    let parts = |token: String| match token.matches(['.', '/']).count() {
        0 | 1 => vec![token],
        _ => token.split(['.', '/']).map(String::from).collect(),
    };
    tokens.into_iter().flat_map(parts).collect()
}

/// Up to 39, which covers kings, centuries and sequels, and leaves Li and "mix" as words.
pub fn roman_value(token: &str) -> Option<usize> {
    const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    // On a Russian keyboard the X of «ХХ век» is Cyrillic.
    let token = token.replace('х', "x");
    let units = token.trim_start_matches('x');
    let tens = token.len() - units.len();
    UNITS.iter().position(|it| *it == units).filter(|_| tens < 4).map(|units| 10 * tens + units)
}
