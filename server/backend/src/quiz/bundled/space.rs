//! Planets, stars and space flight.

use stihia_shared::quiz::Bonus;

use super::{Card, Deck};

pub(super) static DECK: Deck = [
    Card {
        ru: (
            "Какая планета Солнечной системы самая большая?",
            ["Сатурн", "Нептун", "Юпитер", "Уран"],
        ),
        en: (
            "Which planet of the Solar System is the largest?",
            ["Saturn", "Neptune", "Jupiter", "Uranus"],
        ),
        correct: &[2],
        bonuses: &[],
    },
    Card {
        ru: (
            "На каком корабле Юрий Гагарин облетел Землю?",
            ["«Восток-1»", "«Союз-1»", "«Восход-1»", "«Салют-1»"],
        ),
        en: (
            "Which spacecraft took Yuri Gagarin around the Earth?",
            ["Vostok 1", "Soyuz 1", "Voskhod 1", "Salyut 1"],
        ),
        correct: &[0],
        bonuses: &[],
    },
    Card {
        ru: (
            "На какой планете самая горячая поверхность?",
            ["На Меркурии", "На Венере", "На Марсе", "На Земле"],
        ),
        en: ("Which planet has the hottest surface?", ["Mercury", "Venus", "Mars", "Earth"]),
        correct: &[1],
        bonuses: &[Bonus::WrongAnswerDisableElement],
    },
    Card {
        ru: (
            "Сколько примерно свет идёт от Солнца до Земли?",
            ["8 секунд", "8 часов", "8 суток", "8 минут"],
        ),
        en: (
            "About how long does sunlight take to reach the Earth?",
            ["8 seconds", "8 hours", "8 days", "8 minutes"],
        ),
        correct: &[3],
        bonuses: &[],
    },
    Card {
        ru: (
            "Кто первым вышел в открытый космос?",
            ["Алексей Леонов", "Эдвард Уайт", "Герман Титов", "Нил Армстронг"],
        ),
        en: (
            "Who made the first spacewalk?",
            ["Alexei Leonov", "Ed White", "Gherman Titov", "Neil Armstrong"],
        ),
        correct: &[0],
        bonuses: &[Bonus::TopThree],
    },
    Card {
        ru: (
            "В каком созвездии находится Полярная звезда?",
            ["Большая Медведица", "Кассиопея", "Малая Медведица", "Орион"],
        ),
        en: (
            "Which constellation holds the North Star?",
            ["Ursa Major", "Cassiopeia", "Ursa Minor", "Orion"],
        ),
        correct: &[2],
        bonuses: &[],
    },
    Card {
        ru: (
            "В каком году запустили первый искусственный спутник Земли?",
            ["В 1949-м", "В 1957-м", "В 1961-м", "В 1965-м"],
        ),
        en: (
            "In which year was the first artificial satellite launched?",
            ["1949", "1957", "1961", "1965"],
        ),
        correct: &[1],
        bonuses: &[Bonus::SequentialOrder],
    },
    Card {
        ru: ("Какие два спутника обращаются вокруг Марса?", ["Фобос", "Европа", "Деймос", "Титан"]),
        en: ("Which two moons orbit Mars?", ["Phobos", "Europa", "Deimos", "Titan"]),
        correct: &[0, 2],
        bonuses: &[Bonus::BottomTwoByScorePlus],
    },
    Card {
        ru: (
            "Какая звезда самая яркая на ночном небе?",
            ["Вега", "Полярная", "Бетельгейзе", "Сириус"],
        ),
        en: (
            "Which star is the brightest in the night sky?",
            ["Vega", "Polaris", "Betelgeuse", "Sirius"],
        ),
        correct: &[3],
        bonuses: &[],
    },
    Card {
        ru: ("Какая планета вращается, «лёжа на боку»?", ["Нептун", "Уран", "Сатурн", "Меркурий"]),
        en: ("Which planet spins lying on its side?", ["Neptune", "Uranus", "Saturn", "Mercury"]),
        correct: &[1],
        bonuses: &[Bonus::ReverseScoring],
    },
    Card {
        ru: ("Где возвышается вулкан Олимп?", ["На Луне", "На Венере", "На Ио", "На Марсе"]),
        en: (
            "Where does the volcano Olympus Mons stand?",
            ["On the Moon", "On Venus", "On Io", "On Mars"],
        ),
        correct: &[3],
        bonuses: &[],
    },
    Card {
        ru: (
            "Какие животные первыми облетели Луну и вернулись, на борту «Зонда-5»?",
            ["Собаки", "Обезьяны", "Черепахи", "Кошки"],
        ),
        en: (
            "Which animals flew around the Moon and back aboard Zond 5?",
            ["Dogs", "Monkeys", "Tortoises", "Cats"],
        ),
        correct: &[2],
        bonuses: &[Bonus::AllElementsBoost, Bonus::LuckyPlus],
    },
];
