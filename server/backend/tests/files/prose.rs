//! Questions and answers as running text. The questions are model-written.

use stihia_shared::quiz::content::Kind;

use crate::{guesses, lines, messages, read};

pub const PACK: &str = "Чемпионат:\nОсенний кубок\n\nДата:\n01-Oct-2021\n\nТур:\n1 тур\n\n\
Вопрос 1:\n   [Ведущему: читать медленно.]\n   Эта птица не летает, зато отлично плавает и носит фрак, не снимая его\nдаже летом. Назовите её.\n\n\
Ответ:\n[Императорский] пингвин.\n\nЗачет:\nАдели; по смыслу.\n\nКомментарий:\nЖивёт на юге.\n\n\
Источник:\n   1. Атлас.\n   2. Словарь.\n\nАвтор:\nМодель\n\n\
Вопрос 2:\n(pic: 2021.jpg)\n   Дуплет.\n   1. Первый месяц?\n   2. Последний?\n\nОтвет:\n   1. Январь.\n   2. Декабрь.\n\nЗачет:\n   1. Сечень.\n\n\
Тур:\n2 тур\n\nВопрос 1:\nСколько струн у скрипки?\n\nОтвет:\n4\n\nВопрос 2:\nБез ответа?\n\n\
Вопрос 3:\nКто там?\n\nОтвет:\nПочтальон Печкин. Он принёс заметку про вашего мальчика.\n";

pub const SUITE: &str = "### Кубок\n## Тур 1\n\n? Столица Перу?\n! Лима.\n= Lima; Город королей.\n!= Куско\n/ У океана.\n^\n- Атлас\n- Карта\n@ Модель\n\n? Два и два?\n! 4\n";

pub const KEY_AT_END: &str = "Тест о воде\n\n1. Озеро?\nа) Обь;\nб) Байкал.\n\n2. Реки?\nа) Обь\nб) Эльбрус\nв) Лена\n3. Море?\nа) Белое\nб) Синее\n\n";

#[test]
fn a_pack_of_the_base() {
    let imported = read(PACK);
    assert_eq!(
        lines(&imported),
        [
            "Round: 1 тур",
            "Text: Эта птица не летает, зато отлично плавает и носит фрак, не снимая его даже летом. Назовите её. | (Императорский) пингвин | Адели",
            "Text: Дуплет.\n1. Первый месяц?\n2. Последний? | Январь, Декабрь | 1. Январь. 2. Декабрь",
            "Round: 2 тур",
            "Number: Сколько струн у скрипки? | 4",
            "Text: Кто там? | Почтальон Печкин",
        ]
    );
    let (first, last) = (&imported.quiz.questions[1], &imported.quiz.questions[5]);
    assert_eq!(
        (&*imported.quiz.title, &*first.explanation, first.time_s),
        ("Осенний кубок", "Живёт на юге.", 60)
    );
    assert_eq!(
        first.notes,
        "Ведущему: читать медленно.\nAlso accepted: Адели; по смыслу.\nSource: 1. Атлас.\n2. Словарь.\nAuthor: Модель"
    );
    assert_eq!(last.explanation, "Почтальон Печкин. Он принёс заметку про вашего мальчика.");
    assert_eq!(messages(&imported, true).len(), 1);
    assert!(messages(&imported, false).iter().any(|it| it.contains("2021.jpg")));
}

#[test]
fn old_encodings_give_the_same_pack() {
    for encoding in [encoding_rs::KOI8_R, encoding_rs::WINDOWS_1251, encoding_rs::IBM866] {
        assert_eq!(
            read(encoding.encode(&PACK.replace('\n', "\r\n")).0).quiz,
            read(PACK).quiz,
            "{encoding:?}"
        );
    }
}

#[test]
fn chgksuite() {
    let imported = read(SUITE);
    assert_eq!(
        lines(&imported),
        [
            "Round: Тур 1",
            "Text: Столица Перу? | Лима | Lima | Город королей",
            "Number: Два и два? | 4"
        ]
    );
    assert_eq!(
        imported.quiz.questions[1].notes,
        "Not accepted: Куско\nSource: 1. Атлас\n2. Карта\nAuthor: Модель"
    );
}

