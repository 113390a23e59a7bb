//! ODS. Each cell stores the text that was on the screen, which calamine passes over for the raw
//! value, so that 71% would become 0.71.

use std::io::{BufReader, Read};

use quick_xml::events::{BytesStart, Event};
use stihia_shared::refusal::FileProblem;

use super::damaged;
use super::grid::{MAX_COLUMNS, Sheet};

/// Longer than any text that a quiz can hold.
const MAX_SPACES: usize = 2_001;

#[derive(Default)]
struct Cursor {
    row: usize,
    row_repeats: usize,
    column: usize,
    column_repeats: usize,
    paragraphs: Vec<String>,
    in_paragraph: bool,
    /// The row's cells that hold anything, with their columns.
    cells: Vec<(usize, String)>,
}

impl Cursor {
    fn write(&mut self, text: &str) {
        if let Some(paragraph) = self.paragraphs.last_mut().filter(|_| self.in_paragraph) {
            paragraph.push_str(text);
        }
    }

    fn end_cell(&mut self) {
        let (text, end) =
            (self.paragraphs.join("\n"), self.column.saturating_add(self.column_repeats));
        let columns = (self.column..end.min(MAX_COLUMNS)).filter(|_| !text.trim().is_empty());
        self.cells.extend(columns.map(|column| (column, text.clone())));
        (self.column, self.paragraphs) = (end, Vec::new());
    }

    fn end_row(&mut self, sheet: &mut Sheet) -> Result<(), FileProblem> {
        let (cells, end) =
            (std::mem::take(&mut self.cells), self.row.saturating_add(self.row_repeats));
        // A sheet ends with a million empty rows, written as one.
        for row in (self.row..end).take_while(|_| !cells.is_empty()) {
            cells.iter().try_for_each(|(column, text)| sheet.put(row, *column, text))?;
        }
        (self.row, self.column) = (end, 0);
        Ok(())
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let value = tag.try_get_attribute(name).ok()??.value;
    Some(html_escape::decode_html_entities(&value).into_owned())
}

fn count(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|value| value.parse().ok()).unwrap_or(1)
}

pub fn sheets(content: impl Read) -> Result<Vec<Sheet>, FileProblem> {
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
    reader.config_mut().expand_empty_elements = true;
    let (mut sheets, mut at, mut buffer) = (Vec::<Sheet>::new(), Cursor::default(), Vec::new());
    let (mut style, mut hidden_styles, mut hidden) = (None, Vec::new(), false);
    loop {
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => match tag.name().as_ref() {
                "style:style" => style = attribute(&tag, "style:name"),
                "style:table-properties"
                    if attribute(&tag, "table:display").as_deref() == Some("false") =>
                {
                    hidden_styles.extend(style.take());
                }
                "table:table" => {
                    hidden = attribute(&tag, "table:style-name")
                        .is_some_and(|it| hidden_styles.contains(&it));
                    sheets.push(Sheet::named(&attribute(&tag, "table:name").unwrap_or_default()));
                    at = Cursor::default();
                }
                "table:table-row" => at.row_repeats = count(&tag, "table:number-rows-repeated"),
                "table:table-cell" | "table:covered-table-cell" => {
                    at.column_repeats = count(&tag, "table:number-columns-repeated");
                }
                "text:p" => {
                    at.paragraphs.push(String::new());
                    at.in_paragraph = true;
                }
                "text:s" => at.write(&" ".repeat(count(&tag, "text:c").min(MAX_SPACES))),
                "text:tab" => at.write("\t"),
                "text:line-break" => at.write("\n"),
                "office:annotation" | "table:shapes" | "draw:frame" => {
                    reader.read_to_end_into(tag.name(), &mut Vec::new()).map_err(damaged)?;
                }
                _ => {}
            },
            Event::End(tag) => match (tag.name().as_ref(), sheets.last_mut()) {
                ("table:table", _) if hidden => drop(sheets.pop()),
                ("text:p", _) => at.in_paragraph = false,
                ("table:table-cell" | "table:covered-table-cell", _) => at.end_cell(),
                ("table:table-row", Some(sheet)) => at.end_row(sheet)?,
                _ => {}
            },
            Event::Text(text) => at.write(&text),
            Event::GeneralRef(name) => {
                at.write(&html_escape::decode_html_entities(&format!("&{};", &*name)))
            }
            Event::Eof => return Ok(sheets),
            _ => {}
        }
        buffer.clear();
    }
}
