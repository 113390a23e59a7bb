//! The bundled night: four rounds with every kind of item. It is model-written.

use stihia_shared::quiz::Bonus;
use stihia_shared::quiz::bundled::Bundled;
use stihia_shared::quiz::content::{Kind, QuestionDraft as Item, QuizDraft, Target};
use stihia_shared::text::Lang;

use super::{FINAL_POINTS, media};

const BREAK_S: i64 = 300;

/// Picks between two wordings.
#[derive(Clone, Copy)]
struct Writer(Lang);

impl Writer {
    fn text(self, ru: &str, en: &str) -> String {
        self.0.pick(ru, en).into()
    }

    /// Separated by `|`.
    fn list(self, ru: &str, en: &str) -> Vec<String> {
        self.0.pick(ru, en).split('|').map(String::from).collect()
    }

    fn item(self, kind: Kind, ru: &str, en: &str) -> Item {
        let mut item = Item { text: self.text(ru, en), ..Item::blank(kind, self.0) };
        item.drop_unused();
        item
    }
}

pub fn draft(lang: Lang) -> QuizDraft {
    let parts = [opening, warm_up, pictures, music, last_round];
    QuizDraft {
        title: Bundled::Night.title(lang).into(),
        questions: parts.into_iter().flat_map(|part| part(Writer(lang))).collect(),
        cover: media::COVER.picture(""),
    }
}

fn opening(w: Writer) -> Vec<Item> {
    vec![
        Item {
            picture: media::COVER.picture(""),
            notes: w.text(
                "Поздоровайтесь и попросите не подсказывать вслух. Эту заметку видите только вы.",
                "Say hello, and ask people not to call answers out. Only you can see this note.",
            ),
            ..w.item(
                Kind::Slide,
                "Добрый вечер! Впереди четыре раунда, перерыв и финал со ставками",
                "Good evening! Ahead are four rounds, a break and a final with stakes",
            )
        },
        Item {
            options: w.list(
                "Побеждать|Узнать новое|За компанию",
                "To win|To learn something|For the company",
            ),
            ..w.item(Kind::Poll, "Зачем вы сегодня здесь?", "Why are you here tonight?")
        },
    ]
}

fn warm_up(w: Writer) -> Vec<Item> {
    vec![
        w.item(Kind::Round, "Разминка", "Warm-up"),
        Item {
            options: w
                .list("Дельфин|Акула|Летучая мышь|Пингвин", "A dolphin|A shark|A bat|A penguin"),
            correct: vec![0, 2],
            explanation: w.text(
                "Акула — рыба, а пингвин — птица.",
                "A shark is a fish, and a penguin is a bird.",
            ),
            ..w.item(Kind::Multiple, "Кто из них млекопитающие?", "Which of these are mammals?")
        },
        Item {
            correct: vec![0],
            explanation: w.text(
                "В воде звук примерно в четыре раза быстрее.",
                "It is about four times as fast in water.",
            ),
            ..w.item(
                Kind::TrueFalse,
                "В воде звук движется быстрее, чем в воздухе",
                "Sound travels faster in water than in air",
            )
        },
        Item {
            answers: vec!["88".into()],
            tolerance: "3".into(),
            min: "40".into(),
            max: "140".into(),
            step: "1".into(),
            explanation: w.text("52 белые и 36 чёрных.", "52 are white and 36 are black."),
            ..w.item(
                Kind::Number,
                "Сколько клавиш у рояля? Можно ошибиться на три",
                "How many keys has a grand piano? You may be three off",
            )
        },
        Item {
            options: w.list("Канада|Австралия|Турция|Марокко", "Canada|Australia|Turkey|Morocco"),
            matches: w.list("Оттава|Канберра|Анкара|Рабат", "Ottawa|Canberra|Ankara|Rabat"),
            notes: w.text(
                "Ни одна из этих столиц — не самый большой город своей страны.",
                "None of these capitals is its country's largest city.",
            ),
            ..w.item(Kind::Match, "Найдите столицу каждой страны", "Find each country's capital")
        },
    ]
}

