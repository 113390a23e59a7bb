//! What an import says of a file.

use super::files;
use crate::quiz::wire::{Field, KeyStyle};
use crate::text::Lang;

// Where a note points, and why a row was skipped.
texts! {
    at_row(row) { ru: "Строка {row}", en: "Row {row}" }
    at_sheet_row(sheet, row) { ru: "Лист «{sheet}», строка {row}", en: "Sheet “{sheet}”, row {row}" }
    at_line(line) { ru: "Строка {line}", en: "Line {line}" }
    at_number(number) { ru: "вопрос {number}", en: "question {number}" }
    no_key { ru: "не указан верный ответ", en: "no correct answer is given" }
    unknown_key(key) {
        ru: "верным назван «{key}», но такого варианта нет",
        en: "“{key}” is given as correct, but there is no such option",
    }
    unjudged_kind(kind) {
        ru: "у вопроса типа «{kind}» нет верного ответа; замените его опросом или облаком слов",
        en: "a question of type “{kind}” has no correct answer; make it a poll or a word cloud",
    }
    unknown_kind(kind) { ru: "тип вопроса «{kind}» не поддерживается", en: "the question type “{kind}” is not supported" }
    key_over_mark(key) {
        ru: "отмечен один вариант, а в ответе назван другой; верным считается «{key}»",
        en: "one option is marked and the answer names another; “{key}” is taken as correct",
    }
    extra_cells {
        ru: "ячеек больше, чем столбцов; текст с разделителем нужно взять в кавычки",
        en: "it has more cells than the table has columns; text that holds the separator needs quotes",
    }
    no_answer_block { ru: "нет ответов в фигурных скобках", en: "it has no answers in braces" }
    no_answer_line {
        ru: "нет ни строки «Ответ:», ни отмеченного варианта, ни ключа в конце",
        en: "it has no “Answer:” line, no marked option and no key at the end",
    }
    several_blocks {
        ru: "здесь несколько блоков с ответами; разделите вопросы пустой строкой",
        en: "it has several blocks of answers; put a blank line between questions",
    }
    unreadable_field(field) { ru: "{field} — это значение не удалось прочитать", en: "{field} — this value cannot be read" }
    not_a_question { ru: "в записи нет текста вопроса или ответов", en: "the entry lacks a question's text or its answers" }
}