#[test]
fn numbers_inside_a_question_do_not_begin_another() {
    let imported = read(
        "1. Река?\nОтвет: Обь\nИсточник:\n1. Атлас\n2. Карта\n2. Блиц.\n1. Раз?\n2. Два?\nОтвет: 1. а; 2. б\nИсточник:\n1. Атлас\n2. Карта\n\
         3. Гора?\nОтвет: Эльбрус\n4. Забыли ответ?\n5. Море? Ответ: Белое. Зачёт: Студёное",
    );
    assert_eq!(
        lines(&imported),
        [
            "Text: Река? | Обь",
            "Text: Блиц.\n1. Раз?\n2. Два? | а, б | 1. а; 2. б",
            "Text: Гора? | Эльбрус",
            "Text: Море? | Белое | Студёное"
        ]
    );
    assert_eq!(messages(&imported, true).len(), 1);
}

#[test]
fn a_key_at_the_end_in_its_spellings() {
    for key in [
        "Ответы: 1-б, 2-а, в, 3-а",
        "Ключ\n1. Б\n2. А, В\n3. А",
        "Правильные ответы:\n1) б 3) а\n2) ав",
        "ОТВЕТЫ: 1б; 2а,в; 3а",
        "Ответы:\n1 – б) Байкал\n2 – Обь, Лена\n3 – Белое",
    ] {
        let imported = read(format!("{KEY_AT_END}{key}"));
        assert_eq!(
            lines(&imported),
            ["Озеро? | Обь | *Байкал", "Реки? | *Обь | Эльбрус | *Лена", "Море? | *Белое | Синее"],
            "{key}"
        );
    }
    let gapped = read(format!("{KEY_AT_END}Ответы: 1-б, 3-г, 4-а"));
    assert_eq!((lines(&gapped).len(), messages(&gapped, true).len()), (1, 2));
    assert_eq!(messages(&gapped, false), ["The key has answers that belong to no question: 4-а."]);
}

#[test]
fn each_round_of_open_questions_has_its_own_key() {
    let imported = read(
        "Раунд 1. Вода\n1. Озеро?\n2. Река?\nОтветы:\n1. Байкал\n2. Обь\n\nРаунд 2\n1. Год?\n2. Царь?\nОтветы: 1) 1703 2) Пётр 1",
    );
    assert_eq!(
        lines(&imported),
        [
            "Round: Раунд 1. Вода",
            "Text: Озеро? | Байкал",
            "Text: Река? | Обь",
            "Round: Раунд 2",
            "Number: Год? | 1703",
            "Text: Царь? | Пётр 1"
        ]
    );
}

#[test]
fn answers_in_brackets_are_a_guess() {
    let imported = read(
        "Викторина для детей\n1. Кто лает? (Собака)\n2. Зимой и летом, одним цветом. (Ёлка.)\n3. Сколько лап у кота? — 4",
    );
    assert_eq!(
        lines(&imported),
        [
            "Text: Кто лает? | Собака",
            "Text: Зимой и летом, одним цветом. | Ёлка",
            "Number: Сколько лап у кота? | 4"
        ]
    );
    assert!(guesses(&imported).contains("end of each line"));
}

#[test]
fn mytestx_and_a_chat_assistant_s_markdown() {
    let test =
        read("# Чётные?\n+ 2\n- -3\n+ 4\n\n# Столица\nФранции?\n+ Париж\n#Нет верного?\n- а\n- б");
    assert_eq!(lines(&test), ["Чётные? | *2 | -3 | *4", "Text: Столица\nФранции? | Париж"]);
    let reply = read(
        "Вот квиз:\n\n## Космос\n\n**1. Красная планета?**\n- A) Марс\n- B) Венера\n\n**Ответ:** A) Марс\n\n---\n\n### Вопрос 2\nЧему равно 2**3**1?\n\nA. 6\n**B. 8**\n\nУдачной игры!",
    );
    assert_eq!(
        lines(&reply),
        ["Round: Космос", "Красная планета? | *Марс | Венера", "Чему равно 2**3**1? | 6 | *8"]
    );
    assert_eq!(reply.quiz.questions[0].kind, Kind::Round);
}

