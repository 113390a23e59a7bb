//! Writes a finished game's record from what the game stored. Nothing is scored again here, so a
//! check compares a replay with what the players were really told.

use std::collections::BTreeSet;

use super::QuizGame;
use super::ledger::{Amendment, Entry};
use super::roster::Played;
use crate::account::UserId;
use crate::chance::Seed;
use crate::quiz::content::Programme;
use crate::quiz::record::{
    Amended, Departed, Finisher, Format, Line, Record, RecordedCorrection, RecordedQuestion,
    RecordedTeam,
};
use crate::quiz::scoring::{DraftSkill, Standing};
use crate::quiz::teams::TeamId;
use crate::quiz::wire::Reveal;
use crate::refusal::Refusal;

fn place_of(teams: &[TeamId], team: TeamId) -> usize {
    teams.partition_point(|&other| other < team)
}

impl QuizGame {
    /// Refuses whoever may not have the record. Otherwise, a number that changes whenever the
    /// record does, which is when someone's name is erased.
    pub fn record_edition(&self, user: UserId) -> Result<usize, Refusal> {
        self.revealed_seed(user).map(|_| self.roster.erased.len())
    }

    pub fn record(&self, user: UserId) -> Result<Record, Refusal> {
        let (seed, roster) = (self.revealed_seed(user)?, &self.roster);
        let ending = self.ending().ok_or(Refusal::WrongPhase)?;
        let gone = roster.starters.iter().chain(roster.benched.keys());
        let gone = BTreeSet::from_iter(gone.filter(|id| !roster.players.contains_key(id)));
        let departed = |&id: &UserId| Departed {
            id,
            element: roster.person(id).element,
            kicked: roster.is_kicked(id),
        };
        let is_listed = |id: UserId| roster.players.contains_key(&id) || gone.contains(&id);
        let teams = Vec::from_iter(self.teams.list.keys().copied());
        let question = |(index, reveal)| self.recorded_question(index, reveal);
        let is_scored =
            |&(index, _): &(usize, _)| self.setup.quiz.questions[index].kind().is_scored();
        Ok(Record {
            format: Format::CURRENT,
            title: self.setup.quiz.title.clone(),
            aborted: ending.aborted,
            seed_hash: seed.hash(),
            seed: seed.clone(),
            rules: self.setup.rules.clone(),
            prize_places: self.prizes.places.clone(),
            prizes_need_answer: ending.needs_answer,
            winners: ending.winners.clone(),
            random_winner: ending.random_winner,
            avatar: roster.avatar,
            starters: roster.starters.clone(),
            teams: self.first_teams(),
            team_prizes: self.settings.teams && self.has_started(),
            team_table: (self.team_tables.overall.iter().filter(|_| self.settings.teams))
                .map(|it| RecordedTeam {
                    team: place_of(&teams, it.team),
                    name: self.team_name(it.team),
                    total_points: it.total,
                })
                .collect(),
            corrections: self
                .ledger
                .entries
                .iter()
                .filter_map(|it| self.recorded_correction(it, &teams, is_listed))
                .collect(),
            tie_order: roster.ties.clone(),
            given_rolls: self.setup.given_rolls.clone(),
            table: roster.standings.iter().map(|&standing| self.finisher(standing)).collect(),
            departed: gone.iter().copied().map(departed).collect(),
            questions: self.reveals.iter().enumerate().filter(is_scored).map(question).collect(),
        })
    }

    /// As they were before the host moved anyone.
    fn first_teams(&self) -> Vec<Vec<UserId>> {
        let mut teams = self.teams.clone();
        for entry in self.ledger.entries.iter().rev() {
            if let Amendment::Move { user, from, .. } = entry.amendment {
                teams.seat(user, from);
            }
        }
        let members =
            teams.list.into_values().filter(|_| self.has_teams()).map(|team| team.members);
        members
            .map(|it| it.into_iter().filter(|id| self.roster.people.contains_key(id)).collect())
            .collect()
    }

    /// `None` if it is about someone who left without playing a question.
    fn recorded_correction(
        &self,
        entry: &Entry,
        teams: &[TeamId],
        is_listed: impl Fn(UserId) -> bool,
    ) -> Option<RecordedCorrection> {
        let question = self.setup.quiz.scored_before(entry.amendment.index().unwrap_or(0));
        let judged =
            |verdict| entry.verdicts.iter().filter(|it| *it.1 == verdict).map(|it| *it.0).collect();
        let amended = match &entry.amendment {
            &Amendment::Void { on, .. } => Amended::Void { question, on },
            Amendment::Rekey { .. } => {
                Amended::Rekey { question, right: judged(true), wrong: judged(false) }
            }
            Amendment::Accept { .. } => {
                Amended::Accept { question, right: judged(true), wrong: judged(false) }
            }
            Amendment::Adjust { user, .. } | Amendment::Move { user, .. } if !is_listed(*user) => {
                return None;
            }
            Amendment::Adjust { user, points, reason } => {
                Amended::Adjust { player: *user, points: *points, reason: reason.clone() }
            }
            &Amendment::Move { user, to, .. } => {
                Amended::Move { player: user, team: place_of(teams, to) }
            }
        };
        Some(RecordedCorrection { after: entry.after, after_skills: entry.after_skills, amended })
    }

    fn revealed_seed(&self, user: UserId) -> Result<&Seed, Refusal> {
        self.role(user)?;
        self.ending().map(|_| &self.setup.seed).ok_or(Refusal::WrongPhase)
    }

    fn finisher(&self, standing: Standing) -> Finisher {
        let row = self.table_row(standing.id(), &self.roster.players[&standing.id()]);
        Finisher {
            id: row.person.id,
            name: row.person.label(),
            element: row.person.element,
            rank: row.rank,
            total_points: row.total_points,
            correct: row.correct,
        }
    }

    fn recorded_question(&self, index: usize, reveal: &Reveal) -> RecordedQuestion {
        let everyone = self.roster.players.iter().chain(&self.roster.benched);
        let mut plays =
            Vec::from_iter(everyone.filter_map(|(&id, player)| Some((id, player.played(index)?))));
        plays.sort_by_key(|(_, played)| played.answer.as_ref().map_or(usize::MAX, |it| it.arrival));
        let mut skills = Vec::from_iter(plays.iter().filter_map(|(id, it)| Some((*id, it.skill?))));
        skills.sort_by_key(|(_, play)| play.arrival);

        let question = &self.setup.quiz.questions[index];
        let line = |&(player, played): &(UserId, &Played)| Line {
            player,
            at_ms: played.at_ms(),
            correct: (self.ledger.first_verdict(index, player))
                .unwrap_or(played.answer.as_ref().is_some_and(|answer| answer.correct)),
            stake: question.wager.then(|| played.stake.unwrap_or(0)),
            points: played.effects.sum(),
        };
        RecordedQuestion {
            base: question.points,
            time_ms: question.time_ms(),
            bonuses: question.bonuses.clone(),
            wager: question.wager,
            lucky: reveal.lucky.as_ref().map(|lucky| lucky.winner.id),
            skills: (skills.into_iter())
                .map(|(player, play)| DraftSkill { player, skill: play.skill, target: play.target })
                .collect(),
            answers: plays.iter().map(line).collect(),
        }
    }
}
