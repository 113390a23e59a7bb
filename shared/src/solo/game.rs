//! Everyone's attempts at one quiz, as a pure state machine. It holds ids and no names.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::attempt::{Answer, Attempt, Given, Tally};
use super::{Setup, SoloError};
use crate::Millis;
use crate::account::UserId;
use crate::game::{Change, Game};
use crate::input::{check_choice, check_text};
use crate::quiz::MAX_PLAYERS;
use crate::quiz::content::{MAX_TYPED_CHARS, OPTION_COUNT, Question};
use crate::refusal::{Fault, Refusal};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Opens the player's next question, unless one is open or none is left.
    Next {
        user: UserId,
    },
    Answer {
        user: UserId,
        index: usize,
        given: Given,
    },
    /// The host closes it ahead of its time.
    Close {
        user: UserId,
    },
    /// The server could take no moves from then until now.
    Outage {
        since: Millis,
    },
    /// They have deleted their account.
    Forget {
        user: UserId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    Began(UserId),
    Finished(UserId),
    Closed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solo {
    pub(super) setup: Setup,
    pub(super) attempts: BTreeMap<UserId, Attempt>,
    /// Those who have finished, the best first.
    pub(super) table: Vec<(Tally, UserId)>,
    deadlines: BTreeSet<(Millis, UserId)>,
    pub(super) is_closed: bool,
}

impl Given {
    fn check(&self) -> Result<(), Fault> {
        match self {
            Self::Options(options) => check_choice("options", options, *OPTION_COUNT.end()),
            Self::Text { text, .. } => check_text("text", text, MAX_TYPED_CHARS),
            Self::Point(point) => point.check("point"),
        }
    }
}

impl Solo {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn has_attempt(&self, user: UserId) -> bool {
        self.attempts.contains_key(&user)
    }

    /// Whether someone with no attempt could begin one.
    pub(super) fn check_entry(&self, user: UserId) -> Result<(), Refusal> {
        match () {
            () if self.is_closed => Err(SoloError::Closed.into()),
            () if user == self.setup.host && !self.setup.practice => {
                Err(SoloError::KnowsKeys.into())
            }
            () if self.setup.was_there(user) => Err(SoloError::WasThere.into()),
            () if self.attempts.len() >= MAX_PLAYERS => Err(Refusal::GameFull { max: MAX_PLAYERS }),
            () => Ok(()),
        }
    }

    pub(super) fn is_finished(&self, attempt: &Attempt) -> bool {
        self.is_closed || attempt.answers.len() == self.setup.quiz.questions.len()
    }

    /// The question that the player may answer now, with its deadline.
    pub fn open_question(
        &self,
        user: UserId,
        index: usize,
    ) -> Result<(&Question, Millis), Refusal> {
        let attempt = self.attempts.get(&user).ok_or(Refusal::WrongPhase)?;
        match (attempt.answers.get(index), attempt.deadline) {
            (Some(Some(_)), _) => Err(Refusal::AlreadyAnswered),
            (Some(None), _) => Err(Refusal::QuestionClosed),
            (None, Some(deadline)) if index == attempt.answers.len() => {
                Ok((&self.setup.quiz.questions[index], deadline))
            }
            (None, _) => Err(Refusal::WrongPhase),
        }
    }

    fn next(
        &mut self,
        user: UserId,
        now: Millis,
        outputs: &mut Vec<Output>,
    ) -> Result<Change, Refusal> {
        match self.attempts.get(&user) {
            Some(attempt) if attempt.deadline.is_some() || self.is_finished(attempt) => {
                return Ok(Change::None);
            }
            Some(_) => {}
            None => self.check_entry(user).map(|()| outputs.push(Output::Began(user)))?,
        }
        let attempt = self.attempts.entry(user).or_default();
        let deadline = now + self.setup.quiz.questions[attempt.answers.len()].time_ms();
        attempt.deadline = Some(deadline);
        self.deadlines.insert((deadline, user));
        Ok(Change::Made)
    }

    fn answer(
        &mut self,
        user: UserId,
        index: usize,
        given: &Given,
        now: Millis,
    ) -> Result<Answer, Refusal> {
        given.check()?;
        let (question, deadline) = self.open_question(user, index)?;
        let (correct, at_ms) =
            (self.setup.judge(index, given)?, (now + question.time_ms() - deadline).max(0));
        let points = if correct { self.setup.effects(index, at_ms).sum() } else { 0 };
        Ok(Answer { given: given.clone(), at_ms, correct, points })
    }

    fn end_question(&mut self, user: UserId, answer: Option<Answer>, outputs: &mut Vec<Output>) {
        let Some(attempt) = self.attempts.get_mut(&user) else { return };
        let Some(deadline) = attempt.deadline.take() else { return };
        self.deadlines.remove(&(deadline, user));
        attempt.answers.push(answer);
        if attempt.answers.len() == self.setup.quiz.questions.len() {
            let row = (attempt.tally(), user);
            self.table.insert(self.table.partition_point(|it| *it < row), row);
            outputs.push(Output::Finished(user));
        }
    }

    /// Whoever is halfway is placed with what they have, so that no answer is lost.
    fn close(&mut self, now: Millis, outputs: &mut Vec<Output>) -> Change {
        if std::mem::replace(&mut self.is_closed, true) {
            return Change::None;
        }
        for (_, user) in self.deadlines.clone() {
            self.end_question(user, None, outputs);
        }
        self.table = self.attempts.iter().map(|(&user, it)| (it.tally(), user)).collect();
        self.table.sort_unstable();
        self.setup.closes_at = self.setup.closes_at.min(now);
        outputs.push(Output::Closed);
        Change::Made
    }

    fn give_time_back(&mut self, since: Millis, now: Millis) -> Change {
        for (deadline, user) in std::mem::take(&mut self.deadlines) {
            let deadline = deadline + now - since.min(deadline);
            self.deadlines.insert((deadline, user));
            self.attempts.entry(user).or_default().deadline = Some(deadline);
        }
        Change::made_if(!self.deadlines.is_empty())
    }
}

impl Game for Solo {
    const KIND: &'static str = "solo";
    const KEEPS_HISTORY: bool = false;
    const COMMITS_PER_SNAPSHOT: i64 = 500;

    type Setup = Setup;
    type Command = Command;
    type Output = Output;
    type Snapshot = Self;

    fn new(setup: Setup) -> Self {
        let (attempts, table, deadlines) = Default::default();
        Self { setup, attempts, table, deadlines, is_closed: false }
    }

    fn apply(
        &mut self,
        command: &Command,
        now: Millis,
        outputs: &mut Vec<Output>,
    ) -> Result<Change, Refusal> {
        match *command {
            Command::Next { user } => self.next(user, now, outputs),
            Command::Answer { user, index, ref given } => {
                let answer = self.answer(user, index, given, now)?;
                self.end_question(user, Some(answer), outputs);
                Ok(Change::Made)
            }
            Command::Close { user } if user == self.setup.host => Ok(self.close(now, outputs)),
            Command::Close { .. } => Err(Refusal::HostOnly),
            Command::Outage { since } => Ok(self.give_time_back(since, now)),
            Command::Forget { user } if user == self.setup.author => {
                self.close(now, outputs);
                self.setup.erase(user);
                Ok(Change::Made)
            }
            Command::Forget { .. } => Ok(Change::None),
        }
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.countdown().into_iter().chain((!self.is_closed).then_some(self.setup.closes_at)).min()
    }

    fn expire(&mut self, now: Millis, outputs: &mut Vec<Output>) {
        match self.deadlines.first() {
            Some(&(deadline, user)) if deadline < self.setup.closes_at => {
                self.end_question(user, None, outputs)
            }
            _ => _ = self.close(now, outputs),
        }
    }

    fn countdown(&self) -> Option<Millis> {
        self.deadlines.first().map(|it| it.0)
    }

    fn after_outage(since: Millis) -> Option<Command> {
        Some(Command::Outage { since })
    }

    fn hastens_snapshot(command: &Command) -> bool {
        matches!(command, Command::Forget { .. })
    }

    fn snapshot(&self) -> Option<Self> {
        Some(self.clone())
    }

    fn restore(snapshot: Self) -> Self {
        snapshot
    }
}
