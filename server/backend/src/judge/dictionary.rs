//! The Russian and English dictionaries. A server that judges no typed answer never loads them.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::OnceLock;

use flate2::read::GzDecoder;
use spellbook::Dictionary;

const FILES: [[&[u8]; 2]; 2] = [
    [
        include_bytes!("../../dictionaries/ru.aff.gz"),
        include_bytes!("../../dictionaries/ru.dic.gz"),
    ],
    [
        include_bytes!("../../dictionaries/en.aff.gz"),
        include_bytes!("../../dictionaries/en.dic.gz"),
    ],
];

struct Lexicon {
    languages: [Dictionary; 2],
    /// Sorted hashes of the words as the dictionaries list them, before any ending.
    headwords: Vec<u64>,
}

static LEXICON: OnceLock<Lexicon> = OnceLock::new();

fn lexicon() -> &'static Lexicon {
    LEXICON.get_or_init(|| {
        let mut headwords = Vec::new();
        let languages = FILES.map(|files| {
            let unpack = |file| std::io::read_to_string(GzDecoder::new(file));
            let [affixes, words] = files.map(|file| unpack(file).expect("it is compiled in"));
            let listed = words.lines().filter_map(|line| line.split('/').next());
            headwords.extend(listed.map(|word| hash(&word.to_lowercase().replace('ё', "е"))));
            Dictionary::new(&affixes, &words).expect("it is compiled in")
        });
        headwords.sort_unstable();
        Lexicon { languages, headwords }
    })
}

fn hash(word: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(word)
}

/// Waits for them, without holding up a game's thread.
pub async fn load() {
    if LEXICON.get().is_none() {
        let _tried_again_on_use = tokio::task::spawn_blocking(lexicon).await;
    }
}

/// Ahead of the first answer, whose time must not include the wait.
pub fn load_soon() {
    tokio::spawn(load());
}

/// An ordinary word, in any of its forms. `word` is in lower case.
pub fn is_common(word: &str) -> bool {
    lexicon().languages.iter().any(|language| language.check(word))
}

/// An ordinary word or a name.
pub fn is_known(word: &str) -> bool {
    let mut letters = word.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    is_common(&String::from_iter(first.chain(letters))) || is_headword(word)
}

pub fn is_headword(word: &str) -> bool {
    lexicon().headwords.binary_search(&hash(word)).is_ok()
}
