//! What is asked, and how an answer is judged and scored. There are no elements, skills or streaks.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::attempt::{Given, Tally};
use crate::Millis;
use crate::account::UserId;
use crate::chance::Seed;
use crate::matcher::Phrase;
use crate::quiz::content::{Body, Kind, Question, Quiz};
use crate::quiz::game::{RecordedQuestion, Recording};
use crate::quiz::rules::CLASSIC;
use crate::quiz::{EffectId, Effects};
use crate::refusal::Fault;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub host: UserId,
    /// Whose quiz it is. It goes with their account.
    pub author: UserId,
    /// Only scored questions.
    pub quiz: Quiz,
    pub closes_at: Millis,
    /// Each key is shown as soon as its question is over.
    pub practice: bool,
    pub club: Option<String>,
    /// Orders the options, and makes the clips' addresses.
    pub seed: Seed,
    race: Option<Race>,
}

/// A recorded night. It names nobody who was there, other than to keep them out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Race {
    is_plain: bool,
    witnesses: BTreeSet<UserId>,
    /// One for each question.
    legs: Vec<Leg>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Leg {
    correct: Vec<usize>,
    accepted: BTreeSet<String>,
    best_guess: Option<String>,
    /// The room after this question, the best first.
    room: Vec<Tally>,
}

impl Setup {
    /// It leaves out what needs a room: cards, polls, clouds and closest numbers.
    pub fn of_quiz(host: UserId, mut quiz: Quiz, closes_at: Millis, seed: Seed) -> Self {
        quiz.questions.retain(|it| it.kind().is_scored() && it.kind() != Kind::Closest);
        for (index, question) in quiz.questions.iter_mut().enumerate() {
            question.arrange(&seed, index, false);
        }
        Self::new(host, quiz, closes_at, seed)
    }

    /// The night's answers are scored again by this game's rules, so that the race is fair.
    pub fn of_night(host: UserId, night: Recording, closes_at: Millis, seed: Seed) -> Self {
        let Recording { quiz, questions, author, is_plain, witnesses } = night;
        let mut totals =
            vec![Tally::default(); questions.first().map_or(0, |it| it.right_ms.len())];
        let leg = |(question, recorded): (&Question, RecordedQuestion)| {
            let RecordedQuestion { correct, accepted, best_guess, right_ms } = recorded;
            for (tally, at_ms) in
                totals.iter_mut().zip(right_ms).filter_map(|(it, ms)| Some((it, ms?)))
            {
                *tally =
                    (Reverse(tally.0.0 + earned(question, at_ms, is_plain).sum()), tally.1 + at_ms);
            }
            let mut room = totals.clone();
            room.sort_unstable();
            Leg { correct, accepted, best_guess, room }
        };
        let legs = quiz.questions.iter().zip(questions).map(leg).collect();
        let race = Some(Race { is_plain, witnesses, legs });
        Self { author, race, ..Self::new(host, quiz, closes_at, seed) }
    }

    fn new(host: UserId, mut quiz: Quiz, closes_at: Millis, seed: Seed) -> Self {
        for question in &mut quiz.questions {
            (question.wager, question.bonuses, question.notes) = Default::default();
        }
        Self { host, author: host, quiz, closes_at, practice: false, club: None, seed, race: None }
    }

    /// How many played the recorded night.
    pub fn rival_count(&self) -> Option<usize> {
        Some(self.leg(0)?.room.len())
    }

    pub(super) fn was_there(&self, user: UserId) -> bool {
        self.race.as_ref().is_some_and(|race| race.witnesses.contains(&user))
    }

    fn leg(&self, index: usize) -> Option<&Leg> {
        self.race.as_ref()?.legs.get(index)
    }

    /// Where this tally would have stood in the room after that question. A tie goes to the player.
    pub(super) fn place_in_room(&self, index: usize, tally: Tally) -> Option<usize> {
        Some(self.leg(index)?.room.partition_point(|&it| it < tally) + 1)
    }

    /// The options that are right, after any correction on the night.
    pub(super) fn key(&self, index: usize) -> &[usize] {
        self.leg(index).map_or(self.quiz.questions[index].body.key(), |leg| &leg.correct)
    }

    /// An error refuses the answer, which then costs no attempt.
    pub(super) fn judge(&self, index: usize, given: &Given) -> Result<bool, Fault> {
        let (question, leg) = (&self.quiz.questions[index], self.leg(index));
        match given {
            Given::Point(point) => question.body.judge_point(*point),
            Given::Options(picks) => {
                let is_right = question.body.judge_options(picks)?;
                let is_also_right = matches!(picks[..], [pick] if self.key(index).contains(&pick));
                Ok(is_right || (question.takes_one_option() && is_also_right))
            }
            Given::Text { text, fits } => {
                let fits = question.verdict_on(text, *fits)?;
                Ok(match (&question.body, leg) {
                    (Body::Closest(key), Some(leg)) => {
                        let best = leg.best_guess.as_ref().and_then(|it| key.distance(it));
                        key.distance(text).is_some_and(|own| best.is_none_or(|best| own <= best))
                    }
                    _ => fits || leg.is_some_and(|it| it.accepted.contains(&Phrase::new(text).key)),
                })
            }
        }
    }

    /// For a right answer.
    pub(super) fn effects(&self, index: usize, at_ms: Millis) -> Effects {
        earned(&self.quiz.questions[index], at_ms, self.race.as_ref().is_some_and(|it| it.is_plain))
    }

    /// For an author who has deleted their account.
    pub fn erase(&mut self, user: UserId) {
        if user == self.author {
            self.quiz.erase();
            for leg in self.race.iter_mut().flat_map(|race| &mut race.legs) {
                (leg.accepted, leg.best_guess) = Default::default();
            }
        }
    }
}

fn earned(question: &Question, at_ms: Millis, is_plain: bool) -> Effects {
    let (mut effects, limit_ms) = (Effects::default(), question.time_ms());
    match is_plain {
        true => effects.add(EffectId::RightAnswer, question.points),
        false => effects
            .add(EffectId::Speed, CLASSIC.speed(question.points, at_ms.min(limit_ms), limit_ms)),
    }
    effects
}