// What was changed on the way in.
texts! {
    unused_columns(names) { ru: "не использованы столбцы: {names}", en: "these columns were not used: {names}" }
    media_link(link) {
        ru: "картинки или записи «{link}» нет в файле, а ссылки не скачиваются; добавьте её в редакторе",
        en: "the picture or recording “{link}” is not in the file, and links are not fetched; add it in the editor",
    }
    extra_media {
        ru: "у вопроса бывает одна картинка и один клип, поэтому остальные пропущены",
        en: "a question has one picture and one clip, so the others are left out",
    }
    unplaced_media(count) {
        ru: "Не перенесены картинки и записи, которым не нашлось места в вопросах: {count}.",
        en: "Pictures and recordings that found no place in a question are left out: {count}.",
    }
    pictures_in_xls(count) {
        ru: "Картинки из XLS не переносятся: {count}. Чтобы перенести их, сохраните файл как XLSX.",
        en: "Pictures are not taken from XLS: {count}. To bring them along, save the file as XLSX.",
    }
    page_dropped(name) { ru: "веб-страница «{name}» пропущена", en: "the web page “{name}” is left out" }
    refused_media(name, cause) { ru: "Файл «{name}» не перенесён. {cause}", en: "The file “{name}” is left out. {cause}" }
    nothing_read { ru: "не удалось прочитать ни одного вопроса", en: "no question could be read" }
    media_not_printed(count) {
        ru: "Картинки и записи не попадают в JSON: {count}. Чтобы перенести их, импортируйте файл на сайте.",
        en: "Pictures and recordings do not go into the JSON: {count}. To bring them along, import the file on the site.",
    }
    items_not_printed(count, first, last) {
        ru: "В файле {count} вопросов и раундов, а взяты {first}–{last}. Другие выбирает флаг --take.",
        en: "The file has {count} items, and {first}–{last} are taken. Choose others with --take.",
    }
    other_files(names) { ru: "Из архива не прочитаны: {names}.", en: "These files of the archive were not read: {names}." }
    stray_lines(place) { ru: "{place}: это не вопрос, текст пропущен.", en: "{place}: this is no question, and is left out." }
    stray_keys(keys) { ru: "В ключе есть ответы, которым не нашлось вопроса: {keys}.", en: "The key has answers that belong to no question: {keys}." }
    answer_cut(answer) {
        ru: "засчитывается «{answer}», а ответ целиком перенесён в пояснение",
        en: "“{answer}” is what counts, and the whole answer is in the explanation",
    }
    answers_split(answer) { ru: "в ответе «{answer}» засчитывается любая из частей", en: "any part of “{answer}” counts as the answer" }
    read_as_order { ru: "в ответе названы все варианты, и это понято как их порядок", en: "the answer names every option, and is read as their order" }
    key_run_together(key) { ru: "«{key}» понято как несколько номеров подряд", en: "“{key}” was read as several numbers in a row" }
    key_by_look(key) {
        ru: "буква в ответе «{key}» из другого алфавита, и взят вариант с похожей буквой",
        en: "the letter in “{key}” is of the other alphabet, and the option with the letter that it looks like is taken",
    }
    answer_in_parts { ru: "ответ состоит из нескольких частей, и ввести нужно все", en: "the answer has several parts, and players must type them all" }
    accepted_in_notes(text) {
        ru: "зачёт «{text}» оставлен ведущему в заметках",
        en: "what else counts, “{text}”, is left to the host in the notes",
    }
    text_cut(field, max) { ru: "{field}: оставлены первые {max} символов", en: "{field}: the first {max} characters are kept" }
    foreign_pictures(count) {
        ru: "Картинок и клипов нет на этом сервере: {count}. Добавьте их в редакторе.",
        en: "Pictures and clips that are not on this server: {count}. Add them in the editor.",
    }
    unfinished(fault) { ru: "перенесён как черновик ({fault})", en: "kept as a draft ({fault})" }
    answers_unused(kind) { ru: "ответы пропущены: в типе «{kind}» их нет", en: "the answers are left out, since the type “{kind}” has none" }
    decoys_dropped { ru: "лишние варианты без пары убраны", en: "extra matches that belong to nothing are left out" }
    blank_answers_dropped { ru: "пустые варианты убраны", en: "blank options are left out" }
    title_cut(max) { ru: "Название сокращено до {max} символов.", en: "The title was cut to {max} characters." }
    replaced(field, given, used) { ru: "{field}: вместо «{given}» взято {used}", en: "{field}: {used} is used instead of “{given}”" }
    unknown_bonus(name) { ru: "бонуса «{name}» нет, он пропущен", en: "there is no bonus “{name}”, so it is left out" }
    key_as_number(key) {
        ru: "«{key}» понято как номер варианта, а не как его текст",
        en: "“{key}” was read as an option's number, not as its text",
    }
    key_as_text(key) {
        ru: "«{key}» понято как текст варианта, а не как номер или буква",
        en: "“{key}” was read as an option's text, not as a number or a letter",
    }
    read_as_typed { ru: "вариантов нет, поэтому игроки введут ответ сами", en: "it has no options, so players will type the answer" }
    number_read_as(typed, read) { ru: "«{typed}» понято как {read}", en: "“{typed}” was read as {read}" }
    feedback_dropped { ru: "отзывы к отдельным ответам не перенесены", en: "the feedback on single answers is left out" }
    partial_credit { ru: "ответы с частичным баллом считаются неверными", en: "answers with partial credit count as wrong" }
    all_must_be_marked { ru: "верных вариантов несколько, и отметить нужно все", en: "several options are correct, and all must be marked" }
    wildcard { ru: "звёздочка в ответе — обычный знак, а не шаблон", en: "a star in an answer is a plain sign, not a wildcard" }
    line_joined(line) { ru: "строка «{line}» присоединена к варианту над ней", en: "the line “{line}” was joined to the option above it" }
    headless_sheet(sheet) { ru: "Лист «{sheet}» пропущен: в нём нет строки заголовков.", en: "Sheet “{sheet}” is left out: it has no header row." }
    one_tolerance { ru: "ответы с другим допуском пропущены", en: "answers with another tolerance are left out" }
}

