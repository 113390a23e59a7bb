//! What is being edited, and the changes to its list of questions.

use std::ops::Range;

use leptos::prelude::*;
use stihia_shared::quiz::content::{Kind, Programme, QUESTION_COUNT, QuestionDraft, QuizDraft};
use stihia_shared::quiz::wire::HeardQuestion;
use stihia_shared::refusal::{Fault, Problem};
use wasm_bindgen::JsCast;

use super::autosave::{Autosave, Upload};
use super::history::History;
use crate::components::Submission;
use crate::lang;

#[derive(Clone, Copy)]
pub struct Editor {
    pub quiz: RwSignal<QuizDraft>,
    pub autosave: Autosave,
    /// `None` is the cover.
    pub selected: Memo<Option<usize>>,
    /// The selected question, or a blank one at the cover.
    pub question: Memo<QuestionDraft>,
    /// Of every item. The numbers and the rounds follow from them.
    pub kinds: Memo<Vec<Kind>>,
    /// Gaps are shown as faults too. They are not in a question that has just been begun.
    pub insisting: RwSignal<bool>,
    /// The list holds still while a file is on its way to one of its questions.
    pub uploading: RwSignal<bool>,
    pub upload_failed: RwSignal<bool>,
    /// What the last change removed, while that is the last change.
    pub undo: RwSignal<Option<(&'static str, ())>>,
    pub history: RwSignal<History>,
    pub id: StoredValue<String>,
    /// Of the quiz as it was last saved.
    pub heard: RwSignal<Vec<HeardQuestion>>,
    wanted: RwSignal<Option<usize>>,
    faults: Memo<Vec<Fault>>,
}

impl Editor {
    pub fn new(id: String, autosave: Autosave, first: Option<usize>) -> Self {
        let (quiz, wanted) = (autosave.quiz, RwSignal::new(first));
        let selected = Memo::new(move |_| {
            Some(quiz.read().questions.len().checked_sub(1)?.min(wanted.get()?))
        });
        let question = Memo::new(move |_| {
            selected.get().and_then(|it| quiz.read().questions.get(it).cloned()).unwrap_or_default()
        });
        let begun = quiz.read_untracked().questions.iter().any(|it| !it.text.is_empty());
        Self {
            quiz,
            autosave,
            selected,
            question,
            wanted,
            kinds: Memo::new(move |_| quiz.read().kinds().collect()),
            faults: Memo::new(move |_| question.read().faults()),
            insisting: RwSignal::new(begun),
            uploading: RwSignal::new(false),
            upload_failed: RwSignal::new(false),
            undo: RwSignal::new(None),
            history: RwSignal::default(),
            id: StoredValue::new(id),
            heard: RwSignal::default(),
        }
    }

    pub fn count(self) -> usize {
        self.quiz.read().questions.len()
    }

    pub fn has_room_for(self, more: usize) -> bool {
        self.count() + more <= *QUESTION_COUNT.end()
    }

    pub fn select(self, index: Option<usize>) {
        self.drop_unused();
        self.wanted.set(index);
        self.insisting.set(true);
    }

    fn drop_unused(self) {
        let mut tidy = self.question.get_untracked();
        tidy.drop_unused();
        if tidy != *self.question.read_untracked() {
            self.edit(|question| *question = tidy);
        }
    }

    pub fn change(self, change: impl FnOnce(&mut QuizDraft)) {
        let selected = self.selected.get_untracked();
        let field = document()
            .query_selector("input:focus:not([type=file]), textarea:focus")
            .ok()
            .flatten();
        let typing_in = field.map(|field| format!("{selected:?} {}", field.id()));
        self.history.write().record(|| (self.quiz.get_untracked(), selected), typing_in);
        self.quiz.update(change);
        if self.undo.read_untracked().is_some() {
            self.undo.set(None);
        }
    }

    pub fn edit(self, edit: impl FnOnce(&mut QuestionDraft)) {
        let selected = self.selected.get_untracked();
        self.change(|quiz| _ = selected.and_then(|it| quiz.questions.get_mut(it)).map(edit));
    }

    /// Makes one change that loses something, and says that it can be undone.
    pub fn with_undo(self, done: &'static str, change: impl FnOnce()) {
        change();
        self.undo.set(Some((done, ())));
    }

