//! The table reader, through CSV and pasted cells.

use stihia_shared::quiz::Bonus;
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::content::Question;
use stihia_shared::refusal::FileProblem;

use crate::{lines, messages, problem, read};

const CLEAN: &str = "Вопрос;Ответ 1;Ответ 2;Ответ 3;Верный;Время\nОзеро?;Ладога;Байкал;Онега;2;30\nРеки?;Обь;Эльбрус;Лена;1,3;10\n";

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let read = |file: &[u8]| Some(read(file)).map(|it| (it.quiz, it.notes));
    let clean = read(CLEAN.as_bytes());
    assert_eq!(
        lines(&crate::read(CLEAN)),
        ["Озеро? | Ладога | *Байкал | Онега", "Реки? | *Обь | Эльбрус | *Лена"]
    );
    let utf16 = [0xFEFF].into_iter().chain(CLEAN.encode_utf16()).flat_map(u16::to_le_bytes);
    assert_eq!(read(&Vec::from_iter(utf16)), clean);
    let variants = [
        format!("\u{FEFF}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace(';', "\t"),
        CLEAN.replace("1,3", "\"1,3\"").replace(';', ","),
        CLEAN.replace(';', " ; "),
        CLEAN.replace('\n', ";;\n\n;;;;;\n"),
        format!("sep=;\nВопросы; ответы на обороте\n\n{CLEAN}"),
        CLEAN.replace("Вопрос;", "ВОПРОС;").replace("Ответ", "вариант №").replace("Верный", "Правильный ответ"),
        CLEAN.replace("1,3", "1.3").replace(";2;30", ";2.00;30 сек"),
        CLEAN.replace("1,3", "\"1; 3\"").replace(";2;30", ";б;0:30"),
        CLEAN.replace("1,3", "A и C").replace(";2;30", ";байкал;0,5 мин"),
        CLEAN.replace("1,3", "Обь, Лена"),
        CLEAN.replace("Реки?", "Вопрос;Ответ 1;Ответ 2;Ответ 3;Верный;Время\nРеки?"),
        "Time,Correct,C,Question,B,A\n30,B,Онега,Озеро?,Байкал,Ладога\n10,1 3,Лена,Реки?,Эльбрус,Обь".into(),
    ];
    for variant in variants {
        assert_eq!(read(variant.as_bytes()), clean, "{variant}");
    }
}

#[test]
fn a_number_in_range_is_a_position_and_empty_cells_keep_theirs() {
    let imported = read(
        "Question,Answer 1,Answer 2,Answer 3,Correct\nGap?,a,,c,3\nYear?,1941,1945,,1945\nCount?,2,3,1,1\nGrade?,B,C,A,A",
    );
    assert_eq!(
        lines(&imported),
        ["Gap? | a | *c", "Year? | 1941 | *1945", "Count? | *2 | 3 | 1", "Grade? | B | C | *A"]
    );
    assert_eq!(
        messages(&imported, false),
        [
            "Row 4: “1” was read as an option's number, not as its text.",
            "Row 5: “A” was read as an option's text, not as a number or a letter.",
        ]
    );
}

#[test]
fn a_bad_row_is_listed_with_its_number_and_cause_and_stops_nothing() {
    let imported = read(
        "Question,Answer 1,Answer 2,Correct\n\"Two\nlines\",a,b,1\n\nNo key,a,b,\nFar key,a,b,7\n,a,b,1\nLone,a,,1\nOne, two,a,b,1\nBare,,,2\nLast,a,b,2",
    );
    assert_eq!(lines(&imported), ["Two\nlines | *a | b", "Last | a | *b"]);
    assert_eq!(
        messages(&imported, true),
        [
            "Row 4: no correct answer is given.",
            "Row 5: “7” is given as correct, but there is no such option.",
            "Row 6: the question's text — cannot be empty.",
            "Row 7: answers — needs 2 to 10 items.",
            "Row 8: it has more cells than the table has columns; text that holds the separator needs quotes.",
            "Row 9: answers — needs 2 to 10 items.",
        ]
    );
}

