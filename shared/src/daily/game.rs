//! One club's polls, as a pure state machine. It holds ids and no names.

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::BLITZ_QUESTIONS;
use super::blitz::Blitz;
use super::command::{Command, DailyError, Marked, Output, Placing, Tag};
use super::scores::Scores;
use crate::Millis;
use crate::account::UserId;
use crate::calendar::{DAY_MS, local, moment, monday_of, time_zone};
use crate::chat::Venue;
use crate::game::{Change, Game};
use crate::refusal::{Fault, Problem, Refusal};

/// The hosts are warned as the pool falls to each of these.
const WARN_AT: [usize; 3] = [7, 2, 0];
/// A blitz uses up ten days' questions, so members can start only one in this time.
const MEMBERS_BLITZ_GAP_MS: Millis = DAY_MS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    pub club: String,
    pub venue: Venue,
    zone: String,
    minutes: Option<i16>,
    next_at: Option<Millis>,
    /// When a question was last due.
    last_at: Option<Millis>,
    turn: u64,
    /// That turn's question has not been supplied yet.
    is_waiting: bool,
    scores: Scores,
    /// How many of [`WARN_AT`] the pool has fallen to.
    warnings: usize,
    blitz: Option<Blitz>,
    blitz_count: u64,
    members_blitz_at: Option<Millis>,
}

/// Such as `10:00`, `9.30` or «в 7 вечера», in minutes after midnight.
pub fn read_hour(typed: &str) -> Result<i16, Fault> {
    let typed = typed.trim().trim_start_matches("в ").trim_start_matches("at ");
    let without = |words: [&str; 3]| words.iter().find_map(|it| typed.strip_suffix(it));
    let afternoon = without(["вечера", "дня", "pm"]);
    let typed = afternoon.or(without(["утра", "часов", "am"])).unwrap_or(typed).trim_end();
    let (hour, minute) = typed.split_once([':', '.', '-']).unwrap_or((typed, "0"));
    let time = hour.parse::<u8>().ok().zip(minute.parse::<u8>().ok());
    let time = time.map(|(hour, minute)| {
        (if afternoon.is_some() && hour < 12 { hour + 12 } else { hour }, minute)
    });
    let minutes = time.filter(|&(hour, minute)| hour < 24 && minute < 60);
    let problem = Problem::Unfit {
        ru: "нужно время суток, например 10:00",
        en: "give a time of day, such as 10:00",
    };
    minutes
        .map(|(hour, minute)| i16::from(hour) * 60 + i16::from(minute))
        .ok_or(Fault::new("hour", problem))
}

pub fn written_hour(minutes: i16) -> String {
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}

impl Daily {
    /// With the daily question off.
    pub fn off(club: String, zone: String, venue: Venue) -> Self {
        Self {
            club,
            venue,
            zone,
            minutes: None,
            next_at: None,
            last_at: None,
            turn: 0,
            is_waiting: false,
            scores: Scores::default(),
            warnings: 0,
            blitz: None,
            blitz_count: 0,
            members_blitz_at: None,
        }
    }

    pub fn hour(&self) -> Option<i16> {
        self.minutes
    }

    pub fn streak(&self, user: UserId) -> u32 {
        self.scores.streak(user)
    }

    pub fn week(&self) -> Vec<Placing> {
        self.scores.week()
    }

    pub fn check_blitz(&self, by_host: bool, now: Millis) -> Result<(), DailyError> {
        let left = self.members_blitz_at.map_or(0, |at| at + MEMBERS_BLITZ_GAP_MS - now);
        match self.blitz {
            Some(_) => Err(DailyError::BlitzIsOn),
            None if left > 0 && !by_host => Err(DailyError::TooSoon { left }),
            None => Ok(()),
        }
    }

    fn day_of(&self, at: Millis) -> Date {
        local(&time_zone(&self.zone), at).date()
    }

    /// A day that has had its question gets no second one, whatever the hour becomes.
    fn plan(&mut self, now: Millis) {
        let (zone, done) = (time_zone(&self.zone), self.last_at.map(|at| self.day_of(at)));
        let days = self.day_of(now).series(1.day()).filter(|&day| Some(day) > done);
        self.next_at = self.minutes.and_then(|minutes| {
            days.map_while(|day| moment(&zone, day, minutes)).find(|&at| at > now)
        });
    }

    fn warn(&mut self, left: usize, outputs: &mut Vec<Output>) {
        let warnings = WARN_AT.iter().filter(|&&mark| left <= mark).count();
        if warnings > std::mem::replace(&mut self.warnings, warnings) {
            outputs.push(Output::RunningOut { left });
        }
    }

