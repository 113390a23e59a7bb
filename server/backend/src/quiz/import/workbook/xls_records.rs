//! What calamine passes over in an XLS file: each cell's number format, its raised letters and
//! whether it is highlighted. The records and their offsets are those of [MS-XLS].

use std::collections::HashMap;
use std::io::Cursor;

use stihia_shared::refusal::FileProblem;

use crate::quiz::import::markup::Script;
use crate::quiz::import::{damaged, whole};

const BOF: usize = 0x809;
const BOUND_SHEET: usize = 0x85;
const CONTINUE: usize = 0x3C;
const FONT: usize = 0x31;
const FORMAT: usize = 0x41E;
const XF: usize = 0xE0;
const SST: usize = 0xFC;
const LABEL_SST: usize = 0xFD;
const MUL_RK: usize = 0xBD;
/// FORMULA, NUMBER and RK.
const NUMBERS: [usize; 3] = [0x06, 0x203, 0x27E];
const BOLD: usize = 700;

/// A sheet's place, a row and a column.
type Cell = (usize, usize, usize);

#[derive(Default)]
pub struct Looks {
    /// Whether each is bold, and its position.
    fonts: Vec<(bool, Option<Script>)>,
    formats: HashMap<usize, String>,
    /// A font, a number format, and whether there is a fill.
    styles: Vec<(usize, usize, bool)>,
    /// For each shared string, the fonts of its runs by where they begin.
    runs: Vec<Vec<(usize, usize)>>,
    /// A style, and a shared string.
    cells: HashMap<Cell, (usize, Option<usize>)>,
}

/// Little-endian. What lies past the end is 0.
fn number(data: &[u8], at: usize, bytes: usize) -> usize {
    data.iter().skip(at).take(bytes).rev().fold(0, |sum, &byte| sum << 8 | usize::from(byte))
}

/// Each with its offset and its kind.
fn records(stream: &[u8]) -> impl Iterator<Item = (usize, usize, &[u8])> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (at, length) = (next, number(stream, next + 2, 2));
        next = at + 4 + length;
        Some((at, number(stream, at, 2), stream.get(at + 4..next)?))
    })
}

/// With its length and a flag before it, in one byte or two for each letter.
fn string(data: &[u8]) -> String {
    let (count, width) = (number(data, 0, 2).min(data.len()), 1 + (number(data, 2, 1) & 1));
    String::from_utf16_lossy(&Vec::from_iter(
        (0..count).map(|it| number(data, 3 + it * width, width) as u16),
    ))
}

/// The table of shared strings, which is cut into records wherever they fill up.
struct Pieces<'a, I> {
    current: &'a [u8],
    rest: I,
}

impl<'a, I: Iterator<Item = &'a [u8]>> Pieces<'a, I> {
    fn take(&mut self, bytes: usize) -> Option<usize> {
        (0..bytes).try_fold(0, |sum, place| {
            while self.current.is_empty() {
                self.current = self.rest.next()?;
            }
            Some(sum | usize::from(*self.current.split_off_first()?) << (8 * place))
        })
    }

    /// Passes over the letters of one string, and gives its runs.
    fn runs(&mut self) -> Option<Vec<(usize, usize)>> {
        let (letters, mut flags) = (self.take(2)?, self.take(1)?);
        let runs = if flags & 8 == 0 { 0 } else { self.take(2)? };
        let phonetic_bytes = if flags & 4 == 0 { 0 } else { self.take(4)? };
        for _ in 0..letters {
            // Each record says anew how wide the letters are.
            flags = if self.current.is_empty() { self.take(1)? } else { flags };
            self.take(1 + (flags & 1))?;
        }
        let runs = (0..runs).map(|_| self.take(2).zip(self.take(2))).collect();
        (0..phonetic_bytes).try_for_each(|_| self.take(1).map(drop)).and(runs)
    }
}

impl Looks {
    /// It also tells an XLS from a Word document in the same container.
    pub fn of(file: &[u8]) -> Result<Self, FileProblem> {
        let mut container = cfb::CompoundFile::open(Cursor::new(file)).map_err(damaged)?;
        if container.exists("WordDocument") || container.exists("PowerPoint Document") {
            return Err(FileProblem::OtherFormat);
        }
        // Excel 95 has another stream, whose cells are read bare.
        let Ok(stream) = container.open_stream("Workbook") else { return Ok(Self::default()) };
        let (stream, mut looks) = (whole(stream)?, Self::default());
        let (mut starts, mut sheet) = (HashMap::new(), 0);
        for (at, kind, data) in records(&stream) {
            let word = |at| number(data, at, 2);
            let cell = (sheet, word(0), word(2));
            match kind {
                BOUND_SHEET => drop(starts.insert(number(data, 0, 4), starts.len())),
                BOF => sheet = starts.get(&at).copied().unwrap_or(sheet),
                FONT => looks.fonts.push((
                    word(6) >= BOLD,
                    [None, Some(Script::Raised), Some(Script::Lowered)][word(8) % 3],
                )),
                FORMAT => {
                    drop(looks.formats.insert(word(0), string(data.get(2..).unwrap_or_default())))
                }
                XF => looks.styles.push((word(0), word(2), number(data, 17, 1) >> 2 != 0)),
                SST if looks.runs.is_empty() => {
                    let rest = records(&stream[at..])
                        .skip(1)
                        .map_while(|(_, kind, data)| (kind == CONTINUE).then_some(data));
                    let mut pieces = Pieces { current: data.get(8..).unwrap_or_default(), rest };
                    looks.runs.extend(std::iter::from_fn(|| pieces.runs()));
                }
                LABEL_SST => drop(looks.cells.insert(cell, (word(4), Some(number(data, 6, 4))))),
                MUL_RK => looks.cells.extend(
                    (0..data.len().saturating_sub(6) / 6)
                        .map(|it| ((sheet, word(0), word(2) + it), (word(4 + 6 * it), None))),
                ),
                _ if NUMBERS.contains(&kind) => drop(looks.cells.insert(cell, (word(4), None))),
                _ => {}
            }
        }
        Ok(looks)
    }

    fn style(&self, cell: Cell) -> Option<(usize, usize, bool)> {
        self.styles.get(self.cells.get(&cell)?.0).copied()
    }

    /// There is no font 4.
    fn font(&self, index: usize) -> (bool, Option<Script>) {
        self.fonts.get(index - usize::from(index > 4)).copied().unwrap_or_default()
    }

    /// Its code and its id.
    pub fn format(&self, cell: Cell) -> Option<(&str, Option<u32>)> {
        let (_, id, _) = self.style(cell)?;
        let code =
            self.formats.get(&id).map(String::as_str).or(ssfmt::format_code_from_id(id as u32))?;
        Some((code, Some(id as u32)))
    }

    pub fn is_highlighted(&self, cell: Cell) -> bool {
        self.style(cell).is_some_and(|(font, _, is_filled)| is_filled || self.font(font).0)
    }

    pub fn with_scripts(&self, cell: Cell, text: &str) -> String {
        let runs = self.cells.get(&cell).and_then(|&(_, string)| self.runs.get(string?));
        let units = Vec::from_iter(text.encode_utf16());
        let (mut written, mut from, mut script) = (String::new(), 0, None::<Script>);
        for &(start, font) in runs.into_iter().flatten().chain([&(units.len(), 0)]) {
            let end = start.clamp(from, units.len());
            let piece = String::from_utf16_lossy(&units[from..end]);
            written += &script.map_or(piece.clone(), |it| it.write(&piece));
            (from, script) = (end, self.font(font).1);
        }
        written
    }
}
