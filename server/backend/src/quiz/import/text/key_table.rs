//! A test's key that is laid out as a table: the questions' numbers along one edge, and beside them
//! the answers, of one variant or of several.

use super::lines::Line;
use super::words::exam_number;

/// The most that a cell of a key holds.
const KEY_CHARS: usize = 20;
/// Along either edge of a pasted key.
const MAX_CELLS: usize = 200;

type Row<'a> = Vec<&'a str>;

/// As the text reader knows a key. Each line gets this `number`.
pub fn lines<'a>(rows: impl Iterator<Item = &'a Vec<String>>, number: usize) -> Option<Vec<Line>> {
    let rows = Vec::from_iter(rows.map(|it| Row::from_iter(it.iter().map(|it| it.trim()))));
    let columns = columns_of(&rows);
    // Down the page, only a heading tells a key from a list of short questions.
    let is_headed = |columns: &[Row]| columns.last().is_some_and(|it| names(it[0], "ответ"));
    let texts = (of_variants(&rows).or_else(|| of_variants(&columns)).or_else(|| of_one(&rows)))
        .or_else(|| of_one(&columns).filter(|_| is_headed(&columns)))?;
    Some(numbered(texts, number))
}

/// A key to several variants that was pasted with its tabs becomes such lines too.
pub fn spell_out(lines: &[Line]) -> Vec<Line> {
    let is_row = |line: &Line| line.text.contains('\t');
    let spelt_out = |table: &[Line]| {
        let width = table[0].text.split('\t').count();
        (table.len() <= MAX_CELLS && (2..=MAX_CELLS).contains(&width)).then_some(())?;
        let rows = Vec::from_iter(
            table.iter().map(|it| Row::from_iter(it.text.split('\t').take(width).map(str::trim))),
        );
        let texts = of_variants(&rows).or_else(|| of_variants(&columns_of(&rows)))?;
        Some(numbered(texts, table[0].number))
    };
    let tables = lines.chunk_by(|above, line| is_row(above) && is_row(line));
    tables.flat_map(|it| spelt_out(it).unwrap_or_else(|| it.to_vec())).collect()
}

fn numbered(texts: Vec<String>, number: usize) -> Vec<Line> {
    texts.into_iter().map(|text| Line { number, text, ..Line::default() }).collect()
}

fn columns_of<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    let column = |at| Row::from_iter(rows.iter().map(|it| it.get(at).copied().unwrap_or_default()));
    (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(column).collect()
}

fn names(cell: &str, word: &str) -> bool {
    cell.to_lowercase().contains(word)
}

/// `1. б`, `2. а` and so on, if one row counts and the other is short.
fn entries(numbers: &Row, keys: &Row) -> Option<Vec<String>> {
    let place = |cell: &str| {
        let bare = cell.trim_end_matches('.');
        let place = format!("{bare}.");
        (bare.parse::<u16>().is_ok() || exam_number(&place).is_some()).then_some(place)
    };
    let is_key = numbers.len() > 2
        && numbers[1..].iter().all(|it| place(it).is_some())
        && keys.iter().all(|it| it.chars().count() <= KEY_CHARS);
    let entry = |(number, key): (&&str, &&str)| Some(format!("{} {key}", place(number)?));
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