#[test]
fn every_change_is_told() {
    let imported = read(
        "Question;A;B;Correct;Time;Points;Bonuses;Author\nQ;a;b;1;2;many;Lucky plus, top_three, Jackpot;me",
    );
    let question = &imported.quiz.questions[0];
    assert_eq!((question.time_s, question.points), (5, 1000));
    assert_eq!(question.bonuses, [Bonus::LuckyPlus, Bonus::TopThree]);
    assert_eq!(
        messages(&imported, false),
        [
            "Row 1: these columns were not used: Author.",
            "Row 2: time: 5 is used instead of “2”; points: 1000 is used instead of “many”; there is no bonus “Jackpot”, so it is left out.",
        ]
    );
}

#[test]
fn quizizz() {
    let imported = read(
        "Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Option 5,Correct Answer,Time in seconds,Image Link,Answer explanation\n\
         \"Text of the question\n(required)\",Help,Help,Help,,,,Help,Help,,\n\
         Metal?,Multiple Choice,Salt,Tin,,,,2,45,https://example.org/tin.png,It melts early\n\
         Gas?,Checkbox,Neon,Tin,,,,1,,,\n\
         H2O is ___,Fill-in-the-Blank,water,ice,,,,,,,\n\
         Why?,Open-Ended,,,,,,,,,\nTea?,Poll,yes,no,,,,,,,\nA cat,Draw,,,,,,,,,",
    );
    assert_eq!(
        lines(&imported),
        [
            "Metal? | Salt | *Tin",
            "Multiple: Gas? | *Neon | Tin",
            "Text: H2O is ___ | water | ice",
            "Poll: Tea? | yes | no"
        ]
    );
    let first = &imported.quiz.questions[0];
    assert_eq!(
        (first.time_s, first.explanation.as_str(), &first.picture),
        (45, "It melts early", &None)
    );
    assert!(messages(&imported, false)[0].contains("https://example.org/tin.png"));
    assert_eq!(
        Vec::from_iter(imported.notes.iter().filter(|it| it.skipped).map(|it| it.row)),
        [6, 8]
    );
}

#[test]
fn a_night_as_a_host_types_it() {
    let imported = read(
        "ТИП;Вопрос;Ответ 1;Ответ 2;Ответ 3;Пара 1;Пара 2;Пара 3;Верный;Время;От;До;Шаг;Ставка;Тема;Заметки;Максимум баллов\n\
         тур;Разминка;;;;;;;;;;;;;;Поздороваться;\n\
         пары;Столицы;Перу;;Чили;Лима;;Сантьяго;;;;;;;;;\n\
         Соответствие;Реки;Каир — Нил;Рим — Тибр;;;;;;;;;;;;;\n\
         перерыв;;;;;;;;;10 мин;;;;;;;\n\
         облако слов;Настроение?;;;;;;;;;;;;;;;\n\
         кто ближе;Глубина?;;;;;;;1 642;;;;;нет;Озёра;;\n\
         число;Клавиш?;88;;;;;;;;40;140;0,5;Да;Музыка;;5\n\
         пары;Без пары;Перу;Чили;;Лима;;;;;;;;;;;\n\
         слайд;;;;;;;;;;;;;;;;",
    );
    let [round, pairs, in_one_cell, pause, cloud, closest, slider] = &imported.quiz.questions[..]
    else {
        panic!("{:?}", imported.notes)
    };
    assert_eq!(
        (round.kind, &*round.notes, cloud.kind),
        (Kind::Round, "Поздороваться", Kind::Cloud)
    );
    assert_eq!([&pairs.options[..], &pairs.matches].concat(), ["Перу", "Чили", "Лима", "Сантьяго"]);
    assert_eq!(
        [&in_one_cell.options[..], &in_one_cell.matches].concat(),
        ["Каир", "Рим", "Нил", "Тибр"]
    );
    assert_eq!((pause.kind, pause.time_s), (Kind::Break, 600));
    assert_eq!((&*closest.answers[0], closest.wager, &*closest.topic), ("1 642", false, ""));
    assert_eq!(
        (&*slider.max, &*slider.step, slider.wager, &*slider.topic),
        ("140", "0,5", true, "Музыка")
    );
    assert!(messages(&imported, false)[0].contains("Максимум баллов"));
    assert!(messages(&imported, true)[0].starts_with("Row 9: match 2"));
}

