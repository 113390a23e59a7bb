//! A test's key that is laid out as a table: the questions' numbers along one edge, and beside them
//! the answers, of one variant or of several.

use crate::quiz::import::table::Sheet;
use crate::quiz::import::text::Line;

/// The most that a cell of a key holds.
const KEY_CHARS: usize = 20;

type Row<'a> = Vec<&'a str>;

/// As the text reader knows a key. Each line gets this `number`.
pub fn lines(sheet: &Sheet, number: usize) -> Option<Vec<Line>> {
    let rows =
        Vec::from_iter(sheet.rows.values().map(|it| Row::from_iter(it.iter().map(|it| it.trim()))));
    let column = |at| Row::from_iter(rows.iter().map(|it| it.get(at).copied().unwrap_or_default()));
    let columns = Vec::from_iter((0..rows.iter().map(Vec::len).max()?).map(column));
    // Down the page, only a heading tells a key from a list of short questions.
    let is_headed = |columns: &[Row]| columns.last().is_some_and(|it| names(it[0], "ответ"));
    let texts = (of_variants(&rows).or_else(|| of_variants(&columns)).or_else(|| of_one(&rows)))
        .or_else(|| of_one(&columns).filter(|_| is_headed(&columns)))?;
    Some(texts.into_iter().map(|text| Line { number, text, ..Line::default() }).collect())
}

fn names(cell: &str, word: &str) -> bool {
    cell.to_lowercase().contains(word)
}

/// `1. б`, `2. а` and so on, if one row counts and the other is short.
fn entries(numbers: &Row, keys: &Row) -> Option<Vec<String>> {
    let place = |cell: &str| cell.trim_end_matches('.').parse::<u16>().ok();
    let is_key = numbers.len() > 2
        && numbers[1..].iter().all(|it| place(it).is_some())
        && keys.iter().all(|it| it.chars().count() <= KEY_CHARS);
    let entry = |(number, key): (&&str, &&str)| Some(format!("{}. {key}", place(number)?));
    is_key.then(|| numbers.iter().zip(keys).filter_map(entry).collect())
}

/// A long key goes on in a second pair of rows.
fn of_one(rows: &[Row]) -> Option<Vec<String>> {
    let pairs = rows.chunks(2).map(|pair| entries(&pair[0], pair.get(1)?));
    Some(pairs.collect::<Option<Vec<_>>>()?.concat())
}

fn of_variants(rows: &[Row]) -> Option<Vec<String>> {
    let (numbers, variants) = rows.split_first().filter(|(_, it)| it.len() > 1)?;
    let variant = |(keys, count): (&Row, usize)| {
        (names(keys.first()?, "вариант") || names(numbers.first()?, "вариант")).then_some(())?;
        Some([vec![format!("Вариант {count}")], entries(numbers, keys)?].concat())
    };
    Some(variants.iter().zip(1..).map(variant).collect::<Option<Vec<_>>>()?.concat())
}
