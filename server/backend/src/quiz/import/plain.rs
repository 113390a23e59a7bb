//! Which form a text file has.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use stihia_shared::quiz::text::import as t;
use stihia_shared::refusal::FileProblem;

use super::parsed::Parsed;
use super::table::{self, anki, delimited};
use super::text::{self, Line};
use super::{gift, json, moodle, siq};

/// Formats that begin as text does.
const OTHER_FORMATS: [&str; 2] = ["%PDF", "{\\rtf"];
/// The most that a question takes, with its options and its commentary.
const LINES_FOR_A_QUESTION: usize = 40;
const FENCE: &str = "```";

pub fn read_bytes(bytes: &[u8], parsed: &mut Parsed) -> Result<(), FileProblem> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(Some(b"ru"), Utf8Detection::Allow).decode(bytes);
    if text.contains('\0') || OTHER_FORMATS.iter().any(|it| text.starts_with(it)) {
        return Err(FileProblem::OtherFormat);
    }
    if encoding.is_single_byte() {
        parsed.remark(0, t::encoding(parsed.lang, encoding.name()));
    }
    read(&text, parsed)
}

pub fn read(text: &str, parsed: &mut Parsed) -> Result<(), FileProblem> {
    let start = text.trim_start();
    if start.is_empty() {
        return Err(FileProblem::Empty);
    }
    if json::is_json(text) {
        return json::read(text, parsed);
    }
    if start.starts_with("<?xml") || start.starts_with("<quiz") {
        return if siq::is_pack(text) {
            siq::read(text, parsed)
        } else {
            moodle::read(text, parsed)
        };
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = cards_on_lines(&text).unwrap_or(text);
    if let Some(cards) = anki::sheet(&text) {
        return table::read(vec![cards?], parsed);
    }
    let (separator, known_columns) = delimited::separator_by_header(&text);
    let as_table = |separator, parsed: &mut Parsed| {
        table::read(vec![delimited::sheet(&text, separator)?], parsed)
    };
    // Prose can begin like two headers by chance, but hardly like three.
    if known_columns > 2 && !text.contains(FENCE) {
        return as_table(separator, parsed);
    }
    let prose = text::Document::of(Line::all_of(&text)?);
    let (answered, fenced) = (prose.answered_count(), fenced(&text));
    // A few of many rows can look like a test by chance, and a test from Word has a tab in each line.
    let is_test = LINES_FOR_A_QUESTION * answered.max(prose.with_options_count())
        >= text.lines().filter(|it| !it.trim().is_empty()).count();
    let by_shape = delimited::separator_by_shape(&text)
        .filter(|&it| !(is_test || (it == b',' && prose.has_answers_in_brackets())));
    match (gift::signs(&text), by_shape) {
        // A chat assistant's reply. In a question about programs, the fence is part of the question.
        _ if answered == 0 && !fenced.is_empty() => {
            fenced.iter().try_for_each(|it| read(it, parsed))
        }
        (in_braces, None) if answered > in_braces => prose.read(parsed),
        (1.., _) => gift::read(&text, parsed),
        _ if known_columns > 0 => as_table(separator, parsed),
        (_, Some(separator)) => as_table(separator, parsed),
        _ => prose.or_with_answers_in_line(parsed),
    }
}

/// Quizlet can put a semicolon between cards, and so give them all on one line.
fn cards_on_lines(text: &str) -> Option<String> {
    let cards = Vec::from_iter(text.trim().trim_end_matches(';').split(';'));
    let all_have = |sign| cards.iter().all(|it| it.contains(sign));
    let is_one_line = !text.trim().contains('\n');
    (is_one_line && cards.len() > 2 && (all_have('\t') || all_have(','))).then(|| cards.join("\n"))
}

/// What stands between Markdown's fences, without the names of its languages.
fn fenced(text: &str) -> Vec<&str> {
    let insides = text.split(FENCE).skip(1).step_by(2);
    let insides = insides.map(|it| it.trim_start_matches(|c: char| c.is_ascii_alphabetic()));
    insides.filter(|it| !it.trim().is_empty()).collect()
}
