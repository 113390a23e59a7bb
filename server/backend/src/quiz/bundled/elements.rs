//! Fire, water, earth and air.

use stihia_shared::quiz::Bonus;

use super::{Card, Deck};

pub(super) static DECK: Deck = [
    Card {
        ru: (
            "Какой океан самый большой?",
            ["Атлантический", "Тихий", "Индийский", "Северный Ледовитый"],
        ),
        en: ("Which ocean is the largest?", ["Atlantic", "Pacific", "Indian", "Arctic"]),
        correct: &[1],
        bonuses: &[],
    },
    Card {
        ru: ("Какой вулкан засыпал пеплом Помпеи?", ["Этна", "Стромболи", "Везувий", "Санторин"]),
        en: (
            "Which volcano buried Pompeii in ash?",
            ["Etna", "Stromboli", "Vesuvius", "Santorini"],
        ),
        correct: &[2],
        bonuses: &[],
    },
    Card {
        ru: (
            "Какого газа в воздухе больше всего?",
            ["Азота", "Кислорода", "Аргона", "Углекислого газа"],
        ),
        en: (
            "Which gas makes up most of the air?",
            ["Nitrogen", "Oxygen", "Argon", "Carbon dioxide"],
        ),
        correct: &[0],
        bonuses: &[Bonus::TopThree],
    },
    Card {
        ru: ("Какое озеро самое глубокое в мире?", ["Танганьика", "Верхнее", "Титикака", "Байкал"]),
        en: (
            "Which lake is the deepest in the world?",
            ["Tanganyika", "Superior", "Titicaca", "Baikal"],
        ),
        correct: &[3],
        bonuses: &[],
    },
    Card {
        ru: (
            "Какой минерал стоит на вершине шкалы твёрдости Мооса?",
            ["Корунд", "Алмаз", "Топаз", "Кварц"],
        ),
        en: (
            "Which mineral tops the Mohs scale of hardness?",
            ["Corundum", "Diamond", "Topaz", "Quartz"],
        ),
        correct: &[1],
        bonuses: &[Bonus::FirstAnswererLoseElement],
    },
    Card {
        ru: (
            "Что оценивают по шкале Бофорта?",
            ["Высоту прилива", "Мощность извержения", "Силу ветра", "Солёность воды"],
        ),
        en: (
            "What does the Beaufort scale rate?",
            [
                "The height of a tide",
                "The size of an eruption",
                "The force of the wind",
                "The saltiness of water",
            ],
        ),
        correct: &[2],
        bonuses: &[],
    },
    Card {
        ru: (
            "Кто в греческом мифе похитил огонь для людей?",
            ["Прометей", "Гефест", "Икар", "Персей"],
        ),
        en: (
            "In Greek myth, who stole fire for humankind?",
            ["Prometheus", "Hephaestus", "Icarus", "Perseus"],
        ),
        correct: &[0],
        bonuses: &[Bonus::LuckyPlus],
    },
    Card {
        ru: ("Какие две из этих рек текут в Африке?", ["Меконг", "Замбези", "Ориноко", "Лимпопо"]),
        en: (
            "Which two of these rivers flow through Africa?",
            ["Mekong", "Zambezi", "Orinoco", "Limpopo"],
        ),
        correct: &[1, 3],
        bonuses: &[Bonus::BottomThree],
    },
    Card {
        ru: (
            "При какой температуре пресная вода плотнее всего?",
            ["Около 0 °C", "Около 20 °C", "Около 100 °C", "Около 4 °C"],
        ),
        en: (
            "At what temperature is fresh water densest?",
            ["About 0 °C", "About 20 °C", "About 100 °C", "About 4 °C"],
        ),
        correct: &[3],
        bonuses: &[],
    },
    Card {
        ru: (
            "Какая горная система на суше самая длинная?",
            ["Анды", "Гималаи", "Скалистые горы", "Урал"],
        ),
        en: (
            "Which mountain range on land is the longest?",
            ["The Andes", "The Himalayas", "The Rockies", "The Urals"],
        ),
        correct: &[0],
        bonuses: &[Bonus::Progressive],
    },
    Card {
        ru: (
            "В какой цвет соли натрия окрашивают пламя?",
            ["В зелёный", "В фиолетовый", "В жёлтый", "В малиновый"],
        ),
        en: ("What colour do sodium salts turn a flame?", ["Green", "Violet", "Yellow", "Crimson"]),
        correct: &[2],
        bonuses: &[],
    },
    Card {
        ru: (
            "У какого моря нет берегов?",
            ["У Кораллового", "У Саргассова", "У Тасманова", "У Аравийского"],
        ),
        en: (
            "Which sea has no coastline?",
            ["The Coral Sea", "The Sargasso Sea", "The Tasman Sea", "The Arabian Sea"],
        ),
        correct: &[1],
        bonuses: &[Bonus::AllElementsBoost],
    },
];
