//! Saves a quiz as it is edited. Until the server has a change, the device keeps it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use futures::channel::oneshot;
use futures::future::LocalBoxFuture;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use stihia_shared::quiz::content::{QuestionDraft, QuizDraft};
use stihia_shared::quiz::text::workshop as t;
use stihia_shared::quiz::wire::StoredQuiz;
use stihia_shared::refusal::{ApiError, ErrorCode};

use crate::api::Failure;
use crate::browser::{Tasks, on_window};
use crate::workshop::drafts;
use crate::{api, lang};

/// A burst of typing is one save.
const PAUSE_MS: u32 = 600;
const RETRY_MS: u32 = 2_000;

/// Puts an uploaded file into its place in the quiz.
pub type Arrival = Box<dyn FnOnce(&mut QuizDraft)>;
pub type Upload = LocalBoxFuture<'static, Result<Arrival, Failure>>;

#[derive(Clone, PartialEq, Eq)]
pub enum Status {
    Saved,
    Saving,
    Offline,
    Refused(ApiError),
}

/// Outlives the editor, so that a change made just before leaving is still sent.
struct Work {
    /// The quiz as it is edited, and the revision that it builds on.
    edited: StoredQuiz,
    /// Where the device keeps it.
    key: String,
    is_unsent: bool,
    is_sending: bool,
    is_uploading: bool,
    /// That of the editor that was opened last.
    status: RwSignal<Status>,
}

thread_local! {
    /// By quiz. An editor that is opened again takes over, or it would conflict with its own saves.
    static WORKS: RefCell<BTreeMap<String, Rc<RefCell<Work>>>> = const { RefCell::new(BTreeMap::new()) };
}

impl Work {
    fn keep(&mut self) {
        self.is_unsent = true;
        drafts::put(&self.key, Some(&self.edited));
    }

    fn discard(&mut self) {
        self.is_unsent = false;
        drafts::put(&self.key, None);
    }
}

#[derive(Clone, Copy)]
pub struct Autosave {
    pub quiz: RwSignal<QuizDraft>,
    pub status: RwSignal<Status>,
    /// Fires when another tab's version has taken this one's place.
    pub replaced: Trigger,
    work: StoredValue<Rc<RefCell<Work>>, LocalStorage>,
}

/// An editor of this quiz was left with a file on its way.
pub fn is_uploading(id: &str) -> bool {
    WORKS.with_borrow(|works| works.get(id).is_some_and(|work| work.borrow().is_uploading))
}

fn straightened(mut stored: StoredQuiz) -> StoredQuiz {
    stored.quiz.questions.iter_mut().for_each(QuestionDraft::straighten);
    stored
}

impl Autosave {
    /// Changes that never reached the server come back, and are sent.
    pub fn start(stored: StoredQuiz) -> Self {
        let status = RwSignal::new(Status::Saved);
        let earlier = WORKS.with_borrow(|works| works.get(&stored.id).cloned());
        let is_ahead = |work: &Work| work.is_unsent || work.edited.revision > stored.revision;
        let work = earlier.filter(|work| is_ahead(&work.borrow())).unwrap_or_else(|| {
            let (key, unsent) = drafts::left_behind(Some(&stored.id)).pop_first().unzip();
            let key = drafts::claim(&stored.id, key);
            let (is_unsent, edited) =
                (unsent.is_some(), unsent.unwrap_or_else(|| straightened(stored.clone())));
            let (is_sending, is_uploading) = (false, false);
            Rc::new(RefCell::new(Work { edited, key, is_unsent, is_sending, is_uploading, status }))
        });
        WORKS.with_borrow_mut(|works| works.insert(stored.id, work.clone()));
        work.borrow_mut().status = status;
        let (quiz, is_unsent) =
            (RwSignal::new(work.borrow().edited.quiz.clone()), work.borrow().is_unsent);
        let autosave =
            Self { quiz, status, replaced: Trigger::new(), work: StoredValue::new_local(work) };
        if is_unsent {
            status.set(Status::Saving);
            autosave.retry();
        }
        Effect::new(move || autosave.take_change(&autosave.quiz.read()));
        // Coming back to an idle tab shows what was written elsewhere, so that no conflict arises.
        let tasks = Tasks::here();
        for event in ["focus", "online"] {
            on_window(event, move |_| tasks.spawn(autosave.catch_up()));
        }
        autosave
    }

