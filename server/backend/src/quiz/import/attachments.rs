//! The pictures and recordings that came inside a file. Readers name them as the file does.

use std::collections::{BTreeSet, HashMap};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};
use stihia_shared::refusal::FileProblem;

use super::zipped::Archive;
use super::{MAX_UNPACKED_BYTES, damaged};
use crate::ids::is_id;

const PICTURES: [&str; 12] =
    ["jpg", "jpeg", "jpe", "jfif", "png", "gif", "webp", "bmp", "emf", "wmf", "svg", "tiff"];
const RECORDINGS: [&str; 14] = [
    "mp3", "m4a", "aac", "ogg", "oga", "opus", "wav", "flac", "wma", "mp4", "mov", "webm", "mkv",
    "avi",
];
/// No id of an upload begins so.
const ID_PREFIX: &str = "attached:";

#[derive(Default)]
pub struct Attachments {
    archives: Vec<Archive>,
    files: Vec<(String, Place)>,
    by_name: HashMap<String, usize>,
    used: BTreeSet<usize>,
}

enum Place {
    Entry { archive: usize, index: usize },
    Bytes(Vec<u8>),
}

/// One that has been unpacked.
#[derive(Serialize, Deserialize)]
pub struct Attached {
    pub number: usize,
    pub name: String,
}

impl Attached {
    pub fn id(&self) -> String {
        format!("{ID_PREFIX}{}", self.number)
    }

    pub fn path(&self, folder: &Path) -> PathBuf {
        folder.join(self.number.to_string())
    }
}

pub fn extension(name: &str) -> String {
    name.rsplit_once('.').map(|(_, it)| it.to_lowercase()).unwrap_or_default()
}

pub fn is_recording(name: &str) -> bool {
    RECORDINGS.contains(&&*extension(name))
}

pub fn is_media(name: &str) -> bool {
    is_recording(name) || PICTURES.contains(&&*extension(name))
}

/// SIGame and Moodle escape a name in one place and not in the other.
fn comparable(name: &str) -> String {
    percent_decode_str(name.trim()).decode_utf8_lossy().replace('\\', "/").to_lowercase()
}

fn without_folders(name: &str) -> &str {
    name.rsplit(['/', '\\']).next().unwrap_or(name)
}

impl Attachments {
    pub(super) fn add_archive(&mut self, archive: Archive, names: &[String]) {
        let is_preview = |name: &str| {
            ["Thumbnails/", "docProps/", "__MACOSX"].iter().any(|it| name.starts_with(it))
        };
        for (index, name) in names.iter().enumerate().filter(|(_, it)| !is_preview(it)) {
            self.insert(name, Place::Entry { archive: self.archives.len(), index });
        }
        self.archives.push(archive);
    }

    /// Returns the name to call it by, since a file can have several of one name.
    pub(super) fn add(&mut self, name: &str, bytes: Vec<u8>) -> String {
        let name = format!("{}/{name}", self.files.len());
        self.insert(&name, Place::Bytes(bytes));
        name
    }

    fn insert(&mut self, name: &str, place: Place) {
        let path = comparable(name);
        let short = without_folders(&path);
        // An export names its media by their ids alone.
        let id = short.split('.').next().filter(|it| is_id(it));
        for alias in [short].into_iter().chain(id) {
            self.by_name.entry(alias.into()).or_insert(self.files.len());
        }
        self.by_name.insert(path.clone(), self.files.len());
        self.files
            .push((percent_decode_str(without_folders(name)).decode_utf8_lossy().into(), place));
    }

    /// The id that stands for this file until it is stored.
    pub(super) fn id_of(&self, name: &str) -> Option<String> {
        let path = comparable(name);
        let number = self.by_name.get(&path).or(self.by_name.get(without_folders(&path)))?;
        Some(format!("{ID_PREFIX}{number}"))
    }

    pub(super) fn mark_used(&mut self, id: &str) {
        self.used.extend(id.strip_prefix(ID_PREFIX).and_then(|it| it.parse::<usize>().ok()));
    }

    pub(super) fn unused_count(&self) -> usize {
        let files = self.files.iter().enumerate();
        files.filter(|(number, (name, _))| is_media(name) && !self.used.contains(number)).count()
    }

    /// Those that a question shows. Media hardly shrink, so more than twice `packed_bytes` is a bomb.
    pub fn unpack(
        mut self,
        folder: &Path,
        packed_bytes: u64,
    ) -> Result<Vec<Attached>, FileProblem> {
        let max_bytes = 2 * packed_bytes + MAX_UNPACKED_BYTES as u64;
        let (mut left, mut unpacked) = (max_bytes, Vec::new());
        for number in self.used {
            let (name, place) = &self.files[number];
            let source: Box<dyn Read> = match place {
                Place::Entry { archive, index } => {
                    Box::new(self.archives[*archive].by_index(*index).map_err(damaged)?)
                }
                Place::Bytes(bytes) => Box::new(&bytes[..]),
            };
            let attached = Attached { number, name: name.clone() };
            let copied = File::create(attached.path(folder))
                .and_then(|mut file| io::copy(&mut source.take(left + 1), &mut file));
            let too_large = FileProblem::UnpacksTooLarge { max_bytes: max_bytes as usize };
            left = left.checked_sub(copied.map_err(damaged)?).ok_or(too_large)?;
            unpacked.push(attached);
        }
        Ok(unpacked)
    }
}
