//! The library's list of quizzes, and the calls that change it.

use leptos::prelude::*;
use stihia_shared::quiz::text::workshop as t;
use stihia_shared::quiz::wire::{Library, QuizCard};

use crate::api::Failure;
use crate::components::Submission;
use crate::{api, lang};

#[derive(Clone, Copy)]
pub struct QuizList {
    pub library: RwSignal<Library>,
    pub search: RwSignal<String>,
    pub submission: Submission,
    /// The quiz whose menu is open.
    pub menu: RwSignal<Option<QuizCard>>,
    pub just_deleted: RwSignal<Option<(&'static str, String)>>,
}

impl QuizList {
    pub async fn refresh(self) -> Result<(), Failure> {
        self.library.set(api::list_quizzes(Some(self.search.get_untracked())).await?);
        Ok(())
    }

    pub fn restore(self, id: String) {
        self.submission.run(async move {
            if api::restore_quiz(id).await?.offer_withdrawn {
                self.submission.error.set(Some(t::offer_withdrawn(lang()).into()));
            }
            self.refresh().await
        });
    }

    pub fn cards(self, deleted: bool) -> Vec<QuizCard> {
        self.library.read().quizzes.iter().filter(|it| it.deleted == deleted).cloned().collect()
    }
}
