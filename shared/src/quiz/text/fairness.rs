//! The choice of rules, and the seed as a game shows it.

use crate::quiz::rules::{RulesChoice, RulesName};
use crate::text::Lang;

texts! {
    title { ru: "Честная игра", en: "Fair play" }
    rules_label { ru: "Набор правил", en: "Set of rules" }
    advice(players) {
        ru: "В зале {players}: по классическим правилам чаще других будет побеждать Вода.",
        en: "The room has {players}: under the classic rules Water will win more than its share.",
    }
    take_advice { ru: "Включить сбалансированные", en: "Use the balanced rules" }
    changed(rules) { ru: "Теперь действуют: {rules}", en: "Now in force: {rules}" }
    tie_rule {
        ru: "При равных очках выше тот, чей номер в Telegram меньше. Гости идут следом, в случайном порядке.",
        en: "At equal totals the smaller Telegram id is ahead. Guests follow, in a random order.",
    }
    tie_rule_of_guests { ru: "При равных очках порядок случайный.", en: "Equal totals stand in a random order." }
    tie_rule_of_plain { ru: "При равных очках выше тот, кто быстрее дал свои верные ответы.", en: "At equal totals, whoever took less time over their right answers is ahead." }
    format { ru: "Формат", en: "Format" }
    elements_format { ru: "Стихии", en: "Elements" }
    elements_format_hint { ru: "Скорость, серии, стихии и способности", en: "Speed, streaks, elements and skills" }
    plain_rule {
        ru: "Верный ответ приносит всю стоимость вопроса. Скорость, серии и стихии очков не дают, а верен ли ответ, видно после закрытия вопроса.",
        en: "A right answer earns the question's whole worth. Speed, streaks and elements earn nothing, and verdicts come at the close.",
    }
    seed_hash { ru: "Отпечаток жребия", en: "The seed's fingerprint" }
    seed_hash_hint {
        ru: "Все случайности игры решает жребий — уже выбранное тайное число. Это его хеш SHA-256: в конце число раскроют, и вы сможете проверить, что его не подменили.",
        en: "All chance in this game comes from a secret seed that is already chosen. This is its SHA-256 hash: the end reveals the seed, and you can check that it was not swapped.",
    }
    seed { ru: "Жребий", en: "The seed" }
    check { ru: "Проверить игру", en: "Check this game" }
    check_a_file { ru: "Проверить запись игры", en: "Check a game's record" }
    sets_rule {
        ru: "Эффекты одни и те же, числа разные. До 12 игроков играют по классическим, в большем зале — по сбалансированным, если ведущий не выбрал сам. После старта правила не сменить.",
        en: "The effects are the same, and the numbers differ. Up to 12 players get the classic rules and a larger room the balanced ones, unless the host has chosen. They are fixed from the start.",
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
            Self::Plain => lang.pick("Только знания", "Knowledge only"),
        }
    }

    pub fn title(self, lang: Lang) -> String {
        match self {
            Self::Plain => self.name(lang).into(),
            _ => format!("{} {}", self.name(lang), lang.pick("правила", "rules")),
        }
    }

    pub fn hint(self, lang: Lang) -> &'static str {
        match self {
            Self::Classic => lang.pick("Для дюжины игроков", "For a dozen players"),
            Self::Balanced => lang.pick("Для зала любого размера", "For a room of any size"),
            Self::Plain => lang
                .pick("Очки только за верный ответ", "Points for a right answer, and nothing else"),
        }
    }
}

impl RulesChoice {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Auto => lang.pick("По размеру зала", "By the room's size"),
            named => named.in_room_of(0).name(lang),
        }
    }

    pub fn hint(self, lang: Lang) -> &'static str {
        match self {
            Self::Auto => lang.pick(
                "До 12 игроков — классические, дальше — сбалансированные",
                "Classic for up to 12 players, and balanced for more",
            ),
            named => named.in_room_of(0).hint(lang),
        }
    }
}
