//! The choice of rules, and the seed as a game shows it.

use crate::quiz::rules::RulesName;
use crate::text::Lang;

texts! {
    title { ru: "Честная игра", en: "Fair play" }
    rules_label { ru: "Набор правил", en: "Set of rules" }
    advice(players) {
        ru: "В зале {players}: по классическим правилам чаще других будет побеждать Вода.",
        en: "The room has {players}: under the classic rules Water will win more than its share.",
    }
    take_advice { ru: "Включить сбалансированные", en: "Use the balanced rules" }
    changed(rules) { ru: "Выбор ведущего: {rules}", en: "The host has chosen: {rules}" }
    seed_hash { ru: "Отпечаток жребия", en: "The seed's fingerprint" }
    seed_hash_hint {
        ru: "Все случайности игры решает жребий — уже выбранное тайное число. Это его хеш SHA-256: в конце число раскроют, и вы сможете проверить, что его не подменили.",
        en: "All chance in this game comes from a secret seed that is already chosen. This is its SHA-256 hash: the end reveals the seed, and you can check that it was not swapped.",
    }
    seed { ru: "Жребий", en: "The seed" }
    revealed {
        ru: "Жребий раскрыт. По нему можно пересчитать все очки и призы на вашем устройстве.",
        en: "The seed is revealed. With it your own device can work out every total and prize again.",
    }
    check { ru: "Проверить игру", en: "Check this game" }
    check_a_file { ru: "Проверить запись игры", en: "Check a game's record" }
    sets_rule {
        ru: "Эффекты одни и те же, числа разные. Ведущий выбирает правила в лобби; после старта их не сменить.",
        en: "The effects are the same, and the numbers differ. The host chooses in the lobby, and the choice is fixed from the start.",
    }
    seed_rule {
        ru: "Аватара, недостатки, цели, случайный бонус и приз решает тайное число. В лобби виден его отпечаток, а в конце — оно само.",
        en: "A secret number decides the avatar, the drawbacks, the targets, Lucky and the random prize. The lobby shows its fingerprint, and the end shows the number.",
    }
    check_title { ru: "Проверка", en: "The check" }
    check_rule {
        ru: "После игры любой участник может скачать её запись и пересчитать все очки и призы у себя в браузере.",
        en: "After a game anyone in it can download its record, and work out every total and prize again in their browser.",
    }
}

impl RulesName {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Classic => lang.pick("Классические", "Classic"),
            Self::Balanced => lang.pick("Сбалансированные", "Balanced"),
        }
    }

    pub fn title(self, lang: Lang) -> String {
        format!("{} {}", self.name(lang), lang.pick("правила", "rules"))
    }

    pub fn hint(self, lang: Lang) -> &'static str {
        match self {
            Self::Classic => lang.pick("Для дюжины игроков", "For a dozen players"),
            Self::Balanced => lang.pick("Для зала любого размера", "For a room of any size"),
        }
    }
}