#[test]
fn a_handout_before_the_number_and_an_aside_with_brackets() {
    let imported = read(
        "1. Когда?\nОтвет: Вечером\nЗачёт: на закате/заходе солнца\nИсточник: Атлас\nРаздаточный материал: mix\n2. [Ведущему: читать [микс].]\nВопрос: что это?\nОтвет: Смесь",
    );
    assert_eq!(
        lines(&imported),
        [
            "Text: Когда? | Вечером | на закате солнца | на заходе солнца",
            "Text: Раздаточный материал: mix\nВопрос: что это? | Смесь"
        ]
    );
}

#[test]
fn a_test_pasted_from_word_is_no_table() {
    let pasted = "1.\tОзеро?\nа)\tОбь\nб)\tБайкал\n2.\tРека?\nа)\tОбь\nб)\tБайкал\n";
    assert_eq!(messages(&read(pasted), true).len(), 2);
    assert_eq!(
        lines(&read(pasted.replace("Обь", "Обь*"))),
        ["Озеро? | *Обь | Байкал", "Река? | *Обь | Байкал"]
    );
}

/// Each with its questions, in which `/` parts the lines.
#[test]
fn what_people_really_type() {
    let cases = [
        (
            "1. Раз?/A) x/B) y/C) z/2. Два?/A) x/B) y/C) z/Ответы: 1-б, 2-в",
            "Раз? | x | *y | z/Два? | x | y | *z",
        ),
        (
            "1. Раз?/А) x/Б) y/В) z/2. Два?/А) x/Б) y/Ответы: 1-b, 2-a",
            "Раз? | x | *y | z/Два? | *x | y",
        ),
        (
            "1. Раз?/Ответ: Лима/Музыкальный конкурс/2. Два?/Ответ: Цой/Спасибо за игру!",
            "Text: Раз? | Лима/Round: Музыкальный конкурс/Text: Два? | Цой",
        ),
        (
            "1. Раз?/а) x    в) z/б) y    г) w/Ответ: б/2. Два?/1) x 3) z/2) y 4) w/Ответ: 3",
            "Раз? | x | *y | z | w/Два? | x | y | *z | w",
        ),
        (
            "Тур 1/1. Раз?/2. Два?/Тур 2/1. Три?/Ответы/Тур 2/1. в/Тур 1/1. Аз/2. Буки",
            "Round: Тур 1/Text: Раз? | Аз/Text: Два? | Буки/Round: Тур 2/Text: Три? | в",
        ),
        (
            "Вода/1. Раз?/2. Два?//Суша/1. Три?/2. Пять?//Ответы/Вода/1. Аз/2. Буки//Суша/1. Веди/2. Есть",
            "Round: Вода/Text: Раз? | Аз/Text: Два? | Буки/Round: Суша/Text: Три? | Веди/Text: Пять? | Есть",
        ),
        (
            "Вариант 1/1. Раз?/а) x/б) y/Вариант 2/1. Два?/а) x/б) y/Ответы/Вариант 1/1. б/Вариант 2/1. а",
            "Round: Вариант 1/Раз? | x | *y/Round: Вариант 2/Два? | *x | y",
        ),
        (
            "1. Расставьте/а) x/б) y/в) z/Ответ: б, а, в/2. Какие?/1) x/2) y/3) z/Ответ: 13",
            "Order: Расставьте | *x | *y | *z/Какие? | *x | y | *z",
        ),
        (
            "1. Кто?/А. С. Пушкин/Б. Л. Пастернак/Ответ: А. С. Пушкин",
            "Кто? | *А. С. Пушкин | Б. Л. Пастернак",
        ),
        (
            "1. Кто?/Ответ: Клод Моне/Зачёт: по фамилии/2. Царь?/Ответ: Иван Грозный или Иван IV/3. Что?/Ответ: Быть или не быть",
            "Text: Кто? | Клод Моне | Моне/Text: Царь? | Иван Грозный | Иван IV/Text: Что? | Быть или не быть",
        ),
        (
            "А1. Раз?/1) x/2) y/А2. Два?/1) x/2) y/В1. Три?/Ответы:/А1 - 2/А2 - 1/В1 - Гавана",
            "Раз? | x | *y/Два? | *x | y/Text: Три? | Гавана",
        ),
        ("1. Раз?/а) x/б) y/2. Два?/а) x/б) y//1 б/2 а", "Раз? | x | *y/Два? | *x | y"),
        ("Раз?/Лима//Два?/Гавана", "Text: Раз? | Лима/Text: Два? | Гавана"),
        (
            "1. Раз?/A) x/B) y/**Ответ:** B — y, с 1535 года./2. Два?/а) x - правильный ответ/б) y",
            "Раз? | x | *y/Два? | *x | y",
        ),
        (
            "1. Кит — рыба. (Ложь)/2. Ёж колюч. (Правда)",
            "TrueFalse: Кит — рыба. | Правда | *Ложь/TrueFalse: Ёж колюч. | *Правда | Ложь",
        ),
        (
            "1. [Раздаточный материал:/IO/]/Что?/Ответ: Гейт (слово, в котором две буквы написаны выше)/Зачёт: Ворота и синонимичные ответы. :-)",
            "Text: Раздаточный материал:\nIO\nЧто? | Гейт | Ворота",
        ),
    ];
    for (text, meant) in cases {
        assert_eq!(lines(&read(text.replace('/', "\n"))).join("/"), meant, "{text}");
    }
}

