//! Anything zipped: a workbook, a Word document, a SIGame pack, or questions beside their media.

use std::io::Cursor;

use stihia_shared::quiz::text::import as t;
use stihia_shared::refusal::FileProblem;
use zip::ZipArchive;

use super::attachments::extension;
use super::excerpt;
use super::parsed::Parsed;
use super::zipped::{names, part};
use super::{Source, damaged, docx, read_into, siq, whole, workbook};

/// The likeliest to hold the questions come first.
const QUESTION_FILES: [&str; 13] =
    ["json", "4s", "docx", "xlsx", "ods", "xls", "siq", "csv", "tsv", "gift", "xml", "txt", "md"];

pub fn read(file: Box<dyn Source>, parsed: &mut Parsed) -> Result<(), FileProblem> {
    let mut archive = ZipArchive::new(file).map_err(damaged)?;
    let names = names(&mut archive)?;
    let has = |prefix: &str| names.iter().any(|name| name.starts_with(prefix));
    if has("xl/") {
        let mut file = archive.into_inner();
        file.rewind().map_err(damaged)?;
        return workbook::read_xlsx(whole(file)?, parsed);
    }
    if has("word/document") {
        let parts = docx::Parts::of(&mut archive, &names)?;
        parsed.attachments.add_archive(archive, &names);
        return docx::read(&parts, parsed);
    }
    if let Some(content) = part(&mut archive, "content.xml")? {
        parsed.attachments.add_archive(archive, &names);
        return match siq::is_pack(&content) {
            true => siq::read(&content, parsed),
            false => workbook::read_ods(&content, parsed),
        };
    }
    let rank = |name: &str| {
        let is_own = !name.starts_with("__MACOSX") && !name.starts_with('[');
        QUESTION_FILES.iter().position(|it| is_own && *it == extension(name))
    };
    let mut ranked =
        Vec::from_iter(names.iter().zip(0..).filter_map(|(it, at)| Some((rank(it)?, it, at))));
    ranked.sort_unstable();
    // An archive can hold itself.
    let is_outermost =
        !std::mem::replace(&mut parsed.is_in_archive, true) && !has("[Content_Types]");
    let ((_, _, index), others) =
        ranked.split_first().filter(|_| is_outermost).ok_or(FileProblem::OtherFormat)?;
    if !others.is_empty() {
        let others = Vec::from_iter(others.iter().map(|(_, name, _)| name.as_str())).join(", ");
        parsed.remark(0, t::other_files(parsed.lang, excerpt(&others)));
    }
    let inner = whole(archive.by_index(*index).map_err(damaged)?)?;
    parsed.attachments.add_archive(archive, &names);
    read_into(Box::new(Cursor::new(inner)), parsed)
}