    /// Undoes if `back`, and otherwise redoes.
    pub fn go(self, back: bool) {
        let now = (self.quiz.get_untracked(), self.selected.get_untracked());
        let step = self.history.write().go(back, now);
        if let Some((quiz, selected)) = step {
            self.quiz.set(quiz);
            self.wanted.set(selected);
            self.undo.set(None);
        }
    }

    /// Puts the questions at this place, and opens the first of them.
    pub fn insert(self, at: usize, questions: Vec<QuestionDraft>) {
        self.replace(at..at, questions);
    }

    fn replace(self, items: Range<usize>, mut questions: Vec<QuestionDraft>) {
        questions.iter_mut().for_each(QuestionDraft::straighten);
        self.change(|quiz| drop(quiz.questions.splice(items.clone(), questions)));
        self.wanted.set(Some(items.start));
    }

    /// At the end of the open round. A quiz that is still one blank question loses that.
    pub fn append(self, questions: Vec<QuestionDraft>) {
        let quiz = self.quiz.get_untracked();
        let place = quiz.place_for(
            questions.first().map(|it| it.kind).unwrap_or_default(),
            self.selected.get_untracked(),
        );
        let is_untouched = quiz.questions == [QuestionDraft::blank(Kind::Choice, lang())];
        self.replace(if is_untouched { 0..1 } else { place..place }, questions);
    }

    pub fn add(self, kind: Kind) {
        self.drop_unused();
        let place = self.quiz.read_untracked().place_for(kind, self.selected.get_untracked());
        self.insert(place, vec![QuestionDraft::blank(kind, lang())]);
        self.insisting.set(false);
        focus_soon("#text");
    }

    /// A round's title takes its items along.
    pub fn move_question(self, from: usize, to: usize) {
        self.change(|quiz| self.wanted.set(Some(quiz.move_block(from, to))));
    }

    /// One file goes at a time, and `submission` shows what went wrong with it.
    pub fn upload(self, submission: Submission, upload: Upload) {
        /// Also when the field is gone before its file has arrived.
        struct Ends(RwSignal<bool>);
        impl Drop for Ends {
            fn drop(&mut self) {
                self.0.try_set(false);
            }
        }
        if self.uploading.get_untracked() {
            return;
        }
        self.uploading.set(true);
        let ends = Ends(self.uploading);
        submission.run(async move {
            let (_ends, arrived) = (ends, self.autosave.upload(upload).await);
            self.upload_failed.set(arrived.is_err());
            arrived.map(|arrive| self.change(arrive))
        });
    }

    /// What is wrong with this field of the selected question.
    pub fn fault(self, field: &str) -> Option<String> {
        let is_gap =
            |fault: &Fault| matches!(fault.problem, Problem::Empty | Problem::NothingMarked);
        let faults = self.faults.read();
        let fault = faults.iter().find(|fault| fault.field == field);
        fault
            .filter(|fault| self.insisting.get() || !is_gap(fault))
            .map(|fault| fault.problem.message(lang()))
    }

    pub fn title_fault(self, field: &str) -> Option<String> {
        let fault = self.quiz.read().title_faults().into_iter().find(|fault| fault.field == field);
        fault.map(|fault| fault.problem.message(lang()))
    }

    /// Opens the first place with a fault. Says whether there was none.
    pub fn show_first_fault(self) -> bool {
        if untrack(|| self.count()) == 0 {
            self.add(Kind::Choice);
        }
        self.drop_unused();
        self.insisting.set(true);
        focus_soon(":is([aria-invalid=true], .answers:has(> .fault:not(:empty)) .mark)");
        let quiz = self.quiz.get_untracked();
        let (faulty, outside) =
            (quiz.questions.iter().position(|it| it.check().is_err()), quiz.title_faults());
        if faulty.is_some() || outside.iter().any(|fault| fault.field != "title") {
            self.wanted.set(faulty);
        }
        faulty.is_none() && outside.is_empty()
    }
}

/// Once the form has been drawn anew. Focus also scrolls the field into view.
pub fn focus_soon(selector: &'static str) {
    request_animation_frame(move || {
        if let Ok(Some(element)) = document().query_selector(selector) {
            let _stays_unfocused = element.unchecked_into::<web_sys::HtmlElement>().focus();
        }
    });
}
