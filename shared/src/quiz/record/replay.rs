//! Scores a record again from its answers, skills, corrections and seed, trusting none of its results.
//!
//! It goes through the game twice. A skill is checked against the table as it stood when the skill
//! was played, and the points against the game as all its corrections left it.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::corrections::Facts;
use super::scorer::Scorer;
use super::{Difference, Flaw, Line, Record};
use crate::account::UserId;
use crate::chance::SeedHash;
use crate::quiz::content::QUESTION_COUNT;
use crate::quiz::scoring::{DraftSkill, SheetError, SkillPlay, Standing, check_question, within};
use crate::quiz::teams::{TeamStanding, rank_teams, team_winners};
use crate::quiz::{MAX_CORRECTIONS, MAX_PRIZE_PLACES, Skill, draws, highest_stake};

impl Record {
    /// Every difference, causes before their consequences. `shown` is the hash from the lobby.
    pub fn check(&self, shown: Option<SeedHash>) -> Result<Vec<Difference>, Flaw> {
        self.check_bounds()?;
        let mut replay = Replay::seat(self)?;
        replay.check_seed(shown);
        replay.draw_avatar()?;
        let faults = replay.check_skills()?;
        let mut scorer = replay.scorer_after(0)?;
        for (index, mut faults) in faults.into_iter().enumerate() {
            replay.found.append(&mut faults);
            replay
                .check_points(index, &mut scorer)
                .map_err(|error| Flaw::Question(index, error))?;
        }
        replay.finish(&scorer)?;
        Ok(replay.found)
    }

    fn check_bounds(&self) -> Result<(), Flaw> {
        let questions = 0..=*QUESTION_COUNT.end() as i64;
        within("the number of questions", self.questions.len() as i64, questions)?;
        let places = self.prize_places.len() as i64;
        within("the number of prize places", places, 0..=MAX_PRIZE_PLACES as i64)?;
        within(
            "the number of corrections",
            self.corrections.len() as i64,
            0..=MAX_CORRECTIONS as i64,
        )?;
        self.rules.check()?;
        self.questions.iter().enumerate().try_for_each(|(index, it)| {
            check_question(it.base, it.time_ms, it.answers.len())
                .map_err(|error| Flaw::Question(index, error))
        })
    }
}

struct Replay<'a> {
    record: &'a Record,
    /// Before the first question.
    start: Scorer<'a>,
    facts: Facts,
    /// How many corrections `facts` has taken in.
    corrected: usize,
    /// The skills that count, for each question so far.
    skills: Vec<Vec<(UserId, SkillPlay)>>,
    found: Vec<Difference>,
}

impl<'a> Replay<'a> {
    fn seat(record: &'a Record) -> Result<Self, SheetError> {
        let (start, facts) = (Scorer::seat(record)?, Facts::before_corrections(record));
        Ok(Self { record, start, facts, corrected: 0, skills: Vec::new(), found: Vec::new() })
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
        starters.iter().try_for_each(|&id| self.start.seat_of(id).map(drop))?;
        self.start.avatar = draws::avatar(&self.record.seed, &self.record.rules, &starters);
        self.compare(self.record.avatar, self.start.avatar, |recorded, replayed| {
            Difference::Avatar { recorded, replayed }
        });
        Ok(())
    }

    /// Takes in the corrections that were made by this moment, and says whether there were any.
    fn correct_until(&mut self, moment: (usize, usize)) -> bool {
        let (record, before) = (self.record, self.corrected);
        let moment_of =
            |number: usize| record.corrections.get(number).map(|it| (it.after, it.after_skills));
        while let Some(made_at) = moment_of(self.corrected).filter(|&it| it <= moment) {
            let is_in_order = self.corrected.checked_sub(1).and_then(moment_of) <= Some(made_at);
            if !(is_in_order && self.facts.correct(record, &record.corrections[self.corrected])) {
                self.found.push(Difference::Correction { number: self.corrected });
            }
            self.corrected += 1;
        }
        self.corrected > before
    }