fn pictures(w: Writer) -> Vec<Item> {
    let flags = [
        (&media::JAPAN, "Красный круг на белом", "A red disc on white"),
        (&media::PALAU, "Жёлтый круг на голубом", "A yellow disc on light blue"),
        (&media::BANGLADESH, "Красный круг на зелёном", "A red disc on green"),
        (&media::LAOS, "Белый круг на синей полосе", "A white disc on a blue stripe"),
    ];
    vec![
        w.item(Kind::Round, "Смотрите внимательно", "Look closely"),
        Item {
            options: vec![String::new(); flags.len()],
            option_pictures: flags.map(|(file, ru, en)| file.picture(w.0.pick(ru, en))).into(),
            correct: vec![2],
            explanation: w.text(
                "Остальные флаги — Японии, Палау и Лаоса.",
                "The others are the flags of Japan, Palau and Laos.",
            ),
            ..w.item(Kind::Choice, "Где флаг Бангладеш?", "Which is the flag of Bangladesh?")
        },
        Item {
            picture: media::PLANETS.picture(w.0.pick(
                "Восемь планет в ряд посередине высоты, на 15, 23, 32, 41, 54, 70, 84 и 94 % ширины. Солнце слева",
                "Eight planets in a row halfway down, at 15, 23, 32, 41, 54, 70, 84 and 94% across. The Sun is on the left",
            )),
            target: Some(Target { x: 0.414.into(), y: 0.25.into(), radius: 0.05.into() }),
            explanation: w.text("Он четвёртый от Солнца.", "It is the fourth from the Sun."),
            ..w.item(Kind::Pin, "Где Марс?", "Where is Mars?")
        },
        Item {
            picture: media::CLOSE_UP.picture(w.0.pick(
                "Чёрные капли на красном, ниже светлая кайма",
                "Black drops on red, with a pale rim below",
            )),
            reveal_picture: media::WATERMELON.picture(w.0.pick("Долька арбуза", "A slice of watermelon")),
            answers: w.list("арбуз|долька арбуза|кусок арбуза", "watermelon|slice of watermelon"),
            ..w.item(Kind::Text, "Что это, если отойти подальше?", "What is this, if you step back?")
        },
        Item {
            clip: media::CUPS.clip(),
            reveal_clip: media::CUPS_LIFTED.clip(),
            options: w.list("Слева|Посередине|Справа", "On the left|In the middle|On the right"),
            correct: vec![2],
            ..w.item(Kind::Choice, "Следите за шариком. Где он?", "Watch the ball. Where does it end up?")
        },
        Item {
            time_s: BREAK_S,
            notes: w.text(
                "Дальше музыкальный раунд: проверьте громкость.",
                "The music round is next, so check the volume.",
            ),
            ..w.item(Kind::Break, "Перерыв", "Time for a break")
        },
    ]
}

fn music(w: Writer) -> Vec<Item> {
    vec![
        w.item(Kind::Round, "Музыкальная шкатулка", "The music box"),
        Item {
            clip: media::JOY.clip(),
            options: w.list("Моцарт|Бетховен|Бах|Чайковский", "Mozart|Beethoven|Bach|Tchaikovsky"),
            correct: vec![1],
            explanation: w.text(
                "Это «Ода к радости» из Девятой симфонии.",
                "It is the Ode to Joy, from the Ninth Symphony.",
            ),
            ..w.item(Kind::Choice, "Кто написал эту мелодию?", "Who wrote this tune?")
        },
        Item {
            clip: media::KING.clip(),
            options: w.list(
                "В пещере горного короля|Полёт шмеля|Танец с саблями|Турецкий марш",
                "In the Hall of the Mountain King|Flight of the Bumblebee|Sabre Dance|Turkish March",
            ),
            correct: vec![0],
            bonuses: vec![Bonus::TopThree],
            explanation: w.text(
                "Эдвард Григ написал её к пьесе «Пер Гюнт».",
                "Edvard Grieg wrote it for the play Peer Gynt.",
            ),
            ..w.item(Kind::Choice, "Как называется эта пьеса?", "What is this piece called?")
        },
        Item {
            clip: media::PEDLARS.clip(),
            answers: w.list("Тетрис|Tetris", "Tetris"),
            explanation: w.text(
                "Это «Коробейники», песня на стихи Некрасова.",
                "It is Korobeiniki, a Russian song of the 1860s.",
            ),
            ..w.item(
                Kind::Text,
                "Какая видеоигра прославила эту песню на весь мир?",
                "Which video game made this song famous around the world?",
            )
        },
        Item {
            notes: w.text(
                "Зал увидит слова, когда вы закроете приём. До этого любое можно скрыть.",
                "The room sees the words once you close the question. Until then you can hide any.",
            ),
            ..w.item(
                Kind::Cloud,
                "Опишите этот вечер одним словом",
                "Describe this night in one word",
            )
        },
    ]
}

fn last_round(w: Writer) -> Vec<Item> {
    vec![
        w.item(Kind::Round, "Финал", "The final"),
        Item {
            options: w.list(
                "Печатный станок|Телескоп|Паровоз|Телефон",
                "The printing press|The telescope|The steam locomotive|The telephone",
            ),
            explanation: w.text("Около 1440, 1608, 1804 и 1876.", "About 1440, 1608, 1804 and 1876."),
            ..w.item(
                Kind::Order,
                "Расставьте изобретения от раннего к позднему",
                "Put these inventions in order, the earliest first",
            )
        },
        Item {
            answers: vec!["1642".into()],
            explanation: w.text("Это самое глубокое озеро на Земле.", "It is the deepest lake on Earth."),
            ..w.item(
                Kind::Closest,
                "Какова наибольшая глубина Байкала в метрах?",
                "How deep is Lake Baikal at its deepest, in metres?",
            )
        },
        Item {
            wager: true,
            topic: w.text("География", "Geography"),
            options: w.list("Сахара|Гоби|Антарктическая|Аравийская", "The Sahara|The Gobi|The Antarctic|The Arabian"),
            correct: vec![2],
            points: FINAL_POINTS,
            explanation: w.text(
                "Пустыню определяют осадки, а не жара. Антарктическая в полтора раза больше Сахары.",
                "A desert is dry, and need not be hot. The Antarctic is half as large again as the Sahara.",
            ),
            notes: w.text(
                "Напомните: за верный ответ ставка прибавляется, а за неверный или пропущенный вычитается.",
                "Remind them that a right answer wins the stake, and a wrong one or none loses it.",
            ),
            ..w.item(Kind::Choice, "Какая пустыня самая большая на Земле?", "Which is the largest desert on Earth?")
        },
    ]
}