#[test]
fn blooket() {
    let imported = read(
        "\"Blooket\nImport Template\",,,,,,,\n\
         Question #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",\"Answer 4\n(Optional)\",\"Time Limit (sec)\n(Max: 300 seconds)\",\"Correct Answer(s)\n(Only include Answer #)\"\n\
         1,Even?,2,3,4,,15,\"1,3\"\n2,,,,,,20,\n",
    );
    assert_eq!((lines(&imported), imported.notes), (vec!["Even? | *2 | 3 | *4".into()], vec![]));
}

#[test]
fn a_bare_list_of_questions_and_answers_is_typed() {
    let imported = read(
        "Вопрос\tОтвет\n\"Идиот\" написал…\tДостоевский\nПолёт Гагарина?\t1961\nЛёд тонет?\tнет\n",
    );
    assert_eq!(
        lines(&imported),
        [
            "Text: \"Идиот\" написал… | Достоевский",
            "Number: Полёт Гагарина? | 1961",
            "TrueFalse: Лёд тонет? | Правда | *Ложь"
        ]
    );
}

#[test]
fn a_file_that_gives_nothing_names_the_cause() {
    assert_eq!(problem(" \n"), FileProblem::Empty);
    assert_eq!(problem("%PDF-1.7"), FileProblem::OtherFormat);
    assert_eq!(problem(b"\x89PNG\0\0"), FileProblem::OtherFormat);
    assert_eq!(
        problem("Hello, and see you on Friday.\nBring tea, please."),
        FileProblem::UnknownForm
    );
    let rows = |count| format!("Question,A,B,Correct\n{}", "Q,a,b,1\n".repeat(count));
    let long = read(rows(620));
    assert_eq!((long.quiz.questions.len(), long.more.len()), (500, 120));
    assert_eq!(problem(rows(20_001)), FileProblem::TooManyRows { max: 20_000 });
}

#[test]
fn a_key_is_read_by_the_labels_of_its_own_table() {
    let cases = [
        "Вопрос;A;B;C;Верный\nQ;x;y;z;В",
        "Вопрос;А;Б;В;Верный\nQ;x;z;y;B",
        "Вопрос;Вариант A;Вариант В;Вариант C;Верный\nQ;x;y;z;2",
        "Вопрос;1;2;3;Ответ\nQ;x;y;z;Ответ 2",
        "Вопрос;1 вариант;2 вариант;3 вариант;Ключ\nQ;x;z;y;С",
        "Вопрос;Варианты ответов;;;Верный\n;А;Б;В;\nQ;x;y;z;Б) y",
        "Question,Answer 0,Answer 1,Answer 2,Correct\nQ,x,y,z,1",
        "Вопрос;Правильный ответ;Вариант 2;Вариант 3\nQ;y;x;z",
        "Question ID,Question,Keywords,Answer image,Ответственный,A,B,C,Correct feedback,Correct,\n7,Q,k,i,me,x,y,z,Yes,2,9",
        "| Question | A | B | C | Correct |\n|:---|---|---|---|---|\n| Q | x | y | z | B |",
    ];
    for case in cases {
        let imported = read(case);
        let [question] = &imported.quiz.questions[..] else { panic!("{case}: {imported:?}") };
        assert_eq!(
            (
                question.text.as_str(),
                question.options.len(),
                Question::from(question.clone()).key_texts()
            ),
            ("Q", 3, vec!["y".into()]),
            "{case}"
        );
    }
}

#[test]
fn a_stray_quote_swallows_no_rows_and_a_quotation_keeps_its_marks() {
    let pasted = "Question\tA\tB\tCorrect\n\"Open\tx\ty\t1\nBook?\t\"We\"\ty\t1\n\n\"Two\nlines\"\tx\ty\t9\nLast\tx\ty\t9";
    let imported = read(pasted);
    assert_eq!(lines(&imported), ["\"Open | *x | y", "Book? | *\"We\" | y"]);
    assert_eq!(Vec::from_iter(imported.notes.iter().map(|it| it.row)), [5, 6]);
    assert_eq!(read(pasted.replace('\t', ";")).quiz.questions.len(), 2);
}

#[test]
fn a_time_is_read_in_its_column_s_unit() {
    let times = |header: &str, cell: &str| {
        read(format!("Вопрос;А;Б;Верный;{header}\nQ;x;y;1;{cell}")).quiz.questions[0].time_s
    };
    assert_eq!(
        [times("Время (мин)", "2"), times("Время", "00:30:00"), times("Время", "00:02:00")],
        [120, 30, 120]
    );
}