// What had to be assumed.
texts! {
    guessed_columns(columns) { ru: "Столбцы угаданы по содержимому: {columns}.", en: "The columns were guessed from what they hold: {columns}." }
    guessed_header(row) { ru: "Строка «{row}» принята за заголовки.", en: "The row “{row}” was taken for the header." }
    guessed_key_column(column) { ru: "Верные ответы взяты из столбца «{column}».", en: "The correct answers were taken from the column “{column}”." }
    first_is_right {
        ru: "Верный ответ нигде не указан, поэтому верным считается первый вариант. Варианты перемешаны.",
        en: "No correct answer is named, so the first option is taken as correct. The options are shuffled.",
    }
    options_are_wrong {
        ru: "Верных ответов нет среди вариантов, поэтому варианты считаются неверными. Верный добавлен к ним, и все перемешаны.",
        en: "The correct answers are not among the options, so the options are taken as wrong. The correct one is added, and all are shuffled.",
    }
    keys_in_order {
        ru: "Номера вопросов не совпадают с номерами в ключе, поэтому ответы розданы по порядку.",
        en: "The questions' numbers differ from the key's, so its answers are given out in order.",
    }
    bold_is_right { ru: "Верными считаются выделенные варианты.", en: "The highlighted options are taken as correct." }
    keys_from_zero { ru: "Верные ответы отсчитываются от нуля: 0 — первый вариант.", en: "The correct answers are counted from zero: 0 is the first option." }
    keys_from_one { ru: "Верные ответы отсчитываются от единицы: 1 — первый вариант.", en: "The correct answers are counted from one: 1 is the first option." }
    keys_are_texts { ru: "Числа в верных ответах поняты как сами ответы, а не как номера вариантов.", en: "Numbers given as correct are read as the answers themselves, not as options' numbers." }
    ones_are_true { ru: "В ответах только 0 и 1: они поняты как «ложь» и «правда».", en: "The answers are all 0 or 1, and are read as false and true." }
    split_at_commas { ru: "Списки вариантов разделены по запятым.", en: "The lists of options were split at their commas." }
    answers_in_line { ru: "Ответом считается то, что стоит в конце строки, в скобках или после вопроса.", en: "The answer is taken from the end of each line: in brackets, or after the question." }
    answers_on_next_line { ru: "Ответом считается строка под вопросом.", en: "The line under each question is taken as its answer." }
    keys_from_sheet(sheet) { ru: "Верные ответы взяты с листа «{sheet}» по номерам вопросов.", en: "The correct answers were taken from the sheet “{sheet}”, by the questions' numbers." }
    encoding(name) { ru: "Текст прочитан в кодировке {name}.", en: "The text was read in the encoding {name}." }
}

// What goes into a quiz.
texts! {
    round(number) { ru: "Раунд {number}", en: "Round {number}" }
    theme(name) { ru: "Тема: {name}", en: "Theme: {name}" }
    accepted { ru: "Зачёт", en: "Also accepted" }
    rejected { ru: "Незачёт", en: "Not accepted" }
    source { ru: "Источник", en: "Source" }
    author { ru: "Автор", en: "Author" }
    see_picture { ru: "Что на картинке?", en: "What is in the picture?" }
}

impl Field {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Unused => lang.pick("Не брать", "Leave out"),
            Self::RowNumber => lang.pick("Номер", "Number"),
            Self::Round => lang.pick("Раунд", "Round"),
            Self::Kind => files::kind(lang),
            Self::Question => files::question(lang),
            Self::Explanation => files::explanation(lang),
            Self::Correct => lang.pick("Верный ответ", "Correct answer"),
            Self::Accepted => accepted(lang),
            Self::Wrong => lang.pick("Неверный ответ", "Wrong answer"),
            Self::Option => lang.pick("Вариант", "Option"),
            Self::Options => lang.pick("Список вариантов", "List of options"),
            Self::Mark => lang.pick("Верен ли вариант", "Is it correct"),
            Self::Time => files::time(lang),
            Self::Points => files::points(lang),
            Self::Bonuses => files::bonuses(lang),
            Self::Tolerance => files::tolerance(lang),
            Self::Exact => files::exact(lang),
            Self::Alt => files::alt(lang),
            Self::Picture => files::picture(lang),
            Self::Match => files::pairs(lang),
            Self::Min => files::min(lang),
            Self::Max => files::max(lang),
            Self::Step => files::step(lang),
            Self::Wager => files::wager(lang),
            Self::Topic => files::topic(lang),
            Self::Notes => files::notes(lang),
            Self::Media => files::media(lang),
            Self::Draft => files::draft_answers(lang),
        }
    }
}

impl KeyStyle {
    pub const ALL: [Self; 3] = [Self::FromOne, Self::FromZero, Self::Text];

    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::FromOne => lang.pick("номер варианта, считая с 1", "an option's number, from 1"),
            Self::FromZero => lang.pick("номер варианта, считая с 0", "an option's number, from 0"),
            Self::Text => lang.pick("сам ответ", "the answer itself"),
        }
    }
}
