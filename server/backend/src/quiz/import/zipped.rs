//! The files inside a ZIP.

use std::io::{Read, Seek};

use stihia_shared::refusal::FileProblem;
use zip::ZipArchive;

use super::{MAX_UNPACKED_BYTES, Source, bounded, damaged};

pub type Archive = ZipArchive<Box<dyn Source>>;

/// By their indexes.
pub fn names<R: Read + Seek>(archive: &mut ZipArchive<R>) -> Result<Vec<String>, FileProblem> {
    let count = archive.len();
    let name = |index| {
        Ok(String::from_utf8_lossy(archive.by_index_raw(index).map_err(damaged)?.name_raw()).into())
    };
    (0..count).map(name).collect()
}

/// One of a document's XML files, if it has it.
pub fn part(archive: &mut Archive, name: &str) -> Result<Option<String>, FileProblem> {
    let Some(index) = archive.index_for_name(name) else { return Ok(None) };
    let bytes = bounded(archive.by_index(index).map_err(damaged)?, MAX_UNPACKED_BYTES)?;
    String::from_utf8(bytes).map(Some).map_err(damaged)
}
