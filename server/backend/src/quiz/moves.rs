//! The calls that change a game.

use stihia_shared::Millis;
use stihia_shared::account::{Caller, UserId};
use stihia_shared::quiz::Skill;
use stihia_shared::quiz::game::{Action, QuizGame};
use stihia_shared::quiz::wire::{AnswerReply, Done, ElementChoice, SkillReply, State};
use stihia_shared::refusal::Refusal;

use crate::Call;

impl Call {
    pub async fn choose_element(
        &self,
        game: String,
        ElementChoice(element): ElementChoice,
    ) -> Result<State, Refusal> {
        self.act(&game, Action::Element { element }, QuizGame::state).await
    }

    pub async fn set_prizes(&self, game: String, places: Vec<i64>) -> Result<State, Refusal> {
        self.act(&game, Action::Prizes { places }, QuizGame::state).await
    }

    pub async fn start(&self, game: String) -> Result<State, Refusal> {
        self.act(&game, Action::Start, QuizGame::state).await
    }

    pub async fn confirm(&self, game: String) -> Result<State, Refusal> {
        self.act(&game, Action::Confirm, QuizGame::state).await
    }

    pub async fn observe(&self, game: String) -> Result<State, Refusal> {
        self.act(&game, Action::Observe, QuizGame::state).await
    }

    pub async fn abort(&self, game: String) -> Result<State, Refusal> {
        self.act(&game, Action::Abort, QuizGame::state).await
    }

    pub async fn leave(&self, game: String) -> Result<Done, Refusal> {
        self.act(&game, Action::Leave, |_, _, _| Ok(Done {})).await
    }

    pub async fn kick(&self, game: String, user: UserId) -> Result<State, Refusal> {
        self.act(&game, Action::Kick { user }, QuizGame::state).await
    }

    pub async fn readmit(&self, game: String, user: UserId) -> Result<State, Refusal> {
        self.act(&game, Action::Readmit { user }, QuizGame::state).await
    }

    pub async fn answer(
        &self,
        game: String,
        index: usize,
        options: Vec<usize>,
    ) -> Result<AnswerReply, Refusal> {
        let action = Action::Answer { index, options };
        self.act(&game, action, |game, by, _| game.answer_reply(by.id)).await
    }

    pub async fn play_skill(
        &self,
        game: String,
        index: usize,
        skill: Skill,
    ) -> Result<SkillReply, Refusal> {
        self.act(&game, Action::Skill { index, skill }, |game, by, _| game.skill_reply(by.id)).await
    }

    pub async fn close(&self, game: String, index: usize) -> Result<State, Refusal> {
        self.act(&game, Action::Close { index }, QuizGame::state).await
    }

    pub async fn next(&self, game: String, index: usize) -> Result<State, Refusal> {
        self.act(&game, Action::Next { index }, QuizGame::state).await
    }

    async fn act<T: Send + 'static>(
        &self,
        game: &str,
        action: Action,
        reply: impl FnOnce(&QuizGame, Caller, Millis) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        // Bad input outranks a bad token or an unknown game.
        action.check()?;
        self.backend.in_quiz(game, self.caller().await?, Some(action), reply).await
    }
}
