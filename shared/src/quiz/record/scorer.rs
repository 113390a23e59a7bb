//! The totals that a record's answers give, question by question.

use std::collections::BTreeMap;

use super::corrections::Facts;
use super::{Line, Record};
use crate::Millis;
use crate::account::UserId;
use crate::quiz::scoring::{Entrant, Scored, Sheet, SheetError, SkillPlay, Standing, Terms};
use crate::quiz::{Element, Points, draws, highest_stake};

#[derive(Clone, Copy, Default)]
pub(super) struct Seat {
    element: Option<Element>,
    pub total: Points,
    streak: u32,
    pub correct: usize,
    /// Under the plain rules, the time of the right answers.
    right_ms: Millis,
    pub has_answered: bool,
    pub has_played: bool,
}

#[derive(Clone)]
pub(super) struct Scorer<'a> {
    record: &'a Record,
    pub avatar: Option<UserId>,
    pub seats: BTreeMap<UserId, Seat>,
}

impl<'a> Scorer<'a> {
    pub fn seat(record: &'a Record) -> Result<Self, SheetError> {
        let finishers = record.table.iter().map(|it| (it.id, it.element));
        let mut seats = BTreeMap::new();
        for (id, element) in finishers.chain(record.departed.iter().map(|it| (it.id, it.element))) {
            if seats.insert(id, Seat { element, ..Seat::default() }).is_some() {
                return Err(SheetError::ListedTwice(id));
            }
        }
        Ok(Self { record, avatar: None, seats })
    }

    pub fn seat_of(&self, id: UserId) -> Result<Seat, SheetError> {
        self.seats.get(&id).copied().ok_or(SheetError::UnknownPlayer(id))
    }

    pub fn standing(&self, id: UserId) -> Result<Standing, SheetError> {
        let seat = self.seat_of(id)?;
        Ok(self.record.tie_order.standing(id, seat.total).timed(seat.right_ms))
    }

    /// Adds those that were made with so many questions closed.
    pub fn adjust(&mut self, facts: &Facts, closed: usize) {
        for &(_, id, points) in facts.adjustments.iter().filter(|it| it.0 == closed) {
            self.seats.entry(id).and_modify(|seat| seat.total += points);
        }
    }

    /// Scores a question, and adds the adjustments that followed it. The rows are in the order of
    /// the question's lines.
    pub fn play(
        &mut self,
        index: usize,
        facts: &Facts,
        skills: &[(UserId, SkillPlay)],
    ) -> Result<Scored, SheetError> {
        let (record, is_void) = (self.record, facts.void.contains(&index));
        let mut sheet = self.sheet(index, is_void)?;
        for line @ &Line { player, at_ms, .. } in &record.questions[index].answers {
            let (correct, seat) =
                (facts.is_correct(index, line), self.seats.entry(player).or_default());
            seat.has_played = true;
            let Some(at_ms) = at_ms else {
                if correct {
                    return Err(SheetError::RightWithoutTime(player));
                }
                continue;
            };
            // An answer in added time scores as one at the last moment.
            sheet.record_answer(player, at_ms.min(sheet.time_ms()), correct)?;
            let counts = correct && !is_void;
            seat.right_ms = seat.right_ms.saturating_add(if counts && record.rules.is_plain() {
                at_ms
            } else {
                0
            });
            (seat.correct, seat.has_answered) = (seat.correct + usize::from(counts), true);
        }
        skills.iter().try_for_each(|&(player, play)| sheet.record_skill(player, play))?;
        let scored = sheet.score();
        for row in &scored.rows {
            self.seats.entry(row.id).and_modify(|it| {
                (it.total, it.streak) = (it.total + row.effects.sum(), row.streak)
            });
        }
        self.adjust(facts, index + 1);
        Ok(scored)
    }

    fn sheet(&self, index: usize, is_void: bool) -> Result<Sheet, SheetError> {
        let Record { rules, seed, given_rolls, tie_order, questions, .. } = self.record;
        let question = &questions[index];
        let entrant = |&Line { player: id, .. }: &Line| {
            let Seat { element, total, streak, .. } = self.seat_of(id)?;
            let (avatar, rolls) = (self.avatar == Some(id), given_rolls.rolls(seed, index, id));
            Ok(Entrant { id, element, avatar, total, streak, rolls })
        };
        let entrants: Vec<Entrant> =
            question.answers.iter().map(entrant).collect::<Result<_, _>>()?;
        let staked = question.answers.iter().zip(&entrants).filter(|_| !is_void);
        let stakes = staked.map(|(line, it)| {
            (it.id, line.stake.unwrap_or(0).clamp(0, highest_stake(it.total, question.base)))
        });
        let stakes = (question.wager || is_void).then(|| stakes.collect());
        let terms = Terms {
            rules: rules.clone(),
            base: question.base,
            time_ms: question.time_ms,
            bonuses: question.bonuses.clone(),
            lucky_roll: draws::lucky_roll(seed, index),
        };
        Ok(Sheet::new(terms, entrants)?.with_ties(tie_order.clone()).with_stakes(stakes))
    }
}
