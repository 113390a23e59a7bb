//! A test's key that is laid out as a table: the questions' numbers along one edge, and beside them
//! the answers, of one variant or of several.

use super::lines::Line;
use super::words::exam_number;

/// The most that a cell of a key holds.
const KEY_CHARS: usize = 20;
/// Along either edge of a pasted key.
const MAX_CELLS: usize = 200;
const VARIANT: &str = "вариант";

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

/// A key to several variants that was typed or pasted as text becomes such lines too.
pub fn spell_out(lines: &[Line]) -> Vec<Line> {
    let cut = Vec::from_iter(lines.iter().map(|line| (line, cells_of(&line.text))));
    let spelt_out = |table: &[(&Line, Row)]| {
        (2..=MAX_CELLS).contains(&table.len()).then_some(())?;
        let is_rule = |row: &Row| row.iter().all(|it| it.contains("--"));
        let rows = table.iter().map(|it| it.1.clone()).filter(|it| !is_rule(it));
        let mut rows = Vec::from_iter(rows);
        if rows.first()?.len() < rows.get(1)?.len() {
            rows[0].insert(0, "");
        }
        let texts = of_variants(&rows).or_else(|| of_variants(&columns_of(&rows)))?;
        Some(numbered(texts, table[0].0.number))
    };
    let as_typed = |table: &[(&Line, Row)]| table.iter().map(|it| it.0.clone()).collect();
    let tables = cut.chunk_by(|above, below| goes_on(&above.1, &below.1));
    tables.flat_map(|it| spelt_out(it).unwrap_or_else(|| as_typed(it))).collect()
}

/// Between tabs or Markdown's bars. Between spaces, «Вариант 1» stays one cell, without its number.
fn cells_of(line: &str) -> Row<'_> {
    let cells = match line.trim().strip_prefix('|') {
        Some(row) => Row::from_iter(row.trim_end_matches('|').split('|')),
        None if line.contains('\t') => line.split('\t').collect(),
        None => {
            let (mut words, mut cells) = (line.split_whitespace(), Row::new());
            while let Some(word) = words.next() {
                cells.push(word);
                if names(word, VARIANT) {
                    words.next();
                }
            }
            cells
        }
    };
    if cells.len() > MAX_CELLS { Row::new() } else { cells.into_iter().map(str::trim).collect() }
}

/// The first row may leave out the corner.
fn goes_on(above: &Row, below: &Row) -> bool {
    let is_heading = || {
        above.iter().all(|it| names(it, VARIANT))
            || (names(below[0], VARIANT) && above.iter().all(|it| place(it).is_some()))
    };
    below.len() > 2
        && (above.len() == below.len() || (above.len() + 1 == below.len() && is_heading()))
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

/// `1.` or `А1.`
fn place(cell: &str) -> Option<String> {
    let bare = cell.trim_end_matches('.');
    let place = format!("{bare}.");
    (bare.parse::<u16>().is_ok() || exam_number(&place).is_some()).then_some(place)
}

/// `1. б`, `2. а` and so on, if one row counts and the other is short.
fn entries(numbers: &Row, keys: &Row) -> Option<Vec<String>> {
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
        (names(keys.first()?, VARIANT) || names(numbers.first()?, VARIANT)).then_some(())?;
        Some([vec![format!("Вариант {count}")], entries(numbers, keys)?].concat())
    };
    Some(variants.iter().zip(1..).map(variant).collect::<Option<Vec<_>>>()?.concat())
}
