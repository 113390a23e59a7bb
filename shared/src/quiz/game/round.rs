//! The question that is taking answers. A round of a night is another thing, in `round_tables`.

use std::collections::{BTreeMap, BTreeSet};

use super::Setup;
use super::roster::{Answer, Played, PlayedSkill, Roster};
use crate::Millis;
use crate::account::UserId;
use crate::matcher::Phrase;
use crate::quiz::content::{Body, Question};
use crate::quiz::scoring::{Entrant, Sheet, Standing, Terms};
use crate::quiz::wire::Stats;
use crate::quiz::{Points, draws};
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
    /// As it opened.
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
        let terms = Terms {
            rules: setup.rules.clone(),
            base: question.points,
            time_ms: question.time_ms(),
            bonuses: question.bonuses.clone(),
            lucky_roll: draws::lucky_roll(&setup.seed, turn),
        };
        let entrants = roster.players.iter().map(|(&id, player)| {
            let person = roster.person(id);
            Entrant {
                id,
                element: person.element,
                avatar: person.avatar,
                total: player.total,
                streak: player.streak,
                rolls: setup.given_rolls.rolls(&setup.seed, turn, id),
            }
        });
        // An opinion is played for no stakes, so no effect applies to it.
        let stakes = (question.wager || !question.kind().is_scored()).then(|| stakes.clone());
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
            sheet: Sheet::new(terms, entrants)
                .expect("a roster has distinct ids and one avatar")
                .with_ties(roster.ties.clone())
                .with_stakes(stakes),
            answers: BTreeMap::new(),
            skills: BTreeMap::new(),
            votes: vec![0; question.body.options().len()],
        }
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
        answer.correct |= is_accepted(&self.accepted, &answer);
        let scored_ms = answer.at_ms.min(question.time_ms());
        self.sheet
            .record_answer(user, scored_ms, answer.correct)
            .map_err(|_| Refusal::QuestionClosed)?;
        for (place, &pick) in answer.options.iter().enumerate() {
            question.body.vote(place, pick).into_iter().for_each(|bar| self.votes[bar] += 1);
        }
        self.answers.insert(user, answer);
        self.arrivals.push(user);
        self.awaited -= 1;
        Ok(())
    }

    /// Gives the verdicts that need every answer.
    pub fn settle(&mut self, question: &Question) {
        let Body::Closest(key) = &question.body else { return };
        let distance = |answer: &Answer| key.distance(answer.text.as_deref()?);
        let distances = Vec::from_iter(self.answers.values().map(distance));
        let nearest = distances.iter().flatten().min();
        for (answer, distance) in self.answers.values_mut().zip(&distances) {
            answer.fits = Some(nearest.is_some() && distance.as_ref() == nearest);
        }
        self.rejudge();
    }

    /// After the host has accepted a typed answer, or taken that back.
    pub fn rejudge(&mut self) {
        for answer in self.answers.values_mut() {
            answer.correct = answer.fits == Some(true) || is_accepted(&self.accepted, answer);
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
        }
    }
}

fn is_accepted(accepted: &BTreeSet<String>, answer: &Answer) -> bool {
    !accepted.is_empty()
        && answer.text.as_ref().is_some_and(|it| accepted.contains(&Phrase::new(it).key))
}