    /// After so many questions, by the corrections so far.
    fn scorer_after(&self, closed: usize) -> Result<Scorer<'a>, Flaw> {
        let mut scorer = self.start.clone();
        scorer.adjust(&self.facts, 0);
        for (index, skills) in self.skills.iter().enumerate().take(closed) {
            scorer
                .play(index, &self.facts, skills)
                .map_err(|error| Flaw::Question(index, error))?;
        }
        Ok(scorer)
    }

    /// Returns each question's differences. A skill that the game would have refused does not count.
    fn check_skills(&mut self) -> Result<Vec<Vec<Difference>>, Flaw> {
        let (record, mut spent, mut faults) =
            (self.record, BTreeSet::<(UserId, Skill)>::new(), Vec::new());
        // The totals are worked out only as far as an attack needs them.
        let (mut scorer, mut scored) = (self.scorer_after(0)?, 0);
        for (index, question) in record.questions.iter().enumerate() {
            let flaw = |error| Flaw::Question(index, error);
            let (mut plays, mut found, mut standings) = (Vec::new(), Vec::new(), None);
            for (place, &DraftSkill { player, skill, target: recorded }) in
                question.skills.iter().enumerate()
            {
                self.start.seat_of(player).map_err(flaw)?;
                let mut targets = Ok(Vec::new());
                if skill.is_attack() {
                    if self.correct_until((index, place)) {
                        (scorer, scored, standings) = (self.scorer_after(0)?, 0, None);
                    }
                    for earlier in std::mem::replace(&mut scored, index)..index {
                        scorer
                            .play(earlier, &self.facts, &self.skills[earlier])
                            .map_err(|error| Flaw::Question(earlier, error))?;
                    }
                    let standings = match &mut standings {
                        Some(known) => known,
                        None => standings.insert(
                            ranked(&scorer, question.answers.iter().map(|it| it.player))
                                .map_err(flaw)?,
                        ),
                    };
                    targets = draws::targets(
                        &record.rules,
                        standings,
                        player,
                        &self.leading_teammates(player, standings),
                    );
                }
                let is_playable =
                    !question.wager && !record.rules.is_plain() && spent.insert((player, skill));
                let (true, Ok(targets)) = (is_playable, targets) else {
                    found.push(Difference::Skill { question: index, player, skill });
                    continue;
                };
                let replayed = record.given_rolls.target(&record.seed, index, player, &targets);
                found.extend((recorded != replayed).then_some(Difference::Target {
                    question: index,
                    player,
                    recorded,
                    replayed,
                }));
                plays.push((player, SkillPlay { skill, target: replayed }));
            }
            self.skills.push(plays);
            faults.push(found);
        }
        self.correct_until((usize::MAX, usize::MAX));
        Ok(faults)
    }

    fn leading_teammates(&self, player: UserId, standings: &[Standing]) -> Vec<UserId> {
        let own = self.facts.teams.get(&player);
        let leaders = standings.iter().take(self.record.rules.leaders).map(|it| it.id());
        leaders.filter(|id| own.is_some() && self.facts.teams.get(id) == own).collect()
    }

    fn check_points(&mut self, index: usize, scorer: &mut Scorer) -> Result<(), SheetError> {
        let question = &self.record.questions[index];
        // A later correction may have taken away points that were staked.
        let is_corrected = self.record.corrections.iter().any(|it| it.after >= index);
        let mut previous = None;
        for &Line { player, at_ms, stake, .. } in &question.answers {
            let most = highest_stake(scorer.seat_of(player)?.total, question.base);
            if let Some(stake) =
                stake.filter(|&it| question.wager && (it < 0 || (it > most && !is_corrected)))
            {
                self.found.push(Difference::Stake { question: index, player, stake });
            }
            if let Some((first, _)) =
                at_ms.and_then(|at_ms| previous.replace((player, at_ms)).filter(|it| it.1 > at_ms))
            {
                self.found.push(Difference::Order { question: index, first, second: player });
            }
        }
        let scored = scorer.play(index, &self.facts, &self.skills[index])?;
        let points = scored
            .rows
            .iter()
            .zip(&question.answers)
            .map(|(row, line)| (row.id, line.points, row.effects.sum()));
        let mut points =
            Vec::from_iter(points.filter(|(_, recorded, replayed)| recorded != replayed));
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

    fn finish(&mut self, scorer: &Scorer) -> Result<(), SheetError> {
        let table = &self.record.table;
        let (standings, mut ranks) = (ranked(scorer, table.iter().map(|row| row.id))?, Vec::new());
        for row in table {
            let (player, seat, own) = (row.id, scorer.seat_of(row.id)?, scorer.standing(row.id)?);
            self.compare(row.total_points, seat.total, |recorded, replayed| Difference::Total {
                player,
                recorded,
                replayed,
            });
            self.compare(row.correct, seat.correct, |recorded, replayed| Difference::Correct {
                player,
                recorded,
                replayed,
            });
            let replayed = standings.partition_point(|&it| it < own) + 1;
            if row.rank != replayed {
                ranks.push(Difference::Rank { player, recorded: row.rank, replayed });
            }
        }
        self.found.append(&mut ranks);
        let teams = self.check_teams(scorer);
        self.award_prizes(scorer, if self.record.aborted { &[] } else { &standings }, &teams);
        Ok(())
    }

    fn check_teams(&mut self, scorer: &Scorer) -> Vec<TeamStanding<usize>> {
        let record = self.record;
        let departed =
            record.departed.iter().filter(|it| !it.kicked && scorer.seats[&it.id].has_played);
        let mut teams = vec![Vec::new(); if record.team_prizes { record.teams.len() } else { 0 }];
        for id in record.table.iter().map(|row| row.id).chain(departed.map(|it| it.id)) {
            if let Some(team) = self.facts.teams.get(&id).and_then(|&team| teams.get_mut(team)) {
                team.extend(scorer.standing(id));
            }
        }
        let table = rank_teams(teams.into_iter().enumerate());
        let differs = |&place: &usize| {
            record.team_table.get(place).map(|it| (it.team, it.total_points))
                != table.get(place).map(|it| (it.team, it.total))
        };
        let places = (0..table.len().max(record.team_table.len())).filter(differs);
        self.found.extend(places.map(|place| Difference::Team { place: place + 1 }));
        table
    }

    /// `standings` is empty for a game that was stopped.
    fn award_prizes(
        &mut self,
        scorer: &Scorer,
        standings: &[Standing],
        teams: &[TeamStanding<usize>],
    ) {
        let record = self.record;
        let ids = BTreeSet::from_iter(standings.iter().map(|standing| standing.id()));
        let may_win = |id| {
            ids.contains(&id) && (scorer.seats[&id].has_answered || !record.prizes_need_answer)
        };
        let winners = match record.team_prizes {
            true => team_winners(teams, &record.prize_places, may_win),
            false => draws::winners(standings, &record.prize_places, may_win),
        };
        let players = ids.iter().map(|&id| (id, scorer.seats[&id].correct));
        let counted = record.questions.len() - self.facts.void.len();
        let drawn = draws::random_winner(&record.seed, &record.rules, counted, players, &winners);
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

fn ranked(
    scorer: &Scorer,
    players: impl Iterator<Item = UserId>,
) -> Result<Vec<Standing>, SheetError> {
    let mut standings: Vec<Standing> =
        players.map(|id| scorer.standing(id)).collect::<Result<_, _>>()?;
    standings.sort_unstable();
    Ok(standings)
}
