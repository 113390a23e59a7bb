//! One question on its way in, and what had to be changed in it.

use std::ops::RangeInclusive;

use sha2::{Digest, Sha256};
use stihia_shared::chance::Seed;
use stihia_shared::quiz::content::{Kind, MAX_QUESTION_CHARS, Question, QuestionDraft};
use stihia_shared::quiz::figure::read_as_thousands;
use stihia_shared::quiz::text::{files, import as t};
use stihia_shared::text::Lang;

use super::excerpt;

/// What people put between the two halves of a pair, when they write it in one cell.
const PAIR_SIGNS: [&str; 7] = ["->", "=>", "→", "=", " — ", " – ", " - "];
const ORDERING_WORDS: [&str; 6] =
    ["расположите", "расставьте", "по порядку", "последовательност", "in order", "arrange"];

pub struct Entry {
    pub lang: Lang,
    pub question: QuestionDraft,
    pub changes: Vec<String>,
    /// It comes from an export, which must give back a draft as it was.
    pub may_be_unfinished: bool,
}

/// Why an entry cannot be used.
pub type Skip = String;

fn add_line(text: &mut String, line: &str) {
    if !line.trim().is_empty() {
        text.extend([if text.is_empty() { "" } else { "\n" }, line.trim()]);
    }
}

impl Entry {
    pub fn new(lang: Lang) -> Self {
        Self {
            lang,
            question: QuestionDraft::default(),
            changes: Vec::new(),
            may_be_unfinished: false,
        }
    }

    pub fn explain(&mut self, text: &str) {
        add_line(&mut self.question.explanation, text);
    }

    pub fn tell_host(&mut self, text: &str) {
        add_line(&mut self.question.notes, text);
    }

    /// A long commentary is no reason to lose its question.
    pub fn cut_commentary(&mut self) {
        let QuestionDraft { explanation, notes, .. } = &mut self.question;
        for (text, name) in
            [(explanation, files::explanation(self.lang)), (notes, files::notes(self.lang))]
        {
            if let Some((end, _)) = text.char_indices().nth(MAX_QUESTION_CHARS) {
                text.truncate(end);
                self.changes.push(t::text_cut(self.lang, name.to_lowercase(), MAX_QUESTION_CHARS));
            }
        }
    }

    pub fn set_kind(&mut self, kind: Kind) {
        (self.question.kind, self.question.time_s) = (kind, kind.time_s());
    }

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

    /// A key that names every option, and out of turn, is their order.
    pub fn notice_order(&mut self) {
        let (item, text) = (&self.question, self.question.text.to_lowercase());
        let asks_for_order = ORDERING_WORDS.iter().any(|it| text.contains(it));
        let names_all = item.kind == Kind::Choice
            && item.correct.len() > 1
            && item.correct.len() == item.options.len();
        if names_all && (asks_for_order || !item.correct.is_sorted()) {
            self.set_kind(Kind::Order);
            self.change(t::read_as_order(self.lang));
        }
    }

    /// With no matches of their own, the options may each hold a whole pair.
    pub fn split_pairs(&mut self) {
        let item = &mut self.question;
        let split = |sign: &&str| {
            let halves = |option: &String| {
                option.split_once(sign).map(|(one, other)| (one.trim().into(), other.trim().into()))
            };
            item.options.iter().map(halves).collect::<Option<(Vec<String>, Vec<String>)>>()
        };
        if item.matches.iter().all(String::is_empty)
            && let Some(lists) = PAIR_SIGNS.iter().find_map(split)
        {
            (item.options, item.matches) = lists;
        }
    }
}
