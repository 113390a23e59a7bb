//! What was read from a host's file, and how they can have its tables read otherwise.

use serde::{Deserialize, Serialize};

use super::MAX_MEDIA_BYTES;
use crate::input::MAX_UPLOAD_BYTES;
use crate::quiz::content::{QuestionDraft, QuizDraft};

pub const IMPORT_PATH: &str = "/api/v1/quiz/import";

/// A pack can hold music and video.
pub fn max_import_bytes(file_name: &str) -> usize {
    let is_pack = [".siq", ".zip"].iter().any(|it| file_name.to_ascii_lowercase().ends_with(it));
    if is_pack { MAX_MEDIA_BYTES } else { MAX_UPLOAD_BYTES }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    pub quiz: QuizDraft,
    pub notes: Vec<ImportNote>,
    /// The items that follow those for which a quiz has room.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub more: Vec<QuestionDraft>,
    /// One for all the sheets that are laid out alike.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tables: Vec<ImportedTable>,
}

impl Imported {
    pub fn items(&self) -> impl Iterator<Item = &QuestionDraft> {
        self.quiz.questions.iter().chain(&self.more)
    }

    pub fn items_mut(&mut self) -> impl Iterator<Item = &mut QuestionDraft> {
        self.quiz.questions.iter_mut().chain(&mut self.more)
    }

    /// As [`QuestionDraft::replace_media`] does, and for the cover too.
    pub fn replace_media(&mut self, mut new_id: impl FnMut(&str) -> Option<String>) {
        self.quiz.cover = self.quiz.cover.take().and_then(|it| it.with_id(&mut new_id));
        self.items_mut().for_each(|item| item.replace_media(&mut new_id));
    }
}

/// A row that was skipped or read with a change, or something that had to be assumed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportNote {
    /// From 1: a table's row, a text file's line, or a question's place in JSON or XML.
    pub row: usize,
    pub skipped: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub guess: bool,
    /// Where and why, for a person.
    pub message: String,
    /// How the question begins.
    pub excerpt: String,
}

impl ImportNote {
    /// Of no one question. Row 0 is the file as a whole.
    pub fn remark(row: usize, message: String) -> Self {
        Self { row, skipped: false, guess: false, message, excerpt: String::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportedTable {
    pub sheets: Vec<String>,
    /// As it was read. Only `key` can be missing, if no row has both options and a key.
    pub layout: Layout,
    /// Its first rows, the header among them, with long cells shortened.
    pub rows: Vec<Vec<String>>,
}

/// How a table is read. Whatever a host leaves out is found from the table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layout {
    pub header: Option<bool>,
    pub columns: Vec<Field>,
    pub key: Option<KeyStyle>,
}

/// What a number means in the column of correct answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum KeyStyle {
    FromOne,
    FromZero,
    Text,
}

/// What a column of a table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Field {
    Unused,
    RowNumber,
    Round,
    Kind,
    Question,
    Explanation,
    Correct,
    /// Other answers that count, for a typed question.
    Accepted,
    /// A wrong option or a list of them, where the correct one has a column of its own.
    Wrong,
    Option,
    /// All the options in one cell.
    Options,
    /// Whether the option in this row is correct, where each has a row of its own.
    Mark,
    Time,
    Points,
    Bonuses,
    Tolerance,
    Exact,
    Alt,
    Picture,
    /// What an option is to be matched with.
    Match,
    Min,
    Max,
    Step,
    Wager,
    Topic,
    Notes,
    /// In an export, what no other cell can hold.
    Media,
    /// In an export, how many answers an unfinished question has, blank ones included.
    Draft,
}

/// A column's letter in a spreadsheet, from 0.
pub fn column_letter(column: usize) -> String {
    let before = (column / 26).checked_sub(1).map(column_letter).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
