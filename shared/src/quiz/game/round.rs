//! The question that is taking answers. A round of a night is another thing, in `round_tables`.

use std::collections::{BTreeMap, BTreeSet};

use super::roster::{Answer, Played, PlayedSkill, Roster};
use super::sheets::{Seat, enter_moves, new_sheet};
use super::{Setup, verdicts};
use crate::Millis;
use crate::account::UserId;
use crate::quiz::Points;
use crate::quiz::content::{Kind, Question};
use crate::quiz::scoring::{Sheet, Standing};
use crate::quiz::wire::Stats;
use crate::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Round {
    pub index: usize,
    /// Among the scored questions, from 0. Chance goes by it.
    pub turn: usize,
    /// Its time is up, and it waits for the host to close it.
    pub is_held: bool,
    /// A pause moves it forward.
    pub opened_at: Millis,
    /// With any time that the host has added.
    pub time_s: i64,
    /// How many of the players who are still here have not answered.
    pub awaited: usize,
    /// An earlier deadline, set once everyone has answered.
    pub hurried_to: Option<Millis>,
    /// As it opened, or as a correction has since left those who were in.
    pub standings: Vec<Standing>,
    pub sheet: Sheet,
    pub answers: BTreeMap<UserId, Answer>,
    pub skills: BTreeMap<UserId, PlayedSkill>,
    /// How many chose each option, or for an order and for pairs, got it right.
    pub votes: Vec<usize>,
    /// The keys of the near misses that the host has accepted.
    pub accepted: BTreeSet<String>,
    /// Who has answered, the first first.
    arrivals: Vec<UserId>,
}

impl Round {
    pub fn open(
        setup: &Setup,
        roster: &Roster,
        (index, turn): (usize, usize),
        stakes: &BTreeMap<UserId, Points>,
        now: Millis,
    ) -> Self {
        let question = &setup.quiz.questions[index];
        let seats = roster.players.iter().map(|(&id, player)| Seat {
            id,
            player,
            stake: stakes.get(&id).copied(),
        });
        Self {
            index,
            turn,
            is_held: false,
            opened_at: now,
            time_s: question.time_s,
            hurried_to: None,
            awaited: roster.players.len(),
            accepted: BTreeSet::new(),
            arrivals: Vec::new(),
            standings: roster.standings.clone(),
            sheet: new_sheet(setup, roster, (index, turn), seats, false),
            answers: BTreeMap::new(),
            skills: BTreeMap::new(),
            votes: vec![0; question.body.options().len()],
        }
    }

    /// After a correction has changed the totals and the streaks that it opened with.
    pub fn follow_totals(
        &mut self,
        setup: &Setup,
        roster: &Roster,
        stakes: &BTreeMap<UserId, Points>,
    ) {
        let entrants = BTreeSet::from_iter(self.standings.iter().map(|it| it.id()));
        let seats = roster.everyone().filter(|(id, _)| entrants.contains(id));
        let seats = Vec::from_iter(seats.map(|(id, player)| Seat {
            id,
            player,
            stake: stakes.get(&id).copied(),
        }));
        self.standings = seats.iter().map(|it| roster.standing(it.id, it.player)).collect();
        self.standings.sort_unstable();
        self.sheet = new_sheet(setup, roster, (self.index, self.turn), seats.into_iter(), false);
        let (answers, skills) = (self.answers.iter(), self.skills.iter());
        enter_moves(
            &mut self.sheet,
            answers.map(|(&id, it)| (id, it)),
            skills.map(|(&id, &it)| (id, it)),
        );
    }

    pub fn deadline(&self) -> Millis {
        self.opened_at + self.time_s * 1_000
    }

    /// Added time leaves the speed curve as it was, so that no points already told change. An
    /// answer in it scores as one at the last moment.
    pub fn record(
        &mut self,
        user: UserId,
        mut answer: Answer,
        question: &Question,
    ) -> Result<(), Refusal> {
        answer.correct |= verdicts::is_accepted(&answer, &self.accepted);
        let scored_ms = answer.at_ms.min(question.time_ms());
        self.sheet
            .record_answer(user, scored_ms, answer.correct)
            .map_err(|_| Refusal::QuestionClosed)?;
        verdicts::count_votes(&question.body, &answer, &mut self.votes);
        self.answers.insert(user, answer);
        self.arrivals.push(user);
        self.awaited -= 1;
        Ok(())
    }

    /// Gives the verdicts that need every answer.
    pub fn settle(&mut self, question: &Question) {
        if question.kind() == Kind::Closest {
            verdicts::find_closest(question, self.answers.values_mut());
            self.rejudge();
        }
    }

    pub fn has_near_misses(&self) -> bool {
        self.answers.values().any(|answer| answer.near && !answer.correct)
    }

    /// After the host has accepted a typed answer, or taken that back.
    pub fn rejudge(&mut self) {
        for answer in self.answers.values_mut() {
            answer.correct = verdicts::is_right(answer, &self.accepted);
        }
        let answers = self.arrivals.iter().map(|user| (*user, &self.answers[user]));
        self.sheet.rejudge(answers.filter(|(_, it)| it.correct).map(|(user, it)| (user, it.at_ms)));
    }

    /// Of the players who are still here, so that it reaches their number only when nobody is awaited.
    pub fn answered_count(&self, roster: &Roster) -> usize {
        roster.players.len().saturating_sub(self.awaited)
    }

    pub fn stats(&self) -> Stats {
        let right = self.answers.values().filter(|answer| answer.correct).count();
        let abstained = self.sheet.player_count() - self.answers.len();
        Stats { right, wrong: self.answers.len() - right, abstained }
    }

    /// A player's part so far. It has no effects until they answer.
    pub fn played(&self, user: UserId) -> Played {
        let row = self.sheet.row_so_far(user);
        Played {
            index: self.index,
            answer: self.answers.get(&user).cloned(),
            skill: self.skills.get(&user).copied(),
            kit_loss: row.as_ref().and_then(|row| row.kit_loss),
            effects: row.map(|row| row.effects).unwrap_or_default(),
            ..Played::default()
        }
    }
}
