//! Quiz files, in and out.

#![allow(clippy::unwrap_used)]

mod containers;
mod guesses;
mod properties;
mod prose;
mod tables;
mod texts;
mod workbooks;

use std::io::{Cursor, Write};

use stihia_backend::import::Request;
use stihia_shared::quiz::content::{Kind, Question, QuestionDraft};
use stihia_shared::quiz::wire::{Imported, Layout};
use stihia_shared::refusal::FileProblem;
use stihia_shared::text::Lang;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

fn import_as(
    file: &[u8],
    name: &str,
    lang: Lang,
    layouts: Vec<Layout>,
) -> Result<Imported, FileProblem> {
    let request = Request { name: name.into(), lang, layouts };
    stihia_backend::import::read(Cursor::new(file.to_vec()), &request).map(|(imported, _)| imported)
}

fn import(file: &[u8], name: &str, lang: Lang) -> Result<Imported, FileProblem> {
    import_as(file, name, lang, Vec::new())
}

#[track_caller]
fn read(file: impl AsRef<[u8]>) -> Imported {
    import(file.as_ref(), "night.any", Lang::En).unwrap()
}

#[track_caller]
fn problem(file: impl AsRef<[u8]>) -> FileProblem {
    import(file.as_ref(), "", Lang::En).unwrap_err()
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// As [`lines`], with the options in the order of the alphabet, for forms that shuffle them.
fn sorted_lines(imported: &Imported) -> Vec<String> {
    let sorted = |line: String| {
        let mut parts = Vec::from_iter(line.split(" | "));
        parts[1..].sort_by_key(|it| it.trim_start_matches('*'));
        parts.join(" | ")
    };
    lines(imported).into_iter().map(sorted).collect()
}

fn guesses(imported: &Imported) -> String {
    Vec::from_iter(imported.notes.iter().filter(|it| it.guess).map(|it| it.message.as_str()))
        .join(" ")
}

/// Each question on a line, with a star on every correct option: `Lake? | *Baikal | Ladoga`.
fn lines(imported: &Imported) -> Vec<String> {
    let line = |question: &QuestionDraft| {
        let star = |(index, option)| {
            format!("{}{option}", if question.correct.contains(&index) { "*" } else { "" })
        };
        let kind = if question.kind == Kind::Choice {
            String::new()
        } else {
            format!("{:?}: ", question.kind)
        };
        let parts = question
            .options
            .iter()
            .enumerate()
            .map(star)
            .chain(Question::from(question.clone()).body.typed_key());
        Vec::from_iter([format!("{kind}{}", question.text)].into_iter().chain(parts)).join(" | ")
    };
    imported.quiz.questions.iter().map(line).collect()
}

fn messages(imported: &Imported, skipped: bool) -> Vec<&str> {
    imported
        .notes
        .iter()
        .filter(|it| it.skipped == skipped && !it.guess)
        .map(|it| it.message.as_str())
        .collect()
}
