//! ODS. Each cell stores the text that was on the screen, which calamine passes over for the raw
//! value, so that 71% would become 0.71.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use quick_xml::events::{BytesStart, Event};
use stihia_shared::refusal::FileProblem;

use crate::quiz::import::damaged;
use crate::quiz::import::markup::Script;
use crate::quiz::import::table::{MAX_COLUMNS, Sheet};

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
    script: Option<Script>,
    /// The rows and the columns of merged cells.
    merged: Vec<[RangeInclusive<usize>; 2]>,
    /// The row's cells that hold anything, with their columns.
    cells: Vec<(usize, String)>,
}

impl Cursor {
    fn write(&mut self, text: &str) {
        if let Some(paragraph) = self.paragraphs.last_mut().filter(|_| self.in_paragraph) {
            *paragraph += &self.script.map_or(text.into(), |it| it.write(text));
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

/// `super 58%`, or a shift in percent.
fn script(position: &str) -> Option<Script> {
    match position.split(' ').next()? {
        "0%" => None,
        shift if shift == "sub" || shift.starts_with('-') => Some(Script::Lowered),
        _ => Some(Script::Raised),
    }
}

pub fn sheets(content: &str) -> Result<Vec<Sheet>, FileProblem> {
    if content.contains("<office:text") || content.contains("<office:presentation") {
        return Err(FileProblem::OtherFormat);
    }
    let (mut reader, mut scripts) =
        (quick_xml::Reader::from_reader(content.as_bytes()), HashMap::new());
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
                "style:text-properties" => {
                    let position =
                        attribute(&tag, "style:text-position").and_then(|it| script(&it));
                    scripts.extend(style.clone().zip(position));
                }
                "text:span" => {
                    at.script =
                        attribute(&tag, "text:style-name").and_then(|it| scripts.get(&it).copied())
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
                    let span = |from: usize, name| {
                        from..=from.saturating_add(count(&tag, name).max(1) - 1)
                    };
                    let spans = [
                        span(at.row, "table:number-rows-spanned"),
                        span(at.column, "table:number-columns-spanned"),
                    ];
                    at.merged.extend(spans.iter().any(|it| it.start() < it.end()).then_some(spans));
                }
                "text:p" => {
                    at.paragraphs.push(String::new());
                    at.in_paragraph = true;
                }
                "text:s" => at.write(&" ".repeat(count(&tag, "text:c").min(MAX_SPACES))),
                "text:tab" => at.write("\t"),
                "text:line-break" => at.write("\n"),
                "draw:image" => {
                    if let Some((sheet, name)) =
                        sheets.last_mut().zip(attribute(&tag, "xlink:href"))
                    {
                        sheet.put_picture(at.row, at.column, name);
                    }
                    reader.read_to_end_into(tag.name(), &mut Vec::new()).map_err(damaged)?;
                }
                "office:annotation" | "table:shapes" | "draw:text-box" | "draw:custom-shape" => {
                    reader.read_to_end_into(tag.name(), &mut Vec::new()).map_err(damaged)?;
                }
                _ => {}
            },
            Event::End(tag) => match (tag.name().as_ref(), sheets.last_mut()) {
                ("table:table", _) if hidden => drop(sheets.pop()),
                ("table:table", Some(sheet)) => {
                    at.merged
                        .drain(..)
                        .try_for_each(|[rows, columns]| sheet.merge(rows, columns))?;
                }
                ("text:span", _) => at.script = None,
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
