//! Scores a record again from its answers, skills and seed, trusting none of its results.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::{Difference, Flaw, Line, Record, RecordedQuestion};
use crate::Millis;
use crate::account::UserId;
use crate::chance::SeedHash;
use crate::quiz::content::QUESTION_COUNT;
use crate::quiz::scoring::{
    DraftSkill, Entrant, Sheet, SheetError, SkillPlay, Standing, Terms, check_question, within,
};
use crate::quiz::teams::teammates;
use crate::quiz::{Element, MAX_PRIZE_PLACES, Points, Skill, draws, highest_stake};

impl Record {
    /// Every difference, causes before their consequences. `shown` is the hash from the lobby.
    pub fn check(&self, shown: Option<SeedHash>) -> Result<Vec<Difference>, Flaw> {
        self.check_bounds()?;
        let mut replay = Replay::seat(self)?;
        replay.check_seed(shown);
        replay.draw_avatar()?;
        for (index, question) in self.questions.iter().enumerate() {
            replay.play(index, question).map_err(|error| Flaw::Question(index, error))?;
        }
        replay.finish();
        Ok(replay.found)
    }

    fn check_bounds(&self) -> Result<(), SheetError> {
        let questions = 0..=*QUESTION_COUNT.end() as i64;
        within("the number of questions", self.questions.len() as i64, questions)?;
        let places = self.prize_places.len() as i64;
        within("the number of prize places", places, 0..=MAX_PRIZE_PLACES as i64)?;
        self.rules.check()
    }
}

#[derive(Default)]
struct Seat {
    element: Option<Element>,
    total: Points,
    streak: u32,
    correct: usize,
    /// Under the plain rules, the time of the right answers.
    right_ms: Millis,
    has_answered: bool,
    spent: BTreeSet<Skill>,
}

struct Replay<'a> {
    record: &'a Record,
    seats: BTreeMap<UserId, Seat>,
    avatar: Option<UserId>,
    found: Vec<Difference>,
}

impl<'a> Replay<'a> {
    fn seat(record: &'a Record) -> Result<Self, SheetError> {
        let finishers = record.table.iter().map(|it| (it.id, it.element));
        let mut seats = BTreeMap::new();
        for (id, element) in finishers.chain(record.departed.iter().map(|it| (it.id, it.element))) {
            if seats.insert(id, Seat { element, ..Seat::default() }).is_some() {
                return Err(SheetError::ListedTwice(id));
            }
        }
        Ok(Self { record, seats, avatar: None, found: Vec::new() })
    }

    fn seat_of(&mut self, id: UserId) -> Result<&mut Seat, SheetError> {
        self.seats.get_mut(&id).ok_or(SheetError::UnknownPlayer(id))
    }

    fn compare<T: PartialEq>(
        &mut self,
        recorded: T,
        replayed: T,
        difference: impl FnOnce(T, T) -> Difference,
    ) {
        if recorded != replayed {
            self.found.push(difference(recorded, replayed));
        }
    }

    fn check_seed(&mut self, shown: Option<SeedHash>) {
        let recorded = self.record.seed_hash;
        self.compare(recorded, shown.unwrap_or(recorded), |recorded, shown| {
            Difference::ShownHash { recorded, shown }
        });
        self.compare(recorded, self.record.seed.hash(), |recorded, replayed| Difference::Seed {
            recorded,
            replayed,
        });
    }

    fn draw_avatar(&mut self) -> Result<(), SheetError> {
        let starters = Vec::from_iter(BTreeSet::from_iter(self.record.starters.iter().copied()));
        starters.iter().try_for_each(|&id| self.seat_of(id).map(drop))?;
        self.avatar = draws::avatar(&self.record.seed, &self.record.rules, &starters);
        self.compare(self.record.avatar, self.avatar, |recorded, replayed| Difference::Avatar {
            recorded,
            replayed,
        });
        Ok(())
    }

    fn play(&mut self, index: usize, question: &RecordedQuestion) -> Result<(), SheetError> {
        let RecordedQuestion { base, time_ms, bonuses, answers, .. } = question;
        check_question(*base, *time_ms, answers.len())?;
        let entrants: Vec<Entrant> =
            answers.iter().map(|it| self.entrant(index, it.player)).collect::<Result<_, _>>()?;
        let ties = &self.record.tie_order;
        let mut standings =
            Vec::from_iter(entrants.iter().map(|it| ties.standing(it.id, it.total)));
        standings.sort_unstable();

        let terms = Terms {
            rules: self.record.rules.clone(),
            base: *base,
            time_ms: *time_ms,
            bonuses: bonuses.clone(),
            lucky_roll: draws::lucky_roll(&self.record.seed, index),
        };
        let stakes = question.wager.then(|| self.stakes(index, question));
        let mut sheet = Sheet::new(terms, entrants)?.with_ties(ties.clone()).with_stakes(stakes);
        self.enter_answers(index, question, &mut sheet)?;
        for &skill in &question.skills {
            self.enter_skill(index, skill, &standings, &mut sheet)?;
        }
        self.score(index, question, &sheet)
    }

    /// A stake that the game would have refused is reported, and does not count.
    fn stakes(&mut self, index: usize, question: &RecordedQuestion) -> BTreeMap<UserId, Points> {
        let mut stakes = BTreeMap::new();
        for &Line { player, stake, .. } in &question.answers {
            let stake = stake.unwrap_or(0);
            if (0..=highest_stake(self.seats[&player].total, question.base)).contains(&stake) {
                stakes.insert(player, stake);
            } else {
                self.found.push(Difference::Stake { question: index, player, stake });
            }
        }
        stakes
    }

