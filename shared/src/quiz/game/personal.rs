//! A player's views of their own score.

use super::QuizGame;
use super::roster::{Played, Player};
use crate::account::UserId;
use crate::quiz::content::{Kind, Programme};
use crate::quiz::wire::{
    AnswerReply, Breakdown, MyRank, MyScore, Outcome, QuestionScore, SkillReply,
};
use crate::refusal::Refusal;

impl Played {
    fn breakdown(&self) -> Breakdown {
        Breakdown::new(&self.effects, self.kit_loss)
    }
}

impl QuizGame {
    /// A player's part in the question that opened last, whether or not it has closed.
    pub(super) fn current_play(&self, user: UserId, player: &Player) -> Option<Played> {
        match self.round() {
            Some(round) => Some(round.played(user)),
            None => player.played(self.current_index()?).cloned(),
        }
    }

    /// The same as its player may know it: with sealed answers, nothing is judged until the close.
    fn own_play(&self, user: UserId) -> Result<(Option<Outcome>, Breakdown), Refusal> {
        let sealed = (self.settings.sealed && self.round().is_some()) || !self.has_verdicts();
        let played = self.current_play(user, self.player(user)?).filter(|_| !sealed);
        Ok(played.map(|it| (self.outcome_so_far(&it), it.breakdown())).unwrap_or_default())
    }

    /// Nobody has abstained until the question closes.
    pub(super) fn outcome_so_far(&self, played: &Played) -> Option<Outcome> {
        let is_due = played.answer.is_some() || self.round().is_none();
        (is_due && self.has_verdicts()).then(|| played.outcome())
    }

    /// An opinion never gets one, and a guess at the closest number only at the close.
    fn has_verdicts(&self) -> bool {
        let kind = self.current_item().map(|item| item.kind()).unwrap_or_default();
        kind.is_scored() && (kind != Kind::Closest || self.round().is_none())
    }

    pub fn answer_reply(&self, user: UserId) -> Result<AnswerReply, Refusal> {
        let (outcome, breakdown) = self.own_play(user)?;
        Ok(AnswerReply { correct: outcome.map(|it| it == Outcome::Right), breakdown })
    }

    pub fn skill_reply(&self, user: UserId) -> Result<SkillReply, Refusal> {
        let played = self.current_play(user, self.player(user)?).ok_or(Refusal::WrongPhase)?;
        let target = played.skill.and_then(|play| play.target);
        Ok(SkillReply { target, skill_effects: self.own_play(user)?.1.skill_effects })
    }

    pub fn my_rank(&self, user: UserId) -> Result<MyRank, Refusal> {
        let player = self.player(user)?;
        let rank = self.roster.rank(user, player);
        let above = rank.checked_sub(2).map(|place| self.roster.standings[place]);
        let (outcome, breakdown) = self.own_play(user)?;
        Ok(MyRank {
            rank,
            total_points: player.total,
            streak: player.streak,
            points_to_prev: above.map(|above| above.total() - player.total),
            prize_place: self.wins_prize(user, rank),
            previous_rank: player.previous_rank,
            closed_count: self.closed_count,
            index: self.current_index(),
            outcome,
            breakdown,
        })
    }

    pub fn my_score(&self, user: UserId) -> Result<MyScore, Refusal> {
        Ok(self.score_of(user, self.player(user)?))
    }

    pub(super) fn score_of(&self, user: UserId, player: &Player) -> MyScore {
        let questions = player.history.iter().map(|it| self.question_score(user, it)).collect();
        MyScore {
            total_points: player.total,
            questions,
            adjustment: self.ledger.adjustment_of(user),
        }
    }

    fn question_score(&self, user: UserId, played: &Played) -> QuestionScore {
        let question = &self.setup.quiz.questions[played.index];
        QuestionScore {
            index: played.index,
            number: self.setup.quiz.scored_before(played.index) + 1,
            outcome: played.outcome(),
            breakdown: played.breakdown(),
            text: question.text.clone(),
            kind: question.kind(),
            explanation: question.explanation.clone(),
            correct_options: self.key_texts(played.index),
            chosen_options: played
                .text()
                .or_else(|| Some(played.answer.as_ref()?.point?.label()))
                .map_or_else(|| question.texts_of(played.options()), |it| vec![it]),
            at_ms: played.at_ms(),
            skill: played.skill.map(|play| play.skill),
            can_appeal: self.can_appeal(user, played.index),
            appealed: self.ledger.appeal_of(played.index, user) == Some(true),
        }
    }
}