#[test]
fn a_key_that_is_in_doubt_is_pointed_out() {
    let misnumbered = read(
        "1. Раз?\nа) x\nб) y\n1. Два?\nа) x\nб) y\n2. Три?\nа) x\nб) y\nОтветы: 1-б, 2-б, 3-а",
    );
    assert_eq!(lines(&misnumbered), ["Раз? | x | *y", "Два? | x | *y", "Три? | *x | y"]);
    assert!(guesses(&misnumbered).contains("in order"));

    let starred = read(
        "1. Что дешевле?\nа) Отель 5*\nб) Хостел\nОтвет: б\n\n2. Река?\nа) Обь +\nб) Альпы\nОтвет: а",
    );
    assert_eq!(lines(&starred), ["Что дешевле? | Отель 5* | *Хостел", "Река? | *Обь | Альпы"]);
    assert_eq!(
        messages(&starred, false),
        ["Line 1: one option is marked and the answer names another; “б” is taken as correct."]
    );
}

#[test]
fn a_key_pasted_from_a_table() {
    for key in ["1 2 3\nб а а", "№\t1\t2\t3\nОтвет\tб\tа\tа"] {
        let by_rows = read(format!("{KEY_AT_END}Ответы:\n{key}"));
        assert_eq!(lines(&by_rows), lines(&read(format!("{KEY_AT_END}Ответы: 1-б, 2-а, 3-а"))));
    }
}

#[test]
fn an_answer_in_two_halves_stays_whole() {
    let imported = read(
        "Вопрос 1: Цвета?\nОтвет: Красный и белый.\nЗачёт: белый, красный.\n\n\
         Вопрос 2: Фильм?\nОтвет: Ирония судьбы, или С лёгким паром\nКомментарий:\nОтвет: очевиден.",
    );
    assert_eq!(
        lines(&imported),
        [
            "Text: Цвета? | Красный и белый | белый, красный",
            "Text: Фильм? | Ирония судьбы, или С лёгким паром"
        ]
    );
    assert_eq!(imported.quiz.questions[1].explanation, "Ответ: очевиден.");
}

#[test]
fn markup_is_not_shown_to_players() {
    for answer in ["!\n- Гав`ана\n- Лима", "! - Гав`ана\n- Лима"] {
        assert_eq!(
            lines(&read(format!(
                "? Два _этих_ города.\n- Куба?\n- Перу?\n{answer}\n\n? a_b и ___?\n! - 5 °C"
            ))),
            [
                "Text: Два этих города.\n1. Куба?\n2. Перу? | Гавана, Лима | 1. Гавана 2. Лима",
                "Text: a_b и ___? | - 5 °C"
            ]
        );
    }
    let chat = read(
        "**1. Кто написал *«Нос»*?**\nA) Гоголь\nB) 2*3*4\n**Ответ:** A\n*Пояснение: повесть.*\n\nУдачи!",
    );
    assert_eq!(lines(&chat), ["Кто написал «Нос»? | *Гоголь | 2*3*4"]);
    assert_eq!(chat.quiz.questions[0].explanation, "повесть.");
}

