//! Tables that do not say what they mean, and the host's corrections.

use stihia_shared::quiz::wire::{Field, KeyStyle, Layout};
use stihia_shared::text::Lang;

use crate::{guesses, import_as, lines, messages, read, sorted_lines};

const MEANT: [&str; 3] = [
    "Где Лувр? | Вена | *Париж | Рим",
    "Что тяжелее? | Вода | Лёд | *Ртуть",
    "Кто лает? | *Волк | Кот | Слон",
];

#[test]
fn one_table_in_many_layouts() {
    let layouts = [
        (
            "question,option1,option2,option3,correct\nГде Лувр?,Вена,Париж,Рим,1\nЧто тяжелее?,Вода,Лёд,Ртуть,2\nКто лает?,Волк,Кот,Слон,0",
            "from zero",
        ),
        (
            "question,A,B,C,correct\nГде Лувр?,Вена,Париж,Рим,1.0\nЧто тяжелее?,Вода,Лёд,Ртуть,2.0\nКто лает?,Волк,Кот,Слон,0.0",
            "from zero",
        ),
        (
            "Париж;Вена;Рим;Где Лувр?\nРтуть;Вода;Лёд;Что тяжелее?\nВолк;Кот;Слон;Кто лает?",
            "D — question",
        ),
        (
            "Где Лувр?;Вена;Париж;Рим;2;1\nЧто тяжелее?;Вода;Лёд;Ртуть;3;1\nКто лает?;Волк;Кот;Слон;1;2",
            "E — correct answer",
        ),
        (
            "Мой квиз\n\n1\tГде Лувр?\tПариж\tВена\tРим\n2\tЧто тяжелее?\tРтуть\tВода\tЛёд\n3\tКто лает?\tВолк\tКот\tСлон",
            "first option",
        ),
        (
            "Где Лувр?|Париж|Вена|Париж|Рим\nЧто тяжелее?|Ртуть|Вода|Лёд|Ртуть\nКто лает?|Волк|Волк|Кот|Слон",
            "B — correct answer",
        ),
        (
            "Загадка;Раз;Два;Три;Итог\nГде Лувр?;Вена;Париж;Рим;Б\nЧто тяжелее?;Вода;Лёд;Ртуть;В\nКто лает?;Волк;Кот;Слон;А",
            "guessed",
        ),
        (
            "Вопрос;Ответ 1;Ответ 2;Ответ 3\nГде Лувр?;Париж;Вена;Рим\nЧто тяжелее?;Ртуть;Вода;Лёд\nКто лает?;Волк;Кот;Слон",
            "first option",
        ),
        (
            "Вопрос;Правильный ответ;Вариант 1;Вариант 2\nГде Лувр?;Париж;Вена;Рим\nЧто тяжелее?;Ртуть;Вода;Лёд\nКто лает?;Волк;Кот;Слон",
            "taken as wrong",
        ),
        (
            "Вопрос;А;Б;В;Итог\nГде Лувр?;Вена;Париж;Рим;2\nЧто тяжелее?;Вода;Лёд;Ртуть;3\nКто лает?;Волк;Кот;Слон;1",
            "“Итог”",
        ),
        (
            "question,options,answer\nГде Лувр?,\"Вена,Париж,Рим\",Париж\nЧто тяжелее?,\"Вода, Лёд, Ртуть\",C\nКто лает?,Волк|Кот|Слон,Волк",
            "commas",
        ),
        (
            "question,correct_answer,wrong_answers\nГде Лувр?,Париж,\"['Вена', 'Рим']\"\nЧто тяжелее?,Ртуть,\"[\"\"Вода\"\",\"\"Лёд\"\"]\"\nКто лает?,Волк,Кот; Слон",
            "",
        ),
        (
            "Вопрос;Варианты ответов;;;Верный\nГде Лувр?;Вена;Париж;Рим;2\nЧто тяжелее?;Вода;Лёд;Ртуть;3\nКто лает?;Волк;Кот;Слон;1",
            "",
        ),
        (
            "Вопрос;Ответ\n\"Где Лувр?\nа) Вена\nб) Париж\nв) Рим\";б\nЧто тяжелее? а) Вода б) Лёд в) Ртуть;в) Ртуть\n\"Кто лает?\n1. Волк\n2. Кот\n3. Слон\";Волк",
            "",
        ),
        (
            "question,answer,is_correct\n\"Где Лувр?\", \"Вена\", False\nГде Лувр?, \"Париж\", True\nГде Лувр?,Рим,False\n\
          Что тяжелее?,Вода,0\n,Лёд,0\n,Ртуть,1\nКто лает?,Волк,+\nКто лает?,Кот,\nКто лает?,Слон,",
            "",
        ),
    ];
    for (table, assumed) in layouts {
        let imported = read(table);
        assert_eq!(sorted_lines(&imported), MEANT, "{table}");
        assert!(
            guesses(&imported).contains(assumed)
                && guesses(&imported).is_empty() == assumed.is_empty(),
            "{table}: {}",
            guesses(&imported)
        );
    }
}

