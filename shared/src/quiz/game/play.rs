//! Answers and skills. Where several refusals fit, the order of the checks is the API's.

use super::roster::{Answer, PlayedSkill};
use super::round::Round;
use super::{Event, QuizGame, Stage, Turn};
use crate::account::UserId;
use crate::game::Change;
use crate::quiz::content::Question;
use crate::quiz::scoring::SkillPlay;
use crate::quiz::wire::{Activation, StaffNews};
use crate::quiz::{Skill, SkillLock, draws};
use crate::refusal::Refusal;

impl QuizGame {
    pub(super) fn answer(
        &mut self,
        user: UserId,
        index: usize,
        options: &[usize],
        text: Option<&str>,
        turn: &mut Turn,
    ) -> Result<Change, Refusal> {
        self.role(user)?;
        // Only of an opened question: the refusal tells its kind and how many options there are.
        let question = self.setup.quiz.questions[..self.opened].get(index);
        let judge = |it: &Question| {
            text.map_or_else(|| it.judge_options(options), |text| it.judge_text(text))
        };
        let correct = question.map(judge).transpose()? == Some(true);
        if self.player(user)?.played(index).is_some_and(|played| played.answer.is_some()) {
            return Err(Refusal::AlreadyAnswered);
        }
        if self.open_round(index)?.answers.contains_key(&user) {
            return Err(Refusal::AlreadyAnswered);
        }
        self.require_running()?;
        if let Stage::Asking(round) = &mut self.stage {
            let (at_ms, text) = (turn.now - round.opened_at, text.map(String::from));
            let arrival = round.answers.len();
            let answer = Answer { options: options.into(), text, at_ms, correct, arrival };
            round.record(user, answer, &self.setup.quiz.questions[index])?;
        }
        self.note_answer(user, turn);
        self.hurry_if_all_answered(turn);
        Ok(Change::Made)
    }

    fn require_running(&self) -> Result<(), Refusal> {
        if self.paused_at.is_none() { Ok(()) } else { Err(Refusal::Paused) }
    }

    pub(super) fn play_skill(
        &mut self,
        user: UserId,
        index: usize,
        skill: Skill,
        turn: &mut Turn,
    ) -> Result<Change, Refusal> {
        let spent = self.player(user)?.has_spent(skill);
        let active = self.open_round(index)?.skills.get(&user).map(|play| play.skill);
        if spent || active == Some(skill) {
            return Err(Refusal::SkillUsed);
        }
        if active.is_some() {
            return Err(Refusal::SkillActive);
        }
        self.require_running()?;
        let target = if skill.is_attack() { self.draw_target(user, index)? } else { None };
        let (play, round) = (SkillPlay { skill, target }, self.open_round(index)?);
        round.sheet.record_skill(user, play).expect("the checks above are stricter than a sheet's");
        round.skills.insert(user, PlayedSkill { skill, target, arrival: round.skills.len() });

        let label = |id| self.roster.person(id).label();
        let (user_name, target_name) = (label(user), target.map(label));
        let activation = Activation { index, user, skill, target, user_name, target_name };
        self.activations.push(activation.clone());
        turn.events.push(Event::Staff(StaffNews::SkillActivated(activation)));
        Ok(Change::Made)
    }

    /// The standings do not move while a question is open, so this holds for all of it.
    pub(super) fn attack_lock(&self, user: UserId) -> Option<SkillLock> {
        draws::targets(&self.setup.rules, &self.roster.standings, user, self.teammates(user)).err()
    }

    fn draw_target(&self, user: UserId, index: usize) -> Result<Option<UserId>, Refusal> {
        let targets =
            draws::targets(&self.setup.rules, &self.roster.standings, user, self.teammates(user));
        Ok(draws::target(
            &self.setup.seed,
            index,
            user,
            &targets.map_err(Refusal::SkillUnavailable)?,
        ))
    }

    pub(super) fn open_round(&mut self, index: usize) -> Result<&mut Round, Refusal> {
        match &mut self.stage {
            Stage::Asking(round) if round.index == index => Ok(round),
            _ if index < self.opened => Err(Refusal::QuestionClosed),
            _ => Err(Refusal::WrongPhase),
        }
    }
}
