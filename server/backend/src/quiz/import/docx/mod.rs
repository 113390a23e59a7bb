//! A Word document, as lines for the text reader and sheets for the table reader.

mod numbering;
mod paragraphs;

use roxmltree::Node;
use stihia_shared::quiz::text::import as t;
use stihia_shared::refusal::FileProblem;

use self::paragraphs::Paragraphs;
use super::labels::split_label;
use super::markup::Highlight;
use super::parsed::Parsed;
use super::table::{self, Sheet};
use super::text::{Document, Line, is_round_title, key_table};
use super::xml::{self, Find};
use super::zipped::{Archive, part};
use super::{mentions, plain};

pub struct Parts {
    document: String,
    relations: String,
    numbering: String,
    styles: String,
}

impl Parts {
    pub fn of(archive: &mut Archive, names: &[String]) -> Result<Self, FileProblem> {
        // Word Online calls it document2.xml.
        let main = names
            .iter()
            .find_map(|it| it.strip_prefix("word/").filter(|it| it.starts_with("document")));
        let main = main.unwrap_or_default();
        let mut read =
            |name: &str| Ok(part(archive, &format!("word/{name}"))?.unwrap_or("<none/>".into()));
        Ok::<_, FileProblem>(Self {
            document: read(main)?,
            relations: read(&format!("_rels/{main}.rels"))?,
            numbering: read("numbering.xml")?,
            styles: read("styles.xml")?,
        })
    }
}

pub fn read(parts: &Parts, parsed: &mut Parsed) -> Result<(), FileProblem> {
    let [document, relations, numbering, styles] =
        [&parts.document, &parts.relations, &parts.numbering, &parts.styles]
            .map(|it| xml::parse(it));
    let (document, relations, numbering, styles) = (document?, relations?, numbering?, styles?);
    let mut paragraphs =
        Paragraphs::new(relations.root_element(), numbering.root_element(), styles.root_element());
    let (mut lines, mut headed, mut bare) = (Vec::<Line>::new(), Vec::new(), Vec::new());
    for block in blocks(document.root_element().at(&["body"]).ok_or(FileProblem::Damaged)?) {
        if block.name() == "p" {
            lines.extend(paragraphs.lines(block));
            continue;
        }
        let round = lines.last().map(|it| it.text.trim()).filter(|it| is_round_title(it));
        let name = round.map_or((headed.len() + bare.len() + 1).to_string(), String::from);
        let (sheet, own_lines) = read_table(block, &name, &mut paragraphs)?;
        if let Some(keys) =
            key_table::lines(sheet.rows.values(), own_lines.first().map_or(0, |it| it.number))
        {
            lines.extend(keys);
        } else if table::has_header(&sheet) {
            lines.pop_if(|it| it.text.trim() == name);
            headed.push(sheet);
        } else {
            lines.extend(own_lines);
            bare.push(sheet);
        }
    }
    let whole = Vec::from_iter(lines.iter().map(|it| it.text.as_str())).join("\n");
    let (first, text) =
        (lines.first().map(|it| it.number), Document::of(Line::within_limit(lines)?));
    let has_text = text.answered_count() > 0;
    if has_text {
        text.read(parsed)?;
    } else if let Some(number) = first.filter(|_| !headed.is_empty()) {
        parsed.pass_over(number, &t::at_line(parsed.lang, number), &whole);
    }
    match () {
        () if !headed.is_empty() => table::read(headed, parsed),
        () if has_text => Ok(()),
        () if bare.iter().any(|it| it.rows.len() > 1) => table::read(bare, parsed),
        () => plain::read(&paragraphs.as_typed(), parsed),
    }
}

/// Paragraphs and tables, out of whatever wraps them.
fn blocks<'a>(parent: Node<'a, 'a>) -> Vec<Node<'a, 'a>> {
    let own = |child: Node<'a, 'a>| match child.name() {
        "p" | "tbl" => vec![child],
        "sdt" | "sdtContent" | "customXml" | "ins" => blocks(child),
        _ => Vec::new(),
    };
    parent.children().flat_map(own).collect()
}

/// As a sheet, and as lines in case it only lays out a text.
fn read_table<'a>(
    table: Node<'a, 'a>,
    name: &str,
    paragraphs: &mut Paragraphs<'a>,
) -> Result<(Sheet, Vec<Line>), FileProblem> {
    let (mut sheet, mut all_lines) = (Sheet::named(name), Vec::new());
    for (row, cells) in table.all("tr").enumerate() {
        let mut column = 0_usize;
        for cell in cells.all("tc") {
            let inside =
                cell.descendants().filter(|it| it.name() == "p" && !paragraphs::is_in_shape(*it));
            let lines = Vec::from_iter(inside.flat_map(|it| paragraphs.lines(it)));
            // Among the options in one cell, a highlight becomes a mark.
            let listed =
                Vec::from_iter(lines.iter().filter(|it| split_label(it.text.trim()).is_some()));
            let right = Highlight::strongest(&Vec::from_iter(listed.iter().map(|it| it.highlight)))
                .unwrap_or_default();
            let marked = |line: &Line| {
                format!(
                    "{}{}",
                    line.text,
                    if right.iter().any(|&it| listed[it].number == line.number) {
                        " (+)"
                    } else {
                        ""
                    }
                )
            };
            let (text, pictures) =
                mentions::split(&Vec::from_iter(lines.iter().map(marked)).join("\n"));
            sheet.put(row, column, &text)?;
            pictures.into_iter().for_each(|name| sheet.put_picture(row, column, name));
            sheet.put_highlight(
                row,
                column,
                lines.iter().map(|it| it.highlight).min().unwrap_or_default(),
            );
            let span = cell
                .at(&["tcPr", "gridSpan"])
                .and_then(|it| it.value("val")?.parse::<u8>().ok())
                .map_or(1, usize::from)
                .max(1);
            let goes_on =
                cell.at(&["tcPr", "vMerge"]).is_some_and(|it| it.value("val") != Some("restart"));
            let above =
                sheet.rows.get(&row).and_then(|it| it.get(column)).filter(|_| goes_on).cloned();
            sheet.put(row, column, &above.unwrap_or_default())?;
            sheet.merge(row..=row, column..=column + span - 1)?;
            column += span;
            all_lines.extend(lines);
        }
    }
    Ok((sheet, all_lines))
}
