//! Anki's export of notes: a table under a few lines that describe it.

use stihia_shared::refusal::FileProblem;

use super::{Sheet, delimited};

const SEPARATORS: [(&str, u8); 6] = [
    ("tab", b'\t'),
    ("comma", b','),
    ("semicolon", b';'),
    ("pipe", b'|'),
    ("colon", b':'),
    ("space", b' '),
];
const SETTINGS: [&str; 7] = ["separator", "html", "tags", "columns", "notetype", "deck", "guid"];

fn setting(line: &str) -> Option<(String, &str)> {
    let (name, value) = line.strip_prefix('#')?.split_once(':')?;
    let name = name.to_lowercase();
    SETTINGS.contains(&name.trim_end_matches(" column")).then_some((name, value))
}

/// `None` if this is no such export.
pub fn sheet(text: &str) -> Option<Result<Sheet, FileProblem>> {
    let settings = Vec::from_iter(text.trim_start().lines().map_while(setting));
    settings.first()?;
    let named = settings.iter().find(|(name, _)| name == "separator").and_then(|(_, value)| {
        let known = SEPARATORS.iter().find(|(name, _)| value.trim().eq_ignore_ascii_case(name));
        known.map(|it| it.1).or(value.bytes().next().filter(u8::is_ascii_punctuation))
    });
    // Blank lines keep the rows' numbers.
    let cards =
        text.trim_start().splitn(settings.len() + 1, '\n').nth(settings.len()).unwrap_or_default();
    let cards = "\n".repeat(settings.len()) + cards;
    let columns = settings.iter().filter(|(name, _)| name.ends_with(" column"));
    let columns =
        columns.filter_map(|(_, value)| value.trim().parse::<usize>().ok()?.checked_sub(1));
    // A spreadsheet that has saved it again keeps the lines, and changes the separator.
    let separator = named
        .filter(|it| cards.as_bytes().contains(it))
        .or_else(|| delimited::separator_by_shape(&cards));
    Some(delimited::sheet(&cards, separator.unwrap_or(b'\t')).map(|mut sheet| {
        sheet.reserved_columns = columns.collect();
        if settings.iter().any(|(name, value)| name == "html" && value.trim() == "true") {
            sheet.read_as_html();
        }
        sheet
    }))
}