    fn ask(&mut self, question: Option<&Marked>, left: usize, outputs: &mut Vec<Output>) {
        self.is_waiting = false;
        if let Some(question) = question.cloned() {
            self.scores.ask(self.turn, question.1.correct.clone());
            let (tag, venue) = (Tag::Daily { turn: self.turn }, self.venue);
            outputs.push(Output::Poll { tag, question, venue, open_s: DAY_MS / 1_000 });
        }
        self.warn(left, outputs);
    }

    /// After an outage today's question comes late, and those of the days before do not come.
    fn reach_hour(&mut self, now: Millis, outputs: &mut Vec<Output>) {
        let today = self.day_of(now);
        let todays =
            self.minutes.and_then(|minutes| moment(&time_zone(&self.zone), today, minutes));
        if todays.is_some_and(|at| at <= now) {
            if self.last_at.is_some_and(|at| monday_of(self.day_of(at)) < monday_of(today)) {
                let (table, asked) = (self.scores.week(), self.scores.asked_this_week);
                outputs.extend((!table.is_empty()).then_some(Output::Week { table, asked }));
                self.scores.begin_week();
            }
            (self.last_at, self.turn, self.is_waiting) = (Some(now), self.turn + 1, true);
            outputs.push(Output::Due { turn: self.turn });
        }
        self.plan(now);
    }
}

impl Game for Daily {
    const KIND: &'static str = "daily";
    const KEEPS_HISTORY: bool = false;
    const COMMITS_PER_SNAPSHOT: i64 = 50;

    type Setup = Self;
    type Command = Command;
    type Output = Output;
    type Snapshot = Self;

    fn new(setup: Self) -> Self {
        setup
    }

    fn apply(
        &mut self,
        command: &Command,
        now: Millis,
        outputs: &mut Vec<Output>,
    ) -> Result<Change, Refusal> {
        match *command {
            Command::Follow { ref zone, venue } if (zone, venue) == (&self.zone, self.venue) => {
                return Ok(Change::None);
            }
            Command::Follow { ref zone, venue } => {
                (self.zone, self.venue) = (zone.clone(), venue);
                self.plan(now);
            }
            Command::Hour { minutes } if minutes == self.minutes => return Ok(Change::None),
            Command::Hour { minutes } => {
                (self.minutes, self.is_waiting) = (minutes, self.is_waiting && minutes.is_some());
                self.plan(now);
            }
            Command::Ask { turn, .. } if turn != self.turn || !self.is_waiting => {
                return Ok(Change::None);
            }
            Command::Ask { ref question, left, .. } => self.ask(question.as_ref(), left, outputs),
            Command::Sent { tag: Tag::Daily { turn }, is_delivered } => {
                return Ok(Change::made_if(is_delivered && self.scores.note_delivered(turn)));
            }
            Command::Sent { tag, is_delivered } => {
                return Ok(Change::made_if(
                    self.blitz.as_mut().is_some_and(|it| it.note_sent(tag, is_delivered, now)),
                ));
            }
            Command::Vote { tag, user, ref options, after_ms } => {
                let mut options = options.clone();
                options.sort_unstable();
                return Ok(Change::made_if(match tag {
                    Tag::Daily { turn } => self.scores.vote(turn, user, &options),
                    Tag::Blitz { .. } => {
                        self.blitz.as_mut().is_some_and(|it| it.vote(tag, user, &options, after_ms))
                    }
                }));
            }
            Command::StartBlitz { ref questions, venue, by_host, left } => {
                self.check_blitz(by_host, now)?;
                if questions.len() < BLITZ_QUESTIONS {
                    return Err(DailyError::TooFewQuestions { left: questions.len() }.into());
                }
                self.blitz_count += 1;
                self.members_blitz_at = if by_host { self.members_blitz_at } else { Some(now) };
                self.blitz =
                    Some(Blitz::start(self.blitz_count, venue, questions.clone(), now, outputs));
                if let Some(left) = left {
                    self.warn(left, outputs);
                }
            }
            Command::StopBlitz => {
                outputs.push(self.blitz.take().ok_or(DailyError::NoBlitz)?.result())
            }
            Command::Forget { user } => {
                let was_in_blitz = self.blitz.as_mut().is_some_and(|it| it.forget(user));
                return Ok(Change::made_if(self.scores.forget(user) || was_in_blitz));
            }
        }
        Ok(Change::Made)
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.blitz.iter().map(|it| it.due_at).chain(self.next_at).min()
    }

    fn expire(&mut self, now: Millis, outputs: &mut Vec<Output>) {
        if self.next_at == self.next_deadline() {
            return self.reach_hour(now, outputs);
        }
        let over = self.blitz.take_if(|it| !it.go_on(now, outputs));
        outputs.extend(over.map(Blitz::result));
    }

    fn snapshot(&self) -> Option<Self> {
        Some(self.clone())
    }

    fn restore(snapshot: Self) -> Self {
        snapshot
    }
}