#[test]
fn the_column_tells_whether_a_number_is_an_answer_or_a_position() {
    let keys = |rows: &str| lines(&read(format!("Вопрос;Ответ 1;Ответ 2;Ответ 3;Верный\n{rows}")));
    assert_eq!(keys("1+1?;2;3;1;2\nОзеро?;Обь;Байкал;;Байкал")[0], "1+1? | *2 | 3 | 1");
    assert_eq!(keys("1+1?;2;3;1;2\n1-1?;1;0;2;0"), ["1+1? | *2 | 3 | 1", "1-1? | 1 | *0 | 2"]);
    assert_eq!(keys("1+2?;2;3;1;2\nОзеро?;Обь;Байкал;;2")[0], "1+2? | 2 | *3 | 1");
}

#[test]
fn a_host_s_word_overrules_a_guess() {
    let table = "Где Лувр?;Вена;Париж;Рим;2;0\nЧто тяжелее?;Вода;Лёд;Ртуть;1;1".as_bytes();
    let reread = |layout| import_as(table, "", Lang::En, vec![layout]).unwrap();
    let mut layout = read(table).tables.remove(0).layout;
    assert_eq!(layout.columns[4..], [Field::Correct, Field::Unused]);
    layout.columns.swap(4, 5);
    let corrected = reread(Layout { key: None, ..layout.clone() });
    assert_eq!(
        lines(&corrected),
        ["Где Лувр? | *Вена | Париж | Рим", "Что тяжелее? | Вода | *Лёд | Ртуть"]
    );
    assert_eq!(messages(&corrected, false), ["Row 1: these columns were not used: E."]);
    let headed = reread(Layout { header: Some(true), key: Some(KeyStyle::FromOne), ..layout });
    assert_eq!(
        (lines(&headed), guesses(&headed)),
        (vec!["Что тяжелее? | *Вода | Лёд | Ртуть".into()], String::new())
    );
}

#[test]
fn pairs_and_flashcards_are_typed() {
    let meant = [
        "Text: Главная газета СССР; орган партии. | правда",
        "Number: Сколько лап, по-вашему, у кота? | 4",
    ];
    let padding = "Раз*один\nДва*два\nТри*три\n";
    for file in [
        format!(
            "Главная газета СССР; орган партии.*правда\nСколько лап, по-вашему, у кота?*4\n{padding}"
        ),
        format!(
            "правда\tГлавная газета СССР; орган партии.\n4\tСколько лап, по-вашему, у кота?\n{}",
            "да ну\tВосклицание того, кто не верит\n".repeat(3)
        ),
        format!(
            "#separator:tab\n#html:true\n#guid column:1\n#tags column:4\nx1\tГлавная газета СССР; орган&nbsp;партии.\t<b>правда</b>\tt\nx2\tСколько лап, по-вашему, у кота?\t4\tu\n{}",
            "x\tРаз\tодин\tv\n".repeat(3)
        ),
    ] {
        assert_eq!(lines(&read(&file))[..2], meant, "{file}");
    }
}

