//! XLSX, with its number formats, merged cells, highlights and pictures.

use std::io::{self, Cursor, Read, Write};

use calamine::{Color, Font, FontStyle, Reader, Style, UnderlineStyle, Xlsx};
use stihia_shared::refusal::FileProblem;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::cells::shown;
use super::{merge, visible_names};
use crate::quiz::import::markup::{Highlight, Script};
use crate::quiz::import::parsed::Parsed;
use crate::quiz::import::table::Sheet;
use crate::quiz::import::xml::{self, Find};
use crate::quiz::import::{MAX_UNPACKED_BYTES, TOO_LARGE, damaged, zipped};

/// Cell by cell: a whole range would be as large as its two farthest cells are apart.
pub fn sheets(bytes: Vec<u8>, parsed: &mut Parsed) -> Result<Vec<Sheet>, FileProblem> {
    let mut workbook = Xlsx::new(Cursor::new(prepared(bytes)?)).map_err(damaged)?;
    let mut sheets = Vec::new();
    for (_, name) in visible_names(workbook.sheets_metadata()) {
        let (mut sheet, mut cells) =
            (Sheet::named(&name), workbook.worksheet_cells_reader(&name).map_err(damaged)?);
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (style, (row, column)) = (cells.styles().get(style), cell.get_position());
            let format = style
                .and_then(|it| it.number_format.as_ref())
                .map(|it| (&*it.format_code, it.format_id));
            let text = shown(cell.get_value().clone().into(), format, parsed.lang);
            sheet.put(row as usize, column as usize, &text)?;
            sheet.put_highlight(
                row as usize,
                column as usize,
                style.map(highlight).unwrap_or_default().when(!text.is_empty()),
            );
        }
        drop(cells);
        merge(&mut sheet, workbook.merge_cells_by_sheet_name(&name).map_err(damaged)?)?;
        sheets.push(sheet);
    }
    for (picture, number) in workbook.pictures_with_metadata().into_iter().zip(1..) {
        let name = parsed.attachments.add(&format!("{number}.{}", picture.extension), picture.data);
        if let Some(sheet) = sheets.iter_mut().find(|it| it.name == picture.sheet_name) {
            sheet.put_picture(picture.row as usize, picture.col as usize, name);
        }
    }
    Ok(sheets)
}

fn highlight(style: &Style) -> Highlight {
    let of_colour = |it: Color| Highlight::of_colour([it.red, it.green, it.blue]);
    let of_font = |font: &Font| {
        let is_strong = font.is_bold() || font.underline != UnderlineStyle::None;
        Highlight::Strong
            .when(is_strong)
            .max(Highlight::Slight.when(font.style == FontStyle::Italic))
            .max(font.color.map(of_colour).unwrap_or_default())
    };
    let fill = style
        .fill
        .as_ref()
        .filter(|it| it.is_visible())
        .map(|it| it.foreground_color.map_or(Highlight::Strong, of_colour));
    style.font.as_ref().map(of_font).max(fill).unwrap_or_default()
}

/// Unpacks everything once, since the sizes that an archive declares can lie. calamine joins a
/// cell's runs of text whatever their position, so raised ones are first spelt as raised letters.
fn prepared(bytes: Vec<u8>) -> Result<Vec<u8>, FileProblem> {
    let mut archive = ZipArchive::new(Cursor::new(&bytes)).map_err(damaged)?;
    let (names, mut left, mut rewritten) =
        (zipped::names(&mut archive)?, MAX_UNPACKED_BYTES as u64, Vec::new());
    for (index, name) in names.iter().enumerate() {
        let file = archive.by_index(index).map_err(damaged)?;
        left.checked_sub(file.size()).ok_or(TOO_LARGE)?;
        let (mut file, mut text) = (file.take(left + 1), Vec::new());
        let size = match name.contains("sharedStrings") || name.starts_with("xl/worksheets/") {
            true => io::copy(&mut file, &mut text),
            false => io::copy(&mut file, &mut io::sink()),
        };
        left = left.checked_sub(size.map_err(damaged)?).ok_or(TOO_LARGE)?;
        rewritten.push(
            str::from_utf8(&text)
                .ok()
                .filter(|it| it.contains("script\""))
                .map(with_scripts)
                .transpose()?,
        );
    }
    if rewritten.iter().all(Option::is_none) {
        return Ok(bytes);
    }
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for (index, (name, text)) in names.iter().zip(rewritten).enumerate() {
        match text {
            None => copy
                .raw_copy_file(archive.by_index_raw(index).map_err(damaged)?)
                .map_err(damaged)?,
            Some(text) => {
                copy.start_file(
                    name,
                    SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
                )
                .map_err(damaged)?;
                copy.write_all(text.as_bytes()).map_err(damaged)?;
            }
        }
    }
    Ok(copy.finish().map_err(damaged)?.into_inner())
}

fn with_scripts(part: &str) -> Result<String, FileProblem> {
    let (document, mut written, mut copied) = (xml::parse(part)?, String::new(), 0);
    let source = document.input_text();
    for run in document.descendants().filter(|it| it.name() == "r") {
        let script = run.at(&["rPr", "vertAlign"]).and_then(|it| Script::named(it.value("val")?));
        let text =
            run.at(&["t"]).and_then(|it| it.first_child()).filter(|it| it.range().start >= copied);
        if let Some((script, text)) = script.zip(text) {
            written += &source[copied..text.range().start];
            written += &html_escape::encode_text(&script.write(text.text().unwrap_or_default()));
            copied = text.range().end;
        }
    }
    Ok(written + &source[copied..])
}
