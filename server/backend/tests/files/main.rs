//! Quiz files, in and out.

#![allow(clippy::unwrap_used)]

mod properties;
mod tables;
mod texts;
mod workbooks;

use stihia_shared::quiz::content::{Kind, Question, QuestionDraft};
use stihia_shared::quiz::wire::Imported;
use stihia_shared::refusal::{FileProblem, Refusal};
use stihia_shared::text::Lang;

#[track_caller]
fn read(file: impl AsRef<[u8]>) -> Imported {
    stihia_backend::import(file.as_ref(), "night.any", Lang::En).unwrap()
}

#[track_caller]
fn problem(file: impl AsRef<[u8]>) -> FileProblem {
    match stihia_backend::import(file.as_ref(), "", Lang::En) {
        Err(Refusal::BadFile(problem)) => problem,
        other => panic!("{other:?}"),
    }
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
        format!("{kind}{} | {}", question.text, Vec::from_iter(parts).join(" | "))
    };
    imported.quiz.questions.iter().map(line).collect()
}

fn messages(imported: &Imported, skipped: bool) -> Vec<&str> {
    imported.notes.iter().filter(|it| it.skipped == skipped).map(|it| it.message.as_str()).collect()
}
