//! Answers and skills. Where several refusals fit, the order of the checks is the API's.

use super::roster::{Answer, PlayedSkill};
use super::round::Round;
use super::{Context, Notice, Output, QuizGame, Stage, typed};
use crate::account::UserId;
use crate::game::Change;
use crate::quiz::content::{Kind, Point, Question};
use crate::quiz::scoring::{SkillPlay, Standing};
use crate::quiz::wire::{Activation, StaffNews};
use crate::quiz::{Skill, SkillLock, draws};
use crate::refusal::Refusal;

#[derive(Clone, Copy)]
pub(super) enum Given<'a> {
    Options(&'a [usize]),
    /// With the server's verdict, if it has one.
    Text(&'a str, Option<bool>, Option<&'a Notice>),
    Point(Point),
}

impl QuizGame {
    /// Only one that has taken answers: a refusal of one tells its kind and how many options there are.
    fn opened_question(&self, index: usize) -> Option<&Question> {
        let asked = self.reveals.len() + usize::from(self.round().is_some());
        self.setup.quiz.questions[..asked].get(index).filter(|it| !it.kind().is_card())
    }

    /// A text takes work to judge, so it is not judged where the answer will be refused anyway.
    pub fn question_to_judge(&self, user: UserId, index: usize) -> Option<&Question> {
        let is_open = |round: &Round| round.index == index && !round.answers.contains_key(&user);
        let may_count = self.round().is_some_and(is_open)
            && !self.clock.is_paused()
            && self.player(user).is_ok();
        self.opened_question(index)
            .filter(|question| may_count || !question.kind().has_near_misses())
    }

    pub(super) fn answer(
        &mut self,
        user: UserId,
        index: usize,
        given: Given,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.role(user)?;
        let judge = |question: &Question| match given {
            Given::Options(options) => question.body.judge_options(options),
            Given::Text(text, fits, _) => question.verdict_on(text, fits),
            Given::Point(point) => question.body.judge_point(point),
        };
        let correct = self.opened_question(index).map(judge).transpose()? == Some(true);
        if self.player(user)?.played(index).is_some_and(|played| played.answer.is_some()) {
            return Err(Refusal::AlreadyAnswered);
        }
        match self.open_round(index)? {
            round if round.answers.contains_key(&user) => return Err(Refusal::AlreadyAnswered),
            round if round.is_held => return Err(Refusal::QuestionClosed),
            _ => {}
        }
        self.require_running()?;
        if let Stage::Asking(round) = &mut self.stage {
            let (options, text, point) = match given {
                Given::Options(options) => (options.into(), None, None),
                Given::Text(text, ..) => (Vec::new(), Some(text.into()), None),
                Given::Point(point) => (Vec::new(), None, Some(point)),
            };
            let (at_ms, arrival) = (cx.now - round.opened_at, round.answers.len());
            let fits = text.as_ref().map(|_| correct);
            let near = matches!(given, Given::Text(_, _, Some(Notice::NearMiss)));
            let answer = Answer { options, text, point, at_ms, correct, fits, near, arrival };
            let question = &self.setup.quiz.questions[index];
            round.record(user, answer, question)?;
            if let (Given::Text(word, _, Some(Notice::ObsceneWord)), Kind::Cloud) =
                (given, question.kind())
            {
                self.hidden_words.insert((index, typed::group_key(word)));
            }
        }
        self.feed.note_answer(user, &self.roster, cx);
        self.hurry_if_all_answered(cx);
        Ok(Change::Made)
    }

    fn require_running(&self) -> Result<(), Refusal> {
        if self.clock.is_paused() { Err(Refusal::Paused) } else { Ok(()) }
    }

    pub(super) fn play_skill(
        &mut self,
        user: UserId,
        index: usize,
        skill: Skill,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        let spent = self.player(user)?.has_spent(skill);
        let round = self.open_round(index)?;
        if round.sheet.is_flat() {
            return Err(Refusal::NoSkillsHere);
        }
        let (turn, active) = (round.turn, round.skills.get(&user).map(|play| play.skill));
        if spent || active == Some(skill) {
            return Err(Refusal::SkillUsed);
        }
        if active.is_some() {
            return Err(Refusal::SkillActive);
        }
        self.require_running()?;
        let target = if skill.is_attack() { self.draw_target(user, turn)? } else { None };
        let (play, round) = (SkillPlay { skill, target }, self.open_round(index)?);
        round.sheet.record_skill(user, play).expect("the checks above are stricter than a sheet's");
        round.skills.insert(user, PlayedSkill { skill, target, arrival: round.skills.len() });

        let label = |id| self.roster.person(id).label();
        let (user_name, target_name) = (label(user), target.map(label));
        let activation = Activation { index, user, skill, target, user_name, target_name };
        self.activations.push(activation.clone());
        cx.outputs.push(Output::Staff(StaffNews::SkillActivated(activation)));
        Ok(Change::Made)
    }

    pub(super) fn attack_lock(&self, user: UserId) -> Option<SkillLock> {
        self.targets(user).err()
    }

    /// They hold for the whole of a question, even if a leader leaves during it.
    fn targets(&self, user: UserId) -> Result<Vec<Standing>, SkillLock> {
        let standings = self.round().map_or(&self.roster.standings, |round| &round.standings);
        let teammates = if self.has_teams() { self.teams.teammates(user) } else { &[] };
        draws::targets(&self.setup.rules, standings, user, teammates)
    }

    fn draw_target(&self, user: UserId, turn: usize) -> Result<Option<UserId>, Refusal> {
        let targets = self.targets(user)?;
        Ok(self.setup.given_rolls.target(&self.setup.seed, turn, user, &targets))
    }

    pub(super) fn open_round(&mut self, index: usize) -> Result<&mut Round, Refusal> {
        let passed = self.opened - usize::from(matches!(self.stage, Stage::Showing { .. }));
        match &mut self.stage {
            Stage::Asking(round) if round.index == index => Ok(round),
            _ if index < passed => Err(Refusal::QuestionClosed),
            _ => Err(Refusal::WrongPhase),
        }
    }
}
