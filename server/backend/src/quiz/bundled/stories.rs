//! Books, films and music.

use stihia_shared::quiz::Bonus;

use super::{Card, Deck};

pub(super) static DECK: Deck = [
    Card {
        ru: (
            "На какой улице жил Шерлок Холмс?",
            ["На Даунинг-стрит", "На Флит-стрит", "На Эбби-роуд", "На Бейкер-стрит"],
        ),
        en: (
            "On which street did Sherlock Holmes live?",
            ["Downing Street", "Fleet Street", "Abbey Road", "Baker Street"],
        ),
        correct: &[3],
        bonuses: &[],
    },
    Card {
        ru: (
            "Кто написал музыку к балету «Щелкунчик»?",
            ["Прокофьев", "Чайковский", "Стравинский", "Римский-Корсаков"],
        ),
        en: (
            "Who composed the ballet The Nutcracker?",
            ["Prokofiev", "Tchaikovsky", "Stravinsky", "Rimsky-Korsakov"],
        ),
        correct: &[1],
        bonuses: &[],
    },
    Card {
        ru: (
            "Как называлась подводная лодка капитана Немо?",
            ["«Наутилус»", "«Испаньола»", "«Пекод»", "«Дункан»"],
        ),
        en: (
            "What was Captain Nemo's submarine called?",
            ["Nautilus", "Hispaniola", "Pequod", "Duncan"],
        ),
        correct: &[0],
        bonuses: &[Bonus::Progressive],
    },
    Card {
        ru: (
            "В каком городе появилась группа The Beatles?",
            ["В Лондоне", "В Манчестере", "В Ливерпуле", "В Глазго"],
        ),
        en: (
            "In which city were the Beatles formed?",
            ["London", "Manchester", "Liverpool", "Glasgow"],
        ),
        correct: &[2],
        bonuses: &[],
    },
    Card {
        ru: (
            "Как зовут кота из «Мастера и Маргариты»?",
            ["Азазелло", "Бегемот", "Фагот", "Воланд"],
        ),
        en: (
            "What is the cat in The Master and Margarita called?",
            ["Azazello", "Behemoth", "Fagot", "Woland"],
        ),
        correct: &[1],
        bonuses: &[Bonus::LuckyPlus],
    },
    Card {
        ru: ("Сколько клавиш у обычного рояля?", ["64", "76", "96", "88"]),
        en: ("How many keys does a standard piano have?", ["64", "76", "96", "88"]),
        correct: &[3],
        bonuses: &[],
    },
    Card {
        ru: (
            "Какие двое из этих героев — мушкетёры у Дюма?",
            ["Атос", "Рошфор", "Планше", "Арамис"],
        ),
        en: (
            "Which two of these are musketeers in Dumas's novel?",
            ["Athos", "Rochefort", "Planchet", "Aramis"],
        ),
        correct: &[0, 3],
        bonuses: &[Bonus::BottomThree],
    },
    Card {
        ru: (
            "Кто снял фильм «Солярис» 1972 года?",
            ["Стэнли Кубрик", "Сергей Бондарчук", "Андрей Тарковский", "Акира Куросава"],
        ),
        en: (
            "Who directed the 1972 film Solaris?",
            ["Stanley Kubrick", "Sergei Bondarchuk", "Andrei Tarkovsky", "Akira Kurosawa"],
        ),
        correct: &[2],
        bonuses: &[],
    },
    Card {
        ru: ("Принцем какой страны был Гамлет?", ["Дании", "Шотландии", "Норвегии", "Швеции"]),
        en: (
            "Hamlet was the prince of which country?",
            ["Denmark", "Scotland", "Norway", "Sweden"],
        ),
        correct: &[0],
        bonuses: &[Bonus::FirstAnswererLoseElement],
    },
    Card {
        ru: (
            "В кого превратились родители Тихиро в «Унесённых призраками»?",
            ["В лягушек", "В ворон", "В свиней", "В кошек"],
        ),
        en: (
            "What do Chihiro's parents turn into in Spirited Away?",
            ["Frogs", "Crows", "Pigs", "Cats"],
        ),
        correct: &[2],
        bonuses: &[],
    },
    Card {
        ru: (
            "Из какой страны писательница, придумавшая муми-троллей?",
            ["Из Норвегии", "Из Финляндии", "Из Дании", "Из Исландии"],
        ),
        en: (
            "Which country was the creator of the Moomins from?",
            ["Norway", "Finland", "Denmark", "Iceland"],
        ),
        correct: &[1],
        bonuses: &[Bonus::WrongAnswerDisableElement],
    },
    Card {
        ru: (
            "В какой пьесе впервые прозвучало слово «робот»?",
            ["«Клоп» Маяковского", "«Пигмалион» Шоу", "«Носорог» Ионеско", "«R.U.R.» Чапека"],
        ),
        en: (
            "Which play gave the world the word “robot”?",
            [
                "Mayakovsky's The Bedbug",
                "Shaw's Pygmalion",
                "Ionesco's Rhinoceros",
                "Čapek's R.U.R.",
            ],
        ),
        correct: &[3],
        bonuses: &[Bonus::TopThree, Bonus::AllElementsBoost],
    },
];
