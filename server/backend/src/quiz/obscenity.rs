//! Tells an obscene name or word, Russian or English, from one that merely has the same letters in it.

use stihia_shared::account::name_key;

/// Obscene wherever they stand in a word.
const ROOTS: &[&str] = &[
    "пизд",
    "пезд",
    "бляд",
    "залуп",
    "хуес",
    "хуйл",
    "долбоеб",
    "долбаеб",
    "мозгоеб",
    "fuck",
    "phuck",
    "nigger",
    "faggot",
    "asshole",
    "cocksuck",
    "dickhead",
    "bigdick",
    "shithead",
    "bullshit",
    "pizd",
    "blyad",
    "zalup",
    "huesos",
    "dolboeb",
];
/// Obscene at the start of a word.
const STARTS: &[&str] = &[
    "блят",
    "мудак",
    "мудач",
    "мудил",
    "мудозвон",
    "пидор",
    "пидар",
    "пидр",
    "гандон",
    "гондон",
    "шлюх",
    "шлюш",
    "говн",
    "жоп",
    "сучар",
    "ниггер",
    "дрочер",
    "дрочил",
    "bitch",
    "cunt",
    "whore",
    "wanker",
    "blyat",
    "pidor",
    "pidar",
    "mudak",
    "eblan",
];
/// Obscene only as whole words.
const WORDS: &[&str] = &[
    "бля",
    "сука",
    "суки",
    "сучка",
    "сучки",
    "манда",
    "педик",
    "педики",
    "хер",
    "херня",
    "чмо",
    "мразь",
    "shit",
    "shits",
    "shitty",
    "ass",
    "arse",
    "cock",
    "twat",
    "slut",
    "sluts",
    "fag",
    "fags",
    "nigga",
    "niggas",
    "pussy",
    "penis",
    "fuk",
    "fck",
    "suka",
    "cyka",
    "xuy",
    "xyu",
    "nahui",
    "nahuy",
    "ebal",
    "ebat",
];
/// Short Russian roots, obscene at the start of a word or after one of `PREFIXES`.
const SHORT_ROOTS: &[&str] = &["хуй", "хуе", "хуя", "хую", "хуи", "еб"];
const PREFIXES: &[&str] = &[
    "", "а", "о", "у", "вы", "до", "за", "на", "ни", "по", "при", "про", "пере", "въ", "съ", "объ",
    "отъ", "подъ", "разъ", "от", "рас",
];
/// Ordinary words that begin like obscene ones.
const INNOCENT_STARTS: &[&str] = &["ебург", "ебол", "отебе", "прохую", "хуит", "snigger"];

/// What is typed for a letter in order to slip past a list like these.
const AS_CYRILLIC: [&str; 2] = ["aeopcxykmtbu036@ё", "аеорсхукмтбиозбае"];
const AS_LATIN: [&str; 2] = ["аеорсхукмтi013457@$!", "aeopcxykmtioieastasi"];

pub fn is_obscene(text: &str) -> bool {
    // A number is no disguise, whatever letters its digits look like.
    words(text).iter().filter(|word| word.contains(char::is_alphabetic)).any(|word| {
        let is_russian = word.contains(|it| ('а'..='ё').contains(&it));
        let readings =
            [is_russian.then(|| read_as(word, AS_CYRILLIC)), Some(read_as(word, AS_LATIN))];
        readings
            .into_iter()
            .flatten()
            .any(|it| [1, 2].into_iter().any(|most| is_listed(&unstretched(&it, most))))
    })
}

fn is_listed(word: &str) -> bool {
    let has_short_root = |rest: &str| SHORT_ROOTS.iter().any(|root| rest.starts_with(root));
    !INNOCENT_STARTS.iter().any(|it| word.starts_with(it))
        && (WORDS.contains(&word)
            || STARTS.iter().any(|it| word.starts_with(it))
            || ROOTS.iter().any(|it| word.contains(it))
            || PREFIXES.iter().filter_map(|it| word.strip_prefix(it)).any(has_short_root))
}

/// Each as it is typed, and without the digits and signs around it. The parts of "BigName" are words
/// too, and so are letters that are spaced out.
fn words(text: &str) -> Vec<String> {
    let mut parted = String::new();
    for letter in text.chars() {
        parted
            .extend((letter.is_uppercase() && parted.ends_with(char::is_lowercase)).then_some(' '));
        parted.push(letter);
    }
    let text = name_key(&format!("{text} / {parted}"));
    let parts = Vec::from_iter(
        text.split(|it: char| !it.is_alphanumeric() && !"@$!".contains(it))
            .filter(|it| !it.is_empty()),
    );
    let is_letter = |part: &&str| part.chars().count() == 1;
    let joined = parts.chunk_by(|one, next| is_letter(one) && is_letter(next)).map(<[_]>::concat);
    joined
        .flat_map(|word| [word.trim_matches(|it: char| !it.is_alphabetic()).into(), word])
        .collect()
}

fn read_as(word: &str, [typed, meant]: [&str; 2]) -> String {
    let read = |letter| {
        typed.chars().zip(meant.chars()).find(|it| it.0 == letter).map_or(letter, |it| it.1)
    };
    word.chars().map(read).collect()
}

/// With no letter more than `most` times in a row.
fn unstretched(word: &str, most: usize) -> String {
    let letters = Vec::from_iter(word.chars());
    letters.chunk_by(PartialEq::eq).flat_map(|run| run.iter().take(most)).collect()
}

#[cfg(test)]
mod tests {
    use super::is_obscene;

    /// Both lists are model-written.
    #[test]
    fn disguises_do_not_hide_an_obscene_name() {
        let names = "ХУЙ|Xyй с горы|х у й|п.и.з.д.е.ц|Пи3да|сууууука|ЁбаныйКот|3аебал|Вася_Долбоёб|Нахуя|бля!|Мудак228|\
            fuck|MotherFucker|f u c k|sh1t|a$$|B!tch|ｆｕｃｋ|fuuuuck|BigAss|cyka blyat|Pizdec|Оля ебанько|аху\u{200B}еть";
        assert_eq!(Vec::from_iter(names.split('|').filter(|it| !is_obscene(it))), [""; 0]);
    }

    #[test]
    fn ordinary_names_and_words_pass() {
        let names = "Глеб|Себастьян|Хуан|Хуанита|Ребекка|Аманда|Мандарин|Сукачёв|Херсон|Бляхин|Ебург|Психуй|Страхуем|\
            Оскорблять|Рубля|Команда|Хлебушек|Педикюр|Учёба|Лебедев|Небо|Колебания|Гребля|Шерлок|Веб|А Б В|\
            Scunthorpe|Dick Smith|Hancock|Hitchcock|Cassandra|Assange|Slutsky|Shital|Fukuda|Nigeria|Hui Chen|Huy|\
            Penistone|Peacock|Sussex|Bass|Abitchev|Niger|Ivan 455|Классная Сукулента";
        assert_eq!(Vec::from_iter(names.split('|').filter(|it| is_obscene(it))), [""; 0]);
    }
}
