//! What players stake on a question before they see it.

use super::{Context, QuizGame};
use crate::account::UserId;
use crate::game::Change;
use crate::input::check_range;
use crate::quiz::{Points, highest_stake};
use crate::refusal::Refusal;

impl QuizGame {
    /// A stake can be changed until the question is shown.
    pub(super) fn stake(
        &mut self,
        user: UserId,
        index: usize,
        points: Points,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        let total = self.player(user)?.total;
        let is_current = self.current_index() == Some(index);
        // A repeat may arrive after the question has been shown.
        if is_current && self.stakes.get(&user) == Some(&points) {
            return Ok(Change::None);
        }
        if !is_current || !self.stage.is_staking() {
            return Err(Refusal::WrongPhase);
        }
        let worth = self.setup.quiz.questions[index].points;
        check_range("points", points, 0..=highest_stake(total, worth))?;
        if self.stakes.insert(user, points).is_none() {
            self.feed.note_answer(user, &self.roster, cx);
        }
        Ok(Change::Made)
    }
}