#[test]
fn a_pasted_key_to_two_variants() {
    let test = "Вариант 1\n1. Раз?\nа) x б) y\n2. Два?\nа) x б) y\n\nВариант 2\n1. Три?\nа) x б) y\n2. Пять?\nа) x б) y\n\nОтветы\n";
    let (by_columns, by_rows) =
        ("№\tВариант 1\tВариант 2\n1\tб\tа\n2\tб\tб", "\t1\t2\nВариант 1\tб\tб\nВариант 2\tа\tб");
    let as_exam =
        test.replace("1. ", "А1. ").replace("2. ", "А2. ") + &by_rows.replace("\t1\t2", "\tА1\tА2");
    let keys = [
        by_columns,
        by_rows,
        &by_columns.replace('\t', " "),
        &by_rows.replace('\t', "  "),
        "Вариант 1   Вариант 2\n1 б а\n2 б б",
        "| № | Вариант 1 | Вариант 2 |\n|---|---|---|\n| 1 | б | а |\n| 2 | б | б |",
    ];
    for text in keys.map(|key| format!("{test}{key}")).into_iter().chain([as_exam]) {
        assert_eq!(
            lines(&read(&text)),
            [
                "Round: Вариант 1",
                "Раз? | x | *y",
                "Два? | x | *y",
                "Round: Вариант 2",
                "Три? | *x | y",
                "Пять? | x | *y"
            ],
            "{text}"
        );
    }
}

#[test]
fn yes_and_no_can_give_their_reasons() {
    let imported = read(
        "1. Кит — рыба? (Нет, он дышит воздухом)\n2. Лёд плавает? (Да)\n3. Луна — звезда? (Нет, спутник)",
    );
    let items = imported.quiz.questions.iter().map(|it| (it.kind, it.correct[0], &*it.explanation));
    assert_eq!(
        Vec::from_iter(items),
        [
            (Kind::TrueFalse, 1, "Нет, он дышит воздухом"),
            (Kind::TrueFalse, 0, ""),
            (Kind::TrueFalse, 1, "Нет, спутник")
        ]
    );
}

#[test]
fn riddles_in_verse_and_brackets_in_an_answer() {
    let imported = read(
        "Загадки\n\nДнём спит,\nНочью глядит.\n(Сова)\n\nБежит без ног,\nШумит без рта. (Река)\n\nКто основал Петербург? (Пётр I (Великий))",
    );
    assert_eq!(
        lines(&imported),
        [
            "Text: Днём спит,\nНочью глядит. | Сова",
            "Text: Бежит без ног,\nШумит без рта. | Река",
            "Text: Кто основал Петербург? | Пётр I (Великий)"
        ]
    );
}

#[test]
fn a_letter_before_initials_and_an_emoji_before_a_number() {
    assert_eq!(
        lines(&read("❓ Вопрос 1: Поэт?\nА. Н.В. Гоголь\nБ. А. С. Пушкин\nОтвет: А. С. Пушкин")),
        ["Поэт? | Н.В. Гоголь | *А. С. Пушкин"]
    );
}

#[test]
fn the_other_keys_tell_what_a_doubtful_one_means() {
    let second = |key| {
        lines(&read(format!("Океанов?\n1) 4\n2) 5\nОтвет: {key}\n\n1+1?\n1) 2\n2) 3\nОтвет: 2")))
            .remove(1)
    };
    assert_eq!([second(5), second(2)], ["1+1? | *2 | 3", "1+1? | 2 | *3"]);

    let table = read("Вопрос;A;B;Ответ\nРека?;Урал;Алтай;A\nВитамин в лимоне?;C;A;A");
    assert_eq!(lines(&table)[1], "Витамин в лимоне? | *C | A");
}
