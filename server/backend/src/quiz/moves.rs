//! The calls that change a game.

use stihia_shared::account::{Caller, UserId, clean_name};
use stihia_shared::quiz::content::Point;
use stihia_shared::quiz::game::{Action, Command, QuizGame};
use stihia_shared::quiz::rules::RulesChoice;
use stihia_shared::quiz::wire::{
    AnswerReply, ElementChoice, Moment, Phase, QuestionStatus, Setting, SkillReply, State,
};
use stihia_shared::quiz::{Element, Points, Skill};
use stihia_shared::refusal::{Fault, Problem, Refusal};
use stihia_shared::{Done, Millis};

use crate::Call;
use crate::ids::is_id;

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

    pub async fn confirm(&self, game: String) -> Result<State, Refusal> {
        self.act(&game, Action::Confirm, QuizGame::state).await
    }

    pub async fn observe(&self, game: String) -> Result<State, Refusal> {
        self.act(&game, Action::Observe, QuizGame::state).await
    }

    pub async fn abort(
        &self,
        game: String,
        phase: Option<Phase>,
        index: Option<usize>,
    ) -> Result<State, Refusal> {
        self.act_at(&game, Moment { phase, index }, Action::Abort).await
    }

    pub async fn leave(&self, game: String) -> Result<Done, Refusal> {
        self.act(&game, Action::Leave, |_, _, _| Ok(Done {})).await
    }

    pub async fn kick(&self, game: String, user: UserId) -> Result<State, Refusal> {
        self.act(&game, Action::Kick { user }, QuizGame::state).await
    }

    pub async fn readmit(
        &self,
        game: String,
        user: UserId,
        seat: Option<bool>,
    ) -> Result<State, Refusal> {
        let action =
            if seat == Some(true) { Action::BringBack { user } } else { Action::Readmit { user } };
        self.act(&game, action, QuizGame::state).await
    }

    pub async fn answer(
        &self,
        game: String,
        index: usize,
        options: Option<Vec<usize>>,
        text: Option<String>,
        point: Option<Point>,
    ) -> Result<AnswerReply, Refusal> {
        let action = match (options.unwrap_or_default(), text, point) {
            (options, Some(text), _) if options.is_empty() => {
                Action::Write { index, text, fits: None }
            }
            (options, _, Some(point)) if options.is_empty() => Action::Pin { index, point },
            (options, ..) => Action::Answer { index, options },
        };
        self.act(&game, action, |game, by, _| game.answer_reply(by.id)).await
    }

    pub async fn wager(
        &self,
        game: String,
        index: usize,
        points: Points,
    ) -> Result<State, Refusal> {
        self.act(&game, Action::Wager { index, points }, QuizGame::state).await
    }

    pub async fn open(
        &self,
        game: String,
        index: usize,
        status: Option<QuestionStatus>,
    ) -> Result<State, Refusal> {
        self.act(&game, Action::Open { index, from: status }, QuizGame::state).await
    }

    pub async fn replay(&self, game: String, index: usize) -> Result<State, Refusal> {
        self.act(&game, Action::Replay { index }, QuizGame::state).await
    }

    pub async fn hide_word(
        &self,
        game: String,
        index: usize,
        text: String,
        hidden: Option<bool>,
    ) -> Result<State, Refusal> {
        let action = Action::Hide { index, text, hidden: hidden.unwrap_or(true) };
        self.act(&game, action, QuizGame::state).await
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

    pub async fn set(&self, game: String, setting: Setting, on: bool) -> Result<State, Refusal> {
        if setting == Setting::TelegramOnly && on && self.backend.config.bot_token.is_none() {
            let cause = Refusal::NoTelegram.message(self.visitor.lang);
            return Err(Fault::new(
                "setting",
                Problem::Malformed(cause.trim_end_matches('.').into()),
            )
            .into());
        }
        self.act(&game, Action::Set { setting, on }, QuizGame::state).await
    }

    pub async fn set_rules(&self, game: String, rules: RulesChoice) -> Result<State, Refusal> {
        self.act(&game, Action::choose_rules(rules), QuizGame::state).await
    }

    pub async fn begin(&self, game: String) -> Result<State, Refusal> {
        self.act(&game, Action::Begin, QuizGame::state).await
    }

    pub async fn pause(
        &self,
        game: String,
        phase: Option<Phase>,
        index: Option<usize>,
    ) -> Result<State, Refusal> {
        self.act_at(&game, Moment { phase, index }, Action::Pause).await
    }

    pub async fn resume(
        &self,
        game: String,
        phase: Option<Phase>,
        index: Option<usize>,
    ) -> Result<State, Refusal> {
        self.act_at(&game, Moment { phase, index }, Action::Resume).await
    }

    pub async fn extend_time(
        &self,
        game: String,
        index: usize,
        time_s: i64,
    ) -> Result<State, Refusal> {
        self.act(&game, Action::Extend { index, time_s }, QuizGame::state).await
    }

    pub async fn rename_member(
        &self,
        game: String,
        user: UserId,
        name: String,
    ) -> Result<State, Refusal> {
        self.act(&game, Action::Rename { user, name: clean_name(&name)? }, QuizGame::state).await
    }

    pub async fn admit(&self, game: String, user: UserId) -> Result<State, Refusal> {
        self.act(&game, Action::Admit { user }, QuizGame::state).await
    }

    pub async fn admit_all(&self, game: String) -> Result<State, Refusal> {
        let waiting = self.view(&game, |game, by, _| game.latecomers(by.id)).await?;
        let ids = self.backend.telegram_ids_in(&game, &waiting).await?;
        let users = waiting.into_iter().map(|user| (user, ids.get(&user.to_string()).copied()));
        self.act(&game, Action::AdmitAll { users: users.collect() }, QuizGame::state).await
    }

    pub async fn enter_late(
        &self,
        game: String,
        element: Option<Element>,
    ) -> Result<State, Refusal> {
        self.act(&game, Action::Enter { element }, QuizGame::state).await
    }

    pub async fn show_place(&self, game: String, place: usize) -> Result<State, Refusal> {
        self.act(&game, Action::Podium { place }, QuizGame::state).await
    }

    /// The moment is not journalled: only a move that was in time is.
    async fn act_at(&self, game: &str, moment: Moment, action: Action) -> Result<State, Refusal> {
        let by = self.caller().await?;
        if !is_id(game) {
            return Err(Refusal::NoSuchGame);
        }
        let call = self.backend.quizzes.call(game, move |timeline| {
            timeline.game().require_moment(by.id, moment)?;
            timeline.apply(Command::new(by, action))?;
            timeline.game().state(by, timeline.now())
        });
        call.await
    }

    pub(super) async fn act<T: Send + 'static>(
        &self,
        game: &str,
        action: Action,
        reply: impl FnOnce(&QuizGame, Caller, Millis) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        // Bad input outranks a bad token or an unknown game.
        action.check()?;
        // The reply to a skill has only the id of its target.
        let socket = self.socket.filter(|_| !matches!(action, Action::Skill { .. }));
        let by = self.caller().await?;
        let command = Command { socket, ..Command::new(by, action) };
        self.backend.command_quiz(game, by, Some(command), reply).await
    }
}
