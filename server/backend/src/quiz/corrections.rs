//! The calls that correct a game, and those that look at its corrections.

use stihia_shared::Done;
use stihia_shared::account::UserId;
use stihia_shared::input::tidy;
use stihia_shared::quiz::Points;
use stihia_shared::quiz::game::{Action, QuizGame};
use stihia_shared::quiz::wire::{ClosedQuestions, Corrections, QuestionReport, State};
use stihia_shared::refusal::Refusal;

use crate::blocking::off_thread;
use crate::{Call, judge};

impl Call {
    pub async fn void(
        &self,
        game: String,
        index: usize,
        on: Option<bool>,
    ) -> Result<State, Refusal> {
        self.act(&game, Action::Void { index, on: on.unwrap_or(true) }, QuizGame::state).await
    }

    /// The typed answers are judged outside the room, which goes on meanwhile. A closed question
    /// gets no new ones.
    pub async fn rekey(
        &self,
        game: String,
        index: usize,
        correct: Option<Vec<usize>>,
        answers: Option<Vec<String>>,
    ) -> Result<State, Refusal> {
        let (correct, answers) = (correct.unwrap_or_default(), answers.unwrap_or_default());
        let (by, key) = (self.caller().await?, (correct.clone(), answers.clone()));
        let look = move |game: &QuizGame, _, _| game.texts_to_rejudge(by.id, index, &key.0, &key.1);
        let (question, texts) = self.backend.in_quiz(&game, by, None, look).await?;
        let fits = off_thread(move || {
            let fitting =
                texts.into_iter().filter(|(_, text)| judge::verdict(&question, text) == Some(true));
            Ok(fitting.map(|(user, _)| user).collect())
        });
        let action = Action::Rekey { index, correct, answers, fits: Some(fits.await?) };
        self.act(&game, action, QuizGame::state).await
    }

    pub async fn accept(
        &self,
        game: String,
        index: usize,
        text: String,
        accepted: Option<bool>,
    ) -> Result<State, Refusal> {
        let action = Action::Accept { index, text, accepted: accepted.unwrap_or(true) };
        self.act(&game, action, QuizGame::state).await
    }

    pub async fn adjust(
        &self,
        game: String,
        user: UserId,
        points: Points,
        reason: String,
    ) -> Result<State, Refusal> {
        self.act(&game, Action::Adjust { user, points, reason: tidy(&reason) }, QuizGame::state)
            .await
    }

    pub async fn appeal(&self, game: String, index: usize) -> Result<Done, Refusal> {
        self.act(&game, Action::Appeal { index }, |_, _, _| Ok(Done {})).await
    }

    pub async fn corrections(&self, game: String) -> Result<Corrections, Refusal> {
        self.view(&game, |game, by, _| game.corrections(by.id)).await
    }

    pub async fn closed_questions(&self, game: String) -> Result<ClosedQuestions, Refusal> {
        self.view(&game, |game, by, _| game.closed_questions(by.id)).await
    }

    pub async fn review(&self, game: String, index: usize) -> Result<QuestionReport, Refusal> {
        self.view(&game, move |game, by, _| game.review(by.id, index)).await
    }
}
