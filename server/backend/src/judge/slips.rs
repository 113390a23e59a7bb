//! When a word that is spelt otherwise is still the key's word.

use super::dictionary;
use super::word::{Word, is_among};

/// In a shorter word a wrong letter too often makes another name: Моне and Мане.
const ONE_SLIP_FROM: usize = 5;
const TWO_SLIPS_BY_EAR_FROM: usize = 7;
const TWO_SLIPS_FROM: usize = 11;
const FIRST_LETTER_FROM: usize = 8;
const SHORTEST_STEM: usize = 3;
const WEAK_VOWELS: [&str; 2] = ["ао", "еия"];
const SUBSTANCES: [&str; 9] = ["ат", "ит", "ид", "ate", "ite", "ide", "ane", "ene", "yne"];
const ENDINGS: &str = "а я у ю е ы и о ь й ой ей ом ем ам ям ах ях ов ев ами ями \
    ый ий ая яя ое ее ые ие ого его ому ему ым им ых их ую s es";

pub fn is_slip(key: &Word, typed: &Word) -> bool {
    !key.is_number()
        && !typed.is_number()
        && (is_other_form(&key.text, &typed.text)
            || has_lost_vowel(&key.text, &typed.text)
            || (is_near(&key.shape, &typed.shape) && !is_another_word(&key.text, typed)))
}

/// Also a misspelling of another word, and a substance that the dictionary lacks.
fn is_another_word(key: &str, typed: &Word) -> bool {
    let stem =
        |word: &str| SUBSTANCES.iter().find_map(|it| Some((word.strip_suffix(it)?.to_owned(), it)));
    let is_relative =
        stem(key).zip(stem(&typed.text)).is_some_and(|(ours, theirs)| ours.0 == theirs.0);
    let respelt = typed.text.char_indices().flat_map(|(at, letter)| {
        let (before, after) = (&typed.text[..at], &typed.text[at + letter.len_utf8()..]);
        let alike =
            WEAK_VOWELS.iter().filter(move |it| it.contains(letter)).flat_map(|it| it.chars());
        alike.map(move |vowel| format!("{before}{vowel}{after}"))
    });
    let is_far = strsim::osa_distance(key, &typed.text) > 1;
    let is_other = |word: String| word != key && dictionary::is_headword(&word);
    typed.is_known() || is_relative || (is_far && respelt.into_iter().any(is_other))
}

/// Another case or number of one word. Two words that the dictionary lists apart are not that.
fn is_other_form(key: &str, typed: &str) -> bool {
    let stem: String =
        key.chars().zip(typed.chars()).take_while(|(a, b)| a == b).map(|it| it.0).collect();
    let cuts = stem.char_indices().map(|(at, _)| at).chain([stem.len()]).skip(SHORTEST_STEM);
    let ends_at =
        |cut: usize| [key, typed].iter().all(|it| it.len() == cut || is_among(ENDINGS, &it[cut..]));
    cuts.into_iter().any(ends_at)
        && dictionary::is_known(key)
        && dictionary::is_known(typed)
        && !(dictionary::is_headword(key) && dictionary::is_headword(typed))
}

/// «Лисёнок» and «лисёнка», «огурец» and «огурцы».
fn has_lost_vowel(key: &str, typed: &str) -> bool {
    let stem = [("ок", 'к'), ("ек", 'к'), ("ец", 'ц')]
        .iter()
        .find_map(|(end, kept)| Some(format!("{}{kept}", key.strip_suffix(end)?)));
    let ending = stem
        .as_deref()
        .filter(|it| it.chars().count() > SHORTEST_STEM)
        .and_then(|it| typed.strip_prefix(it));
    ending.is_some_and(|it| is_among(ENDINGS, it)) && !dictionary::is_headword(typed)
}

pub fn is_near(key: &str, typed: &str) -> bool {
    let longer = key.chars().count().max(typed.chars().count());
    let [heard_key, heard] = [key, typed].map(by_ear);
    // Another first letter mostly makes another name, unless it is the only slip in a long word.
    if heard_key.chars().next() != heard.chars().next() {
        return longer >= FIRST_LETTER_FROM && key.chars().skip(1).eq(typed.chars().skip(1));
    }
    let by_ear = strsim::osa_distance(&heard_key, &heard);
    match strsim::osa_distance(key, typed) {
        _ if key.replace('й', "и") == typed.replace('й', "и") => true,
        // Two letters changed places.
        1 if longer == ONE_SLIP_FROM - 1 => strsim::levenshtein(key, typed) == 2,
        1 => longer >= ONE_SLIP_FROM,
        _ if by_ear == 0 => longer > ONE_SLIP_FROM,
        2 => longer >= TWO_SLIPS_FROM || (longer >= TWO_SLIPS_BY_EAR_FROM && by_ear == 1),
        _ => false,
    }
}

/// Without what people get wrong when they spell by ear: weak vowels, signs and doubled letters.
fn by_ear(word: &str) -> String {
    let sound = |letter| match letter {
        'о' => 'а',
        'е' | 'э' | 'ы' | 'й' | 'я' | 'i' => 'и',
        other => other,
    };
    let mut sounds = Vec::from_iter(word.chars().filter(|it| !"ьъ".contains(*it)).map(sound));
    sounds.dedup();
    sounds.into_iter().collect()
}