#[test]
fn a_round_column_accepted_answers_and_comments() {
    let imported = read(
        "Раунд;Вопрос;Ответ;Зачёт;Комментарий\n1;Город?;Петербург;Питер, Ленинград;На Неве\n;Река?;Нева;;\nКино;Фильм?;Брат;по смыслу;",
    );
    assert_eq!(
        lines(&imported),
        [
            "Round: Round 1",
            "Text: Город? | Петербург | Питер | Ленинград",
            "Text: Река? | Нева",
            "Round: Кино",
            "Text: Фильм? | Брат"
        ]
    );
    assert_eq!(
        (&*imported.quiz.questions[1].explanation, &*imported.quiz.questions[4].notes),
        ("На Неве", "Also accepted: по смыслу")
    );
}

/// Each with its questions, in which `/` parts the rows.
#[test]
fn what_people_really_lay_out() {
    let cases = [
        ("Вопрос;A;B;C;Ответ/Раз?;x;y;z;б/Два?;x;y;z;в", "Раз? | x | *y | z/Два? | x | y | *z"),
        (
            "Вопрос;Ответ/Раз?;Лима/Музыкальный тур/Ответ;Вопрос/Цой;Два?",
            "Text: Раз? | Лима/Round: Музыкальный тур/Text: Два? | Цой",
        ),
        ("Вопрос;Ответ;;Вопрос;Ответ/Раз?;Лима;;Два?;Цой", "Text: Раз? | Лима/Text: Два? | Цой"),
        (
            "Вопрос;Вариант 1;Верно?;Вариант 2;Верно?/Раз?;x;0;y;1/Два?;x;1;y;0",
            "Раз? | x | *y/Два? | *x | y",
        ),
        ("Вопрос;Ответ;Правильно ответили/Раз?;Лима;2", "Text: Раз? | Лима"),
        ("Вопрос;1;2;3;Ответ/По порядку;x;y;z;2,1,3", "Order: По порядку | *x | *y | *z"),
        (
            "Сколько 2*2?*4/Столица*Лима/Автор*Гоголь*Яновский",
            "Number: Сколько 2*2? | 4/Text: Столица | Лима/Text: Автор | Гоголь | Яновский",
        ),
        (
            "| Вопрос | Варианты | Ответ |/|---|---|---|/| Раз? | A) x<br>B) y | **B** |",
            "Раз? | x | *y",
        ),
    ];
    for (table, meant) in cases {
        assert_eq!(lines(&read(table.replace('/', "\n"))).join("/"), meant, "{table}");
    }
}

#[test]
fn a_short_first_question_is_not_lost_as_a_header() {
    let below =
        "Где Лувр?;Вена;Париж;Рим;2\nЧто тяжелее?;Вода;Лёд;Ртуть;3\nКто лает?;Волк;Кот;Слон;1";
    let keyed = read(format!("Столица Японии;Осака;Токио;Киото;2\n{below}"));
    assert_eq!(lines(&keyed)[0], "Столица Японии | Осака | *Токио | Киото");

    let pairs = read("Столица Японии;Токио\nГде Лувр?;Париж\nЧто тяжелее?;Ртуть\nКто лает?;Волк");
    assert!(guesses(&pairs).contains("“Столица Японии, Токио” was taken for the header"));
}

#[test]
fn a_number_beside_wrong_options_is_no_position() {
    let imported = read(
        "Вопрос;Верный;Вариант 1;Вариант 2\nГлаз?;2;1;3\nЛувр?;Париж;Вена;Рим\nЛает?;Волк;Кот;Слон",
    );
    assert_eq!(sorted_lines(&imported)[0], "Глаз? | 1 | *2 | 3");
}

#[test]
fn a_comma_in_a_title_and_cards_on_one_line() {
    let listed = read("Вопрос;Верный;Неверные\nФильм?;«Афоня»;«Тише, мыши», «Мимино»");
    assert_eq!(sorted_lines(&listed), ["Фильм? | *«Афоня» | «Мимино» | «Тише, мыши»"]);
    for sign in [',', '\t'] {
        let cards = read(format!("кот{sign}cat;пёс{sign}dog;конь{sign}horse;"));
        assert_eq!(lines(&cards), ["Text: кот | cat", "Text: пёс | dog", "Text: конь | horse"]);
    }
}
