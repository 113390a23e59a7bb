//! A finished game, summed up for its host and for each player's past.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::QuizGame;
use super::roster::Player;
use crate::Millis;
use crate::account::{Caller, UserId};
use crate::quiz::content::{Kind, Programme};
use crate::quiz::wire::{Departure, MyScore, Progress, QuestionReport, Report, Reveal, TableRow};
use crate::quiz::{Points, QuizError};
use crate::refusal::Refusal;

const HARDEST: usize = 3;
/// As many lines as a chart can keep apart.
const CHARTED_PLAYERS: usize = 6;

/// What a list of past games needs, so that it loads none of them.
pub struct Summary {
    pub host: UserId,
    pub title: String,
    pub ended_at: Millis,
    pub aborted: bool,
    /// Each with whether they answered anything.
    pub standings: Vec<(TableRow, bool)>,
}

impl QuizGame {
    /// `None` while the game runs, and for a demo.
    pub fn summary_of_end(&self) -> Option<Summary> {
        let ending = self.ending().filter(|_| self.setup.demo.is_none())?;
        Some(Summary {
            host: self.setup.host.id,
            title: self.setup.quiz.title.clone(),
            ended_at: self.clock.active_at,
            aborted: ending.aborted,
            standings: (self.roster.players.iter())
                .map(|(&id, it)| (self.table_row(id, it), it.has_answered()))
                .collect(),
        })
    }

    /// `None` as for [`Self::summary_of_end`].
    pub fn title_of_ended(&self) -> Option<&str> {
        self.ending().filter(|_| self.setup.demo.is_none()).map(|_| &*self.setup.quiz.title)
    }

    pub fn report(&self, by: Caller) -> Result<Report, Refusal> {
        self.require_report(by)?;
        let items = &self.setup.quiz.questions;
        let closed = self.reveals.iter().enumerate().filter(|it| !items[it.0].kind().is_card());
        let questions: Vec<_> = closed.map(|(index, it)| self.question_report(index, it)).collect();
        let scored = questions.iter().filter(|it| it.number.is_some() && !it.void);
        let mut hardest: Vec<_> = scored.map(|it| (it.stats.right_percent(), it.index)).collect();
        hardest.retain(|&(percent, _)| percent < 100);
        hardest.sort_unstable();
        let progress = |id: UserId| Progress {
            person: self.roster.person(id).clone(),
            totals: self.running_totals(id, &self.roster.players[&id]),
        };
        let leaders = self.roster.standings.iter().take(CHARTED_PLAYERS);
        Ok(Report {
            title: self.setup.quiz.title.clone(),
            ended_at: self.clock.active_at,
            aborted: self.aborted(),
            player_count: self.roster.players.len(),
            hardest: hardest.into_iter().take(HARDEST).map(|(_, index)| index).collect(),
            leaders: leaders.map(|standing| progress(standing.id())).collect(),
            questions,
            rounds: self
                .played_rounds()
                .into_iter()
                .map(|it| self.round_leaders(it, by.id))
                .collect(),
            departed: self.departures(),
            teams: self.team_reports(),
            corrections: self.corrections(by.id)?.corrections,
            telegram_ids: BTreeMap::new(),
            congratulations: Vec::new(),
        })
    }

    pub fn player_score(&self, by: Caller, user: UserId) -> Result<MyScore, Refusal> {
        self.require_report(by)?;
        let player = self.roster.players.get(&user).or(self.roster.benched.get(&user));
        Ok(self.score_of(user, player.ok_or(Refusal::NoSuchMember)?))
    }

    fn departures(&self) -> Vec<Departure> {
        let mut departed = Vec::from_iter(self.roster.departed().map(|(id, player)| Departure {
            person: self.roster.person(id).clone(),
            total_points: player.total,
            correct: player.correct_count(),
            played: player.history.len(),
            kicked: self.roster.is_kicked(id),
        }));
        departed.sort_by_key(|it| Reverse(it.total_points));
        departed
    }

    /// Everyone whom the report names.
    pub fn reported_people(&self) -> Vec<UserId> {
        let departed = self.roster.departed().map(|(id, _)| id);
        self.roster.players.keys().copied().chain(departed).collect()
    }

    pub fn require_report(&self, by: Caller) -> Result<(), Refusal> {
        if !self.role(by.id)?.sees_answers(by.staff) {
            return Err(Refusal::WatchersOnly);
        }
        if self.roster.cohosts.contains(&by.id) && !by.staff {
            return Err(QuizError::OwnerOnly.into());
        }
        self.ending().map(drop).ok_or(Refusal::WrongPhase)
    }

    pub(super) fn question_report(&self, index: usize, reveal: &Reveal) -> QuestionReport {
        let question = &self.setup.quiz.questions[index];
        let mut times: Vec<Millis> = self.answers_to(index).map(|answer| answer.at_ms).collect();
        times.sort_unstable();
        let middle =
            times.get(times.len() / 2).map(|upper| (times[(times.len() - 1) / 2] + upper) / 2);
        QuestionReport {
            index,
            number: self.setup.quiz.number_of(index),
            round: self.setup.quiz.round_of(index).map(|(round, _)| round),
            kind: question.kind(),
            text: question.text.clone(),
            options: question.option_labels(),
            correct: reveal.correct.clone(),
            votes: reveal.votes.clone(),
            answers: reveal.answers.clone(),
            typed: self.typed_answers(index),
            stats: reveal.stats,
            median_ms: middle,
            fastest_ms: times.first().copied(),
            key: question.kind().list(&self.key_texts(index)),
            matches: question.body.matches().into(),
            picture: question.picture.clone().filter(|_| question.kind() == Kind::Pin),
            target: reveal.target,
            pins: reveal.pins.clone(),
            words: reveal.words.clone(),
            wager: question.wager,
            void: reveal.void,
        }
    }

    /// An adjustment shows with the question before it.
    fn running_totals(&self, id: UserId, player: &Player) -> Vec<Points> {
        let is_scored = |it: &usize| self.setup.quiz.questions[*it].kind().is_scored();
        let points = (0..self.reveals.len()).filter(is_scored).zip(1..).map(|(index, closed)| {
            let own = self
                .ledger
                .adjustments()
                .filter(|&(after, user, _)| (after.max(1), user) == (closed, id));
            player.played(index).map_or(0, |it| it.effects.sum())
                + own.map(|it| it.2).sum::<Points>()
        });
        let add = |total: &mut Points, points| {
            *total += points;
            Some(*total)
        };
        points.scan(0, add).collect()
    }
}
