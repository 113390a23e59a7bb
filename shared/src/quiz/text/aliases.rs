//! The names that the room is shown in place of obscene ones.

use crate::text::Lang;

/// The Russian animals are all masculine, like the adjectives.
const TRAITS: [[&str; 8]; 2] = [
    ["Тихий", "Вежливый", "Скромный", "Мудрый", "Пушистый", "Добрый", "Сонный", "Учтивый"],
    ["Quiet", "Polite", "Modest", "Wise", "Fluffy", "Kind", "Sleepy", "Gentle"],
];
const ANIMALS: [[&str; 8]; 2] = [
    ["Ёж", "Енот", "Барсук", "Тюлень", "Филин", "Бобр", "Лемур", "Пингвин"],
    ["Hedgehog", "Raccoon", "Badger", "Seal", "Owl", "Beaver", "Lemur", "Penguin"],
];

pub fn alias(lang: Lang, number: u64) -> String {
    let pick =
        |[ru, en]: [[&'static str; 8]; 2], number: u64| lang.pick(ru, en)[(number % 8) as usize];
    format!("{} {}", pick(TRAITS, number), pick(ANIMALS, number / 8))
}
