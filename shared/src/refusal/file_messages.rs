//! What a person is told when their file cannot be read.

use super::FileProblem;
use crate::text::Lang;
use crate::text::numbers::number;

texts! {
    bad_json(line, column) {
        ru: "В JSON ошибка: строка {line}, позиция {column}. Проверьте запятые, кавычки и скобки.",
        en: "The JSON has a mistake at line {line}, column {column}. Check the commas, quotes and brackets.",
    }
    unpacks_too_large(mib) {
        ru: "В распакованном виде файл больше {mib} МиБ. Скопируйте вопросы в новую таблицу.",
        en: "Unpacked, the file is over {mib} MiB. Copy the questions into a new spreadsheet.",
    }
    too_many_rows(max) {
        ru: "В файле больше {max} строк или вопросов. Разделите его на части.",
        en: "The file has more than {max} rows or questions. Split it into parts.",
    }
    odd_shape(side, ratio) {
        ru: "Картинка слишком мала или узка: нужно от {side} пикселей по каждой стороне и пропорции до {ratio}:1.",
        en: "The picture is too small or too narrow: it needs {side} pixels on each side, and a shape within {ratio}:1.",
    }
    too_many_pixels(max) {
        ru: "В картинке больше {max} мегапикселей. Уменьшите её.",
        en: "The picture has more than {max} megapixels. Make it smaller.",
    }
}

impl FileProblem {
    pub fn message(&self, lang: Lang) -> String {
        let (ru, en) = match self {
            Self::BadJson { line, column } => return bad_json(lang, line, column),
            Self::UnpacksTooLarge { max_bytes } => return unpacks_too_large(lang, max_bytes >> 20),
            Self::TooManyRows { max } => return too_many_rows(lang, number(lang, *max as i64)),
            Self::TooManyPixels { max_megapixels } => return too_many_pixels(lang, max_megapixels),
            Self::OddShape { min_side, max_ratio } => return odd_shape(lang, min_side, max_ratio),
            Self::Empty => ("Файл пуст.", "The file is empty."),
            Self::Damaged => (
                "Файл повреждён или защищён паролем. Откройте его и сохраните заново.",
                "The file is damaged or has a password. Open it and save it again.",
            ),
            Self::OtherFormat => (
                "Файлы этого вида не читаются. Сохраните его как DOCX, XLSX или обычный текст.",
                "Files of this kind cannot be read. Save it as DOCX, XLSX or plain text.",
            ),
            Self::UnknownForm => (
                "Вопросов не нашлось. В таблице поставьте вопрос и ответы в одну строку. В тексте напишите под вопросом «Ответ: …» или отметьте верный вариант плюсом.",
                "No questions were found. In a table, put a question and its answers in one row. In text, write “Answer: …” under each question, or mark its correct option with a plus.",
            ),
            Self::Overwhelming => (
                "Файл повреждён или слишком сложен. Скопируйте вопросы в новую таблицу.",
                "The file is damaged or too complex. Copy the questions into a new spreadsheet.",
            ),
            Self::HeavyPicture => (
                "Картинка слишком велика. Уменьшите её до 5 000 точек по длинной стороне.",
                "The picture is too large. Scale it down to 5,000 pixels on its longer side.",
            ),
            Self::NotAPicture => (
                "Не удалось открыть картинку. Подойдёт JPEG, PNG, WebP или GIF.",
                "The picture cannot be opened. Use JPEG, PNG, WebP or GIF.",
            ),
        };
        lang.pick(ru, en).into()
    }
}
