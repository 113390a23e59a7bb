//! Reads the quiz files that hosts already have. A file's form is told by its content.
//!
//! There are two readers, `table` and `text`. The other modules unpack a container for them, or
//! read a format that already has its own structure.

mod archive;
mod attachments;
mod docx;
mod entry;
mod gift;
mod gift_syntax;
mod json;
mod json_table;
mod key;
mod labels;
mod lists;
mod markup;
mod mentions;
mod moodle;
mod parsed;
mod plain;
mod siq;
mod table;
mod text;
mod typed;
mod workbook;
mod xml;
mod zipped;

use std::fs::File;
use std::io::{Read, Seek};
use std::path::Path;

use serde::{Deserialize, Serialize};
use stihia_shared::input::MAX_UPLOAD_BYTES;
use stihia_shared::quiz::wire::{Imported, Layout};
use stihia_shared::refusal::{FileProblem, Refusal};
use stihia_shared::text::Lang;
use stihia_shared::text::markup::shortened;

pub use self::attachments::{Attached, Attachments};
use self::parsed::Parsed;
pub(super) use self::table::EXPORTED_SHEET;

/// In the folder of an import, the file that was sent.
pub const SENT_FILE: &str = "sent";
const ZIP_MAGIC: &[u8] = b"PK\x03\x04";
/// The container of XLS and of DOC.
const OFFICE_MAGIC: &[u8] = b"\xD0\xCF\x11\xE0";

/// Twice what the largest quiz takes, or the largest upload. A pack's media do not count.
const MAX_UNPACKED_BYTES: usize = 40 << 20;
const TOO_LARGE: FileProblem = FileProblem::UnpacksTooLarge { max_bytes: MAX_UNPACKED_BYTES };
const EXCERPT_CHARS: usize = 120;

pub trait Source: Read + Seek + 'static {}
impl<T: Read + Seek + 'static> Source for T {}

#[derive(Clone, Serialize, Deserialize)]
pub struct Request {
    /// The title, unless the file has one.
    pub name: String,
    /// That of the notes, and of the way a spreadsheet showed its numbers and dates.
    pub lang: Lang,
    /// By the tables of an earlier reading.
    pub layouts: Vec<Layout>,
}

/// The pictures and clips that came in the file go by the ids in `attached`.
#[derive(Serialize, Deserialize)]
pub struct Reading {
    pub imported: Imported,
    pub attached: Vec<Attached>,
}

pub type FileReader = fn(&Path, &Request) -> Result<Reading, Refusal>;

/// Reads [`SENT_FILE`] in this folder, and unpacks its media beside it.
pub fn read_folder(folder: &Path, request: &Request) -> Result<Reading, FileProblem> {
    let file = File::open(folder.join(SENT_FILE)).map_err(damaged)?;
    let bytes = file.metadata().map_err(damaged)?.len();
    let (imported, attachments) = read(file, request)?;
    Ok(Reading { attached: attachments.unpack(folder, bytes)?, imported })
}

pub fn read(file: impl Source, request: &Request) -> Result<(Imported, Attachments), FileProblem> {
    let mut parsed = Parsed::new(request);
    read_into(Box::new(file), &mut parsed)?;
    Ok(parsed.finish(&request.name))
}

fn read_into(mut file: Box<dyn Source>, parsed: &mut Parsed) -> Result<(), FileProblem> {
    let mut magic = Vec::new();
    file.by_ref().take(4).read_to_end(&mut magic).and_then(|_| file.rewind()).map_err(damaged)?;
    match &magic[..] {
        ZIP_MAGIC => archive::read(file, parsed),
        OFFICE_MAGIC => workbook::read_xls(&whole(file)?, parsed),
        _ => plain::read_bytes(&whole(file)?, parsed),
    }
}

/// Only a pack may be larger than an upload, and no pack is read whole.
fn whole(file: impl Read) -> Result<Vec<u8>, FileProblem> {
    bounded(file, MAX_UPLOAD_BYTES)
}

/// The size that an archive declares can lie.
fn bounded(file: impl Read, max_bytes: usize) -> Result<Vec<u8>, FileProblem> {
    let mut bytes = Vec::new();
    file.take(max_bytes as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
    if bytes.len() > max_bytes {
        Err(FileProblem::UnpacksTooLarge { max_bytes })
    } else {
        Ok(bytes)
    }
}

/// A reader's own words would tell a host nothing.
fn damaged<E>(_cause: E) -> FileProblem {
    FileProblem::Damaged
}

fn excerpt(text: &str) -> String {
    shortened(&text.replace(char::is_control, " "), EXCERPT_CHARS)
}
