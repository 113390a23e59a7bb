//! In hard mode, the group's vote on which wrong guess came close enough.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::round::Round;
use super::{Context, Phase, PixelGame};
use crate::account::UserId;
use crate::pixel::rules::{MIN_VOTES, VOTE_MS};
use crate::pixel::schedule::Awake;
use crate::pixel::{Ballot, Output, PixelError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Vote {
    pub ends: Awake,
    /// `None` is a vote for nobody.
    choices: BTreeMap<UserId, Option<UserId>>,
}

impl Vote {
    /// For each guess, and last for nobody.
    fn count(&self, round: &Round) -> Vec<usize> {
        let buttons = round.guesses.iter().map(|guess| Some(guess.by.id)).chain([None]);
        buttons.map(|button| self.choices.values().filter(|&&it| it == button).count()).collect()
    }
}

fn ballot(round: &Round) -> Ballot {
    Ballot { round: round.number, guesses: round.guesses.clone() }
}

impl PixelGame {
    pub(super) fn open_vote(&mut self, round: Round, cx: &mut Context) {
        cx.tell(Output::VoteOpened(ballot(&round)));
        let vote = Vote { ends: self.clock.now + VOTE_MS, choices: BTreeMap::new() };
        self.phase = Phase::Voting(round, vote);
    }

    /// A later vote replaces the voter's earlier one.
    pub(super) fn vote(
        &mut self,
        by: UserId,
        number: i64,
        choice: Option<UserId>,
    ) -> Result<(), PixelError> {
        let Phase::Voting(round, vote) = &mut self.phase else { return Err(PixelError::Stale) };
        let listed = choice.is_none_or(|id| round.guesses.iter().any(|guess| guess.by.id == id));
        if round.number != number || !listed {
            return Err(PixelError::Stale);
        }
        if choice == Some(by) {
            return Err(PixelError::VoteForSelf);
        }
        vote.choices.insert(by, choice);
        Ok(())
    }

    pub(super) fn close_vote(&mut self, round: &Round, vote: &Vote, cx: &mut Context) {
        let votes = vote.count(round);
        let leads = |count: usize| votes.iter().filter(|&&other| other >= count).count() == 1;
        let mut guesses = round.guesses.iter().zip(&votes);
        let chosen = guesses.find(|&(_, &count)| count >= MIN_VOTES && leads(count)).map(|it| it.0);
        let refunded = chosen.is_none().then(|| self.return_stakes(round, cx));
        cx.tell(Output::VoteClosed { ballot: ballot(round), votes, refunded });
        match chosen {
            Some(guess) => self.win(round, guess.by.clone(), guess.step, cx),
            None => self.finish(round, None, cx),
        }
    }

    pub(super) fn cancel_vote(&self, cx: &mut Context) {
        if let Phase::Voting(round, vote) = &self.phase {
            let votes = vote.count(round);
            cx.tell(Output::VoteClosed { ballot: ballot(round), votes, refunded: None });
        }
    }
}