    fn entrant(&mut self, index: usize, id: UserId) -> Result<Entrant, SheetError> {
        let &mut Seat { element, total, streak, .. } = self.seat_of(id)?;
        let (avatar, rolls) =
            (self.avatar == Some(id), self.record.given_rolls.rolls(&self.record.seed, index, id));
        Ok(Entrant { id, element, avatar, total, streak, rolls })
    }

    fn enter_answers(
        &mut self,
        index: usize,
        question: &RecordedQuestion,
        sheet: &mut Sheet,
    ) -> Result<(), SheetError> {
        let mut previous = None;
        for &Line { player, at_ms, correct, .. } in &question.answers {
            let Some(at_ms) = at_ms else {
                if correct {
                    return Err(SheetError::RightWithoutTime(player));
                }
                continue;
            };
            if let Some((first, _)) = previous.replace((player, at_ms)).filter(|it| it.1 > at_ms) {
                self.found.push(Difference::Order { question: index, first, second: player });
            }
            // An answer in added time scores as one at the last moment.
            sheet.record_answer(player, at_ms.min(question.time_ms), correct)?;
            let is_timed = correct && self.record.rules.is_plain();
            let seat = self.seat_of(player)?;
            seat.right_ms = seat.right_ms.saturating_add(if is_timed { at_ms } else { 0 });
            (seat.correct, seat.has_answered) = (seat.correct + usize::from(correct), true);
        }
        Ok(())
    }

    /// A skill that the game would have refused is reported, and does not count.
    fn enter_skill(
        &mut self,
        question: usize,
        DraftSkill { player, skill, target: recorded }: DraftSkill,
        standings: &[Standing],
        sheet: &mut Sheet,
    ) -> Result<(), SheetError> {
        let Record { seed, rules, teams, given_rolls, .. } = self.record;
        let targets = if skill.is_attack() {
            draws::targets(rules, standings, player, teammates(teams, player))
        } else {
            Ok(Vec::new())
        };
        let is_playable = !sheet.is_flat() && self.seat_of(player)?.spent.insert(skill);
        let (true, Ok(targets)) = (is_playable, targets) else {
            self.found.push(Difference::Skill { question, player, skill });
            return Ok(());
        };
        let target = given_rolls.target(seed, question, player, &targets);
        self.compare(recorded, target, |recorded, replayed| Difference::Target {
            question,
            player,
            recorded,
            replayed,
        });
        sheet.record_skill(player, SkillPlay { skill, target })
    }

    fn score(
        &mut self,
        index: usize,
        question: &RecordedQuestion,
        sheet: &Sheet,
    ) -> Result<(), SheetError> {
        let scored = sheet.score();
        let mut points = Vec::new();
        for (row, line) in scored.rows.iter().zip(&question.answers) {
            let (seat, replayed) = (self.seat_of(row.id)?, row.effects.sum());
            (seat.total, seat.streak) = (seat.total + replayed, row.streak);
            if line.points != replayed {
                points.push((row.id, line.points, replayed));
            }
        }
        // One changed answer also moves its neighbours by a little, so the largest leads.
        points.sort_by_key(|&(_, recorded, replayed)| Reverse(recorded.abs_diff(replayed)));
        self.found.extend(points.into_iter().map(|(player, recorded, replayed)| {
            Difference::Points { question: index, player, recorded, replayed }
        }));
        let lucky = scored.lucky.map(|winner| scored.rows[winner].id);
        self.compare(question.lucky, lucky, |recorded, replayed| Difference::Lucky {
            question: index,
            recorded,
            replayed,
        });
        Ok(())
    }

    fn finish(&mut self) {
        let Record { table, tie_order, .. } = self.record;
        let standing = |id, seat: &Seat| tie_order.standing(id, seat.total).timed(seat.right_ms);
        let mut standings =
            Vec::from_iter(table.iter().map(|row| standing(row.id, &self.seats[&row.id])));
        standings.sort_unstable();

        let mut ranks = Vec::new();
        for row in table {
            let (player, &Seat { total, correct, .. }) = (row.id, &self.seats[&row.id]);
            self.compare(row.total_points, total, |recorded, replayed| Difference::Total {
                player,
                recorded,
                replayed,
            });
            self.compare(row.correct, correct, |recorded, replayed| Difference::Correct {
                player,
                recorded,
                replayed,
            });
            let own = standing(player, &self.seats[&player]);
            let replayed = standings.partition_point(|&it| it < own) + 1;
            if row.rank != replayed {
                ranks.push(Difference::Rank { player, recorded: row.rank, replayed });
            }
        }
        self.found.append(&mut ranks);
        self.award_prizes(if self.record.aborted { &[] } else { &standings });
    }

    fn award_prizes(&mut self, standings: &[Standing]) {
        let record = self.record;
        let may_win = |id| self.seats[&id].has_answered || !record.prizes_need_answer;
        let winners = draws::winners(standings, &record.prize_places, may_win);
        let ids = BTreeSet::from_iter(standings.iter().map(|standing| standing.id()));
        let players = ids.into_iter().map(|id| (id, self.seats[&id].correct));
        let closed = record.questions.len();
        let drawn = draws::random_winner(&record.seed, &record.rules, closed, players, &winners);
        self.compare(record.winners.clone(), winners, |recorded, replayed| Difference::Winners {
            recorded,
            replayed,
        });
        self.compare(record.random_winner, drawn, |recorded, replayed| Difference::RandomPrize {
            recorded,
            replayed,
        });
    }
}
