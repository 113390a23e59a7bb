//! A player's views of their own score.

use super::QuizGame;
use super::roster::{Played, Player};
use crate::account::UserId;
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

    /// Nobody has abstained until the question closes.
    pub(super) fn outcome_so_far(&self, played: &Played) -> Option<Outcome> {
        (played.answer.is_some() || self.round().is_none()).then(|| played.outcome())
    }

    pub fn answer_reply(&self, user: UserId) -> Result<AnswerReply, Refusal> {
        let played = self.current_play(user, self.player(user)?).ok_or(Refusal::WrongPhase)?;
        Ok(AnswerReply {
            correct: played.outcome() == Outcome::Right,
            breakdown: played.breakdown(),
        })
    }

    pub fn skill_reply(&self, user: UserId) -> Result<SkillReply, Refusal> {
        let played = self.current_play(user, self.player(user)?).ok_or(Refusal::WrongPhase)?;
        let target = played.skill.and_then(|play| play.target);
        Ok(SkillReply { target, skill_effects: played.breakdown().skill_effects })
    }

    pub fn my_rank(&self, user: UserId) -> Result<MyRank, Refusal> {
        let player = self.player(user)?;
        let rank = self.roster.rank(user, player);
        let above = rank.checked_sub(2).map(|place| self.roster.standings[place]);
        let played = self.current_play(user, player);
        Ok(MyRank {
            rank,
            total_points: player.total,
            streak: player.streak,
            points_to_prev: above.map(|above| above.total() - player.total),
            prize_place: self.wins_prize(user, rank),
            previous_rank: player.previous_rank,
            closed_count: self.reveals.len(),
            index: self.current_index(),
            outcome: played.as_ref().and_then(|played| self.outcome_so_far(played)),
            breakdown: played.map(|played| played.breakdown()).unwrap_or_default(),
        })
    }

    pub fn my_score(&self, user: UserId) -> Result<MyScore, Refusal> {
        let player = self.player(user)?;
        let questions = player.history.iter().map(|played| self.question_score(played)).collect();
        Ok(MyScore { total_points: player.total, questions })
    }

    fn question_score(&self, played: &Played) -> QuestionScore {
        let question = &self.setup.quiz.questions[played.index];
        let texts =
            |options: &[usize]| options.iter().map(|&it| question.options[it].clone()).collect();
        QuestionScore {
            index: played.index,
            outcome: played.outcome(),
            breakdown: played.breakdown(),
            text: question.text.clone(),
            correct_options: texts(&question.correct),
            chosen_options: texts(played.options()),
            at_ms: played.at_ms(),
            skill: played.skill.map(|play| play.skill),
        }
    }
}
