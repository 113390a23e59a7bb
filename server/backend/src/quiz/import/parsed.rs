//! What has been read from a file so far, and what could not be.

use std::ops::RangeInclusive;
use std::path::Path;

use sha2::{Digest, Sha256};
use stihia_shared::chance::Seed;
use stihia_shared::quiz::content::{
    Kind, MAX_TITLE_CHARS, QUESTION_COUNT, Question, QuestionDraft, QuizDraft,
};
use stihia_shared::quiz::figure::read_as_thousands;
use stihia_shared::quiz::text::files as t;
use stihia_shared::quiz::wire::{ImportNote, Imported};
use stihia_shared::refusal::FileProblem;
use stihia_shared::text::Lang;
use stihia_shared::text::markup::shortened;

use crate::ids::is_id;

/// Room for a full quiz among many rows that are no questions.
pub const MAX_ROWS: usize = 10_000;
const EXCERPT_CHARS: usize = 120;

pub struct Parsed {
    pub lang: Lang,
    pub quiz: QuizDraft,
    /// An export says what its title is, even if that is blank.
    pub has_title: bool,
    notes: Vec<ImportNote>,
    skipped: usize,
}

/// One question on its way in.
pub struct Entry {
    pub lang: Lang,
    pub question: QuestionDraft,
    /// What had to be changed.
    pub changes: Vec<String>,
    /// It comes from an export, which must give back a draft as it was.
    pub may_be_unfinished: bool,
}

/// Why an entry cannot be used.
pub type Skip = String;

impl Parsed {
    pub fn new(lang: Lang) -> Self {
        Self { lang, quiz: QuizDraft::default(), has_title: false, notes: Vec::new(), skipped: 0 }
    }

    /// Takes the question that `fill` writes, or notes why not. `place` is `row` in words.
    pub fn take(
        &mut self,
        row: usize,
        place: &str,
        fill: impl FnOnce(&mut Entry) -> Result<(), Skip>,
    ) -> Result<(), FileProblem> {
        let lang = self.lang;
        let mut entry = Entry {
            lang,
            question: QuestionDraft::default(),
            changes: Vec::new(),
            may_be_unfinished: false,
        };
        let filled = fill(&mut entry);
        let Entry { question, mut changes, may_be_unfinished, .. } = entry;
        let checked = match question.check() {
            Err(fault) if may_be_unfinished => {
                changes.push(t::unfinished(lang, fault.in_words(lang)));
                question.check_size()
            }
            checked => checked,
        };
        let cause = filled.and(checked.map_err(|it| it.in_words(lang))).err();

        let skipped = cause.is_some();
        if let Some(said) = cause.or((!changes.is_empty()).then(|| changes.join("; "))) {
            let (message, excerpt) = (format!("{place}: {said}."), excerpt(&question.text));
            self.notes.push(ImportNote { row, skipped, message, excerpt });
        }
        self.skipped += usize::from(skipped);
        self.quiz.questions.extend((!skipped).then_some(question));
        match *QUESTION_COUNT.end() {
            max if self.quiz.questions.len() > max => Err(FileProblem::TooManyRows { max }),
            _ if self.skipped > MAX_ROWS => Err(FileProblem::TooManyRows { max: MAX_ROWS }),
            _ => Ok(()),
        }
    }

    /// Of the file as a whole if `row` is 0.
    pub fn remark(&mut self, row: usize, message: impl Into<String>) {
        self.notes.push(ImportNote::remark(row, message.into()));
    }

    pub fn finish(mut self, file_name: &str) -> Imported {
        if !self.has_title && self.quiz.title.trim().is_empty() {
            let stem = Path::new(file_name).file_stem().unwrap_or_default().to_string_lossy();
            let title = stem.replace('_', " ");
            self.quiz.title =
                if title.trim().is_empty() { t::untitled(self.lang).into() } else { title };
        }
        if let Some((end, _)) = self.quiz.title.char_indices().nth(MAX_TITLE_CHARS) {
            self.quiz.title.truncate(end);
            self.remark(0, t::title_cut(self.lang, MAX_TITLE_CHARS));
        }
        Imported { quiz: self.quiz, notes: self.notes }
    }
}

impl Entry {
    pub fn change(&mut self, note: impl Into<String>) {
        let note = note.into();
        if !self.changes.contains(&note) {
            self.changes.push(note);
        }
    }

    /// The value within its limits, or `default` if it could not be read.
    pub fn fit(
        &mut self,
        field: &str,
        given: &str,
        read: Option<i64>,
        (allowed, default): (RangeInclusive<i64>, i64),
    ) -> i64 {
        let used = read.map_or(default, |value| value.clamp(*allowed.start(), *allowed.end()));
        if read != Some(used) && !given.trim().is_empty() {
            self.change(t::replaced(self.lang, field.to_lowercase(), excerpt(given), used));
        }
        used
    }

    /// 1,500 goes by the host's language, and they are told how.
    pub fn figure(&mut self, typed: &str) -> String {
        if read_as_thousands(typed).is_none() {
            return typed.into();
        }
        let read = typed.replace(',', self.lang.pick(".", ""));
        self.change(t::number_read_as(self.lang, typed, &read));
        read
    }

    /// Only what was uploaded to a Stihia has an id.
    pub fn drop_links(&mut self) {
        for link in self.question.drop_media(|it| is_id(&it.id), |it| is_id(&it.id)) {
            self.change(t::media_link(self.lang, excerpt(&link)));
        }
    }

    pub fn set_true_or_false(&mut self, truth: bool) {
        let lang = Lang::of_text(&self.question.text);
        self.question.kind = Kind::TrueFalse;
        self.question.options = QuestionDraft::blank(Kind::TrueFalse, lang).options;
        self.question.correct = vec![usize::from(!truth)];
    }

    /// For a form that lists the correct option first. One file always gives one order.
    pub fn set_mixed_options(&mut self, correct: String, wrong: Vec<String>) {
        let question = &mut self.question;
        question.options = [vec![correct], wrong].concat();
        question.correct = vec![0];
        if question.check().is_ok() {
            let mut mixed = Question::from(question.clone());
            mixed.arrange(&Seed(Sha256::digest(&question.text).into()), 0, true);
            (question.options, question.correct) =
                (mixed.body.options().into(), mixed.body.key().into());
        }
    }
}

pub fn excerpt(text: &str) -> String {
    shortened(&text.replace(char::is_control, " "), EXCERPT_CHARS)
}
