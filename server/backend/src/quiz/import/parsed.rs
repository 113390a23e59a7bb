//! What has been read from a file so far, and what could not be.

use std::path::Path;

use stihia_shared::quiz::content::{
    Kind, MAX_TITLE_CHARS, QUESTION_COUNT, QuestionDraft, QuizDraft,
};
use stihia_shared::quiz::text::{files, import as t};
use stihia_shared::quiz::wire::{ImportNote, Imported, ImportedTable, Layout};
use stihia_shared::refusal::FileProblem;
use stihia_shared::text::Lang;
use stihia_shared::text::markup::shortened;

use super::attachments::Attachments;
use super::entry::{Entry, Skip};
use super::{Request, excerpt};
use crate::ids::is_id;

/// Room for the lists that quiz bots keep, from which a host takes a night's worth.
pub const MAX_ROWS: usize = 20_000;
pub const TOO_MANY_ROWS: FileProblem = FileProblem::TooManyRows { max: MAX_ROWS };

pub struct Parsed {
    pub lang: Lang,
    /// With any number of items.
    pub quiz: QuizDraft,
    /// An export says what its title is, even if that is blank.
    pub has_title: bool,
    pub attachments: Attachments,
    pub is_in_archive: bool,
    pub layouts: Vec<Layout>,
    pub tables: Vec<ImportedTable>,
    /// A round's title and a theme's slide wait for a question to stand over.
    headings: Vec<QuestionDraft>,
    notes: Vec<ImportNote>,
    taken: usize,
}

impl Parsed {
    pub fn new(request: &Request) -> Self {
        Self {
            lang: request.lang,
            quiz: QuizDraft::default(),
            has_title: false,
            attachments: Attachments::default(),
            is_in_archive: false,
            layouts: request.layouts.clone(),
            tables: Vec::new(),
            headings: Vec::new(),
            notes: Vec::new(),
            taken: 0,
        }
    }

    /// Takes the question that `fill` writes, or notes why not. `place` is `row` in words.
    pub fn take(
        &mut self,
        row: usize,
        place: &str,
        fill: impl FnOnce(&mut Entry) -> Result<(), Skip>,
    ) -> Result<(), FileProblem> {
        let (lang, mut entry) = (self.lang, Entry::new(self.lang));
        let filled = fill(&mut entry);
        if !entry.may_be_unfinished {
            entry.take_mentions();
            entry.cut_commentary();
        }
        self.find_media(&mut entry);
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
            self.notes.push(ImportNote { row, skipped, guess: false, message, excerpt });
        }
        if !skipped {
            self.quiz.questions.extend(self.headings.drain(..).chain([question]));
        }
        self.taken += 1;
        if self.taken > MAX_ROWS { Err(TOO_MANY_ROWS) } else { Ok(()) }
    }

    /// What is neither in the file nor an upload to a Stihia is a link.
    fn find_media(&self, entry: &mut Entry) {
        let mut links = Vec::new();
        entry.question.replace_media(|name| {
            let id = self.id_of(name);
            links.extend(id.is_none().then(|| excerpt(name)));
            id
        });
        links.into_iter().for_each(|link| entry.change(t::media_link(self.lang, link)));
    }

    fn id_of(&self, name: &str) -> Option<String> {
        self.attachments.id_of(name).or(is_id(name).then(|| name.into()))
    }

    pub fn begin_round(&mut self, title: &str) {
        let title = title.trim().trim_end_matches([':', '.']);
        let is_number = title.parse::<u32>().is_ok();
        self.headings.clear();
        self.add_heading(
            Kind::Round,
            &if is_number { t::round(self.lang, title) } else { title.into() },
        );
    }

    pub fn last_round(&self) -> &str {
        self.headings
            .iter()
            .rev()
            .chain(self.quiz.questions.iter().rev())
            .find(|it| it.kind == Kind::Round)
            .map_or("", |it| &it.text)
    }

    pub fn begin_theme(&mut self, text: &str) {
        self.headings.retain(|it| it.kind == Kind::Round);
        self.add_heading(Kind::Slide, text);
    }

    fn add_heading(&mut self, kind: Kind, text: &str) {
        let text = shortened(text.trim(), MAX_TITLE_CHARS - 1);
        let heading = QuestionDraft { kind, text, ..QuestionDraft::default() };
        self.headings.extend(heading.check().is_ok().then_some(heading));
    }

    /// Of the file as a whole if `row` is 0.
    pub fn remark(&mut self, row: usize, message: impl Into<String>) {
        self.notes.push(ImportNote::remark(row, message.into()));
    }

    /// Text that is no question.
    pub fn pass_over(&mut self, row: usize, place: &str, text: &str) {
        let note = ImportNote::remark(row, t::stray_lines(self.lang, place));
        self.notes.push(ImportNote { excerpt: excerpt(text), ..note });
    }

    /// Says once what had to be assumed.
    pub fn guess(&mut self, message: impl Into<String>) {
        let note = ImportNote { guess: true, ..ImportNote::remark(0, message.into()) };
        let guesses = self.notes.iter().take_while(|it| it.guess).count();
        if !self.notes[..guesses].contains(&note) {
            self.notes.insert(guesses, note);
        }
    }

    pub fn finish(mut self, file_name: &str) -> (Imported, Attachments) {
        if !self.has_title && self.quiz.title.trim().is_empty() {
            let stem = Path::new(file_name).file_stem().unwrap_or_default().to_string_lossy();
            let title = stem.replace('_', " ");
            self.quiz.title =
                if title.trim().is_empty() { files::untitled(self.lang).into() } else { title };
        }
        if let Some((end, _)) = self.quiz.title.char_indices().nth(MAX_TITLE_CHARS) {
            self.quiz.title.truncate(end);
            self.remark(0, t::title_cut(self.lang, MAX_TITLE_CHARS));
        }
        self.quiz.cover = self.quiz.cover.take().and_then(|it| it.with_id(|name| self.id_of(name)));
        self.quiz.media_ids().for_each(|id| self.attachments.mark_used(id));
        match self.attachments.unused_count() {
            0 => {}
            count => self.remark(0, t::unplaced_media(self.lang, count)),
        }
        let more =
            self.quiz.questions.split_off(self.quiz.questions.len().min(*QUESTION_COUNT.end()));
        (
            Imported { quiz: self.quiz, notes: self.notes, more, tables: self.tables },
            self.attachments,
        )
    }
}