    fn take_change(self, quiz: &QuizDraft) {
        let work = self.work.get_value();
        if work.borrow().edited.quiz != *quiz {
            work.borrow_mut().edited.quiz = quiz.clone();
            work.borrow_mut().keep();
            if !matches!(&*self.status.read_untracked(), Status::Refused(it) if it.code == ErrorCode::Conflict)
            {
                self.retry();
            }
        }
    }

    pub fn retry(self) {
        Self::send(self.work.get_value());
    }

    fn send(work: Rc<RefCell<Work>>) {
        if !std::mem::replace(&mut work.borrow_mut().is_sending, true) {
            work.borrow().status.try_set(Status::Saving);
            spawn_local(async move {
                let outcome = Self::send_all(&work).await;
                work.borrow_mut().is_sending = false;
                work.borrow().status.try_set(
                    outcome.map_or_else(|failure| Status::Refused(failure.0), |()| Status::Saved),
                );
            });
        }
    }

    async fn send_all(work: &RefCell<Work>) -> Result<(), Failure> {
        while work.borrow().is_unsent {
            TimeoutFuture::new(PAUSE_MS).await;
            // What a closed tab has left goes first, so that this save meets it rather than buries it.
            let id = work.borrow().edited.id.clone();
            drafts::send_left_behind(Some(&id)).await;
            let StoredQuiz { quiz, revision, .. } = work.borrow().edited.clone();
            // The very same call again: if only its reply was lost, the server knows it for a repeat.
            let saved = loop {
                match api::save_quiz(quiz.clone(), Some(id.clone()), Some(revision), Some(true))
                    .await
                {
                    Err(failure) if failure.is_passing() => {
                        work.borrow().status.try_set(Status::Offline)
                    }
                    decided => break decided?,
                };
                TimeoutFuture::new(RETRY_MS).await;
            };
            let mut work = work.borrow_mut();
            work.status.try_set(Status::Saving);
            work.edited.revision = saved.revision;
            if work.edited.quiz == quiz { work.discard() } else { work.keep() }
        }
        Ok(())
    }

    /// If nobody waits for the file any more because the author has left, it goes into the quiz by itself.
    pub async fn upload(self, upload: Upload) -> Result<Arrival, Failure> {
        let (work, (sender, receiver)) = (self.work.get_value(), oneshot::channel());
        work.borrow_mut().is_uploading = true;
        spawn_local(async move {
            let outcome = upload.await;
            work.borrow_mut().is_uploading = false;
            if let Err(Ok(arrive)) = sender.send(outcome) {
                arrive(&mut work.borrow_mut().edited.quiz);
                work.borrow_mut().keep();
                Self::send(work);
            }
        });
        receiver.await.expect("the upload always replies")
    }

    fn id(self) -> String {
        self.work.get_value().borrow().edited.id.clone()
    }

    fn adopt(self, stored: StoredQuiz) {
        let (work, stored) = (self.work.get_value(), straightened(stored));
        work.borrow_mut().discard();
        work.borrow_mut().edited = stored.clone();
        self.quiz.set(stored.quiz);
        self.status.set(Status::Saved);
    }

    async fn catch_up(self) {
        drafts::send_left_behind(Some(&self.id())).await;
        let Ok(stored) = api::get_quiz(self.id()).await else { return };
        let work = self.work.get_value();
        if !work.borrow().is_unsent && stored.revision > work.borrow().edited.revision {
            self.adopt(stored);
            self.replaced.notify();
        }
    }

    /// The server has what is on the screen.
    pub fn is_sent(self) -> bool {
        let work = self.work.get_value();
        !work.borrow().is_unsent && work.borrow().edited.quiz == *self.quiz.read_untracked()
    }

    /// The version that this one is in conflict with.
    pub async fn theirs(self) -> Result<StoredQuiz, Failure> {
        api::get_quiz(self.id()).await.map(straightened)
    }

    /// Ends a conflict by choosing one of the two versions that were shown.
    pub fn settle(self, theirs: StoredQuiz, keep_mine: bool) {
        if keep_mine {
            self.work.get_value().borrow_mut().edited.revision = theirs.revision;
            self.retry();
        } else {
            self.adopt(theirs);
        }
    }

    /// Returns the copy's id.
    pub async fn save_as_copy(self) -> Result<String, Failure> {
        let mut copy = self.quiz.get_untracked();
        copy.title = t::copy_title(lang(), &copy.title);
        let id = api::create_quiz(copy, Some(true)).await?.id;
        self.work.get_value().borrow_mut().discard();
        Ok(id)
    }
}
