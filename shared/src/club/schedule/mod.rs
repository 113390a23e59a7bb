//! A club's nights to come, as a pure state machine: who is going, and every timer.

mod command;
mod night;

pub use command::{Booking, Command, News, Output};
pub use night::{BookedQuiz, DOORS_MS, Night, Reminder};
use serde::{Deserialize, Serialize};

use self::night::Step;
use super::ClubError;
use super::dates::Weekly;
use crate::Millis;
use crate::account::{ERASED_NAME, UserId};
use crate::calendar::HOUR_MS;
use crate::chance::Seed;
use crate::game::{Change, Game};
use crate::refusal::Refusal;

pub const MAX_NIGHTS_AHEAD: usize = 30;
/// A weekly night stops after so many weeks in a row with no quiz.
pub const MAX_EMPTY_WEEKS: u8 = 4;
/// Edits come out of the group's 20 messages a minute.
const REFRESH_GAP_MS: Millis = 10_000;
/// The host is asked for next week's quiz at the end of tonight's, or failing that, this late.
const ASK_AFTER_MS: Millis = 3 * HOUR_MS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    pub club: String,
    pub name: String,
    pub zone: String,
    seed: Seed,
    /// The earliest first.
    nights: Vec<Night>,
}

impl Schedule {
    pub fn empty(club: String, name: String, zone: String, seed: Seed) -> Self {
        Self { club, name, zone, seed, nights: Vec::new() }
    }

    pub fn nights(&self) -> &[Night] {
        &self.nights
    }

    pub fn night(&self, game: &str) -> Result<&Night, ClubError> {
        Ok(&self.nights[self.place_of(game)?])
    }

    /// The secret in the address of a night's calendar file.
    pub fn calendar_key(&self, night: &Night) -> String {
        self.seed.secret(&format!("calendar {} ", night.game))
    }

    /// The night with no quiz that a booking at this time would fill, if it can be made at all.
    pub fn vacancy_at(&self, starts_at: Millis) -> Result<Option<&Night>, ClubError> {
        match self.nights.iter().find(|it| it.starts_at == starts_at) {
            Some(night) if night.quiz.is_some() => Err(ClubError::TimeTaken),
            None if self.nights.len() >= MAX_NIGHTS_AHEAD => {
                Err(ClubError::TooManyNights { max: MAX_NIGHTS_AHEAD })
            }
            vacancy => Ok(vacancy),
        }
    }

    pub fn check_move(&self, game: &str, starts_at: Millis) -> Result<(), ClubError> {
        let is_taken = self.nights.iter().any(|it| it.starts_at == starts_at && it.game != game);
        if is_taken { Err(ClubError::TimeTaken) } else { Ok(()) }
    }

    fn place_of(&self, game: &str) -> Result<usize, ClubError> {
        self.nights.iter().position(|it| it.game == game).ok_or(ClubError::NoSuchNight)
    }

    fn tell(&mut self, place: usize, news: News, now: Millis, outputs: &mut Vec<Output>) -> Change {
        let night = &mut self.nights[place];
        if matches!(news, News::Booked | News::Changed | News::Moved) {
            night.shown_at = now;
            night.steps.retain(|it| it.1 != Step::Refresh);
        }
        outputs.push(Output { night: night.clone(), news });
        Change::Made
    }

    fn book(
        &mut self,
        booking: &Booking,
        now: Millis,
        outputs: &mut Vec<Output>,
    ) -> Result<Change, ClubError> {
        let Booking { game, starts_at, .. } = booking;
        self.vacancy_at(*starts_at)?;
        match self.nights.iter_mut().find(|it| it.starts_at == *starts_at) {
            Some(vacancy) => vacancy.game.clone_from(game),
            None => self.nights.push(Night::new(game.clone(), *starts_at)),
        }
        let place = self.place_of(game)?;
        let night = &mut self.nights[place];
        (night.quiz, night.host) = (Some(booking.quiz.clone()), Some(booking.host));
        (night.venue, night.empty_weeks) = (booking.venue, 0);
        night.weekly =
            night.weekly.or(booking.is_weekly.then(|| Weekly::new(&self.zone, *starts_at)));
        night.plan(now);
        Ok(self.tell(place, News::Booked, now, outputs))
    }

    fn set_going(&mut self, place: usize, user: UserId, on: bool, now: Millis) -> bool {
        let night = &mut self.nights[place];
        let has_changed = if on { night.going.insert(user) } else { night.going.remove(&user) };
        if has_changed && night.steps.iter().all(|it| it.1 != Step::Refresh) {
            night.add_step(now.max(night.shown_at + REFRESH_GAP_MS), Step::Refresh);
        }
        has_changed
    }

    /// Adds next week's night, unless there is one or should be none.
    fn roll_over(&mut self, place: usize, now: Millis, ask_at: Millis, outputs: &mut Vec<Output>) {
        let night = &mut self.nights[place];
        let weekly = night.weekly.filter(|_| !std::mem::replace(&mut night.has_successor, true));
        let Some(next) = weekly.and_then(|it| it.next(&self.zone, now)) else { return };
        let empty_weeks = if night.quiz.is_some() { 0 } else { night.empty_weeks + 1 };
        if empty_weeks >= MAX_EMPTY_WEEKS {
            return outputs.push(Output { night: night.clone(), news: News::Lapsed });
        }
        let mut successor = Night {
            host: night.host,
            venue: night.venue,
            weekly: Some(next),
            follows: Some(night.game.clone()),
            empty_weeks,
            ..Night::new(self.seed.secret(&format!("after {} ", night.game)), next.at)
        };
        // A host has booked that evening already, and it takes the series on.
        if let Some(booked) = self.nights.iter_mut().find(|it| it.starts_at == next.at) {
            (booked.weekly, booked.has_successor) = (Some(next), false);
            return;
        }
        successor.plan(now);
        successor.add_step(ask_at, Step::AskForQuiz);
        self.nights.push(successor);
    }

    fn begin(&mut self, place: usize, now: Millis, outputs: &mut Vec<Output>) {
        self.roll_over(place, now, now + ASK_AFTER_MS, outputs);
        self.nights.sort_by_key(|it| it.starts_at);
    }

    fn end(&mut self, place: usize, news: News, now: Millis, outputs: &mut Vec<Output>) -> Change {
        self.roll_over(place, now, now, outputs);
        let night = self.nights.remove(place);
        for next in self.nights.iter_mut().filter(|it| it.follows.as_ref() == Some(&night.game)) {
            let soon = |step: &&mut (Millis, Step)| {
                step.1 == Step::AskForQuiz && step.0 <= now + ASK_AFTER_MS
            };
            next.steps.iter_mut().filter(soon).for_each(|step| step.0 = now);
        }
        self.nights.sort_by_key(|it| it.starts_at);
        outputs.push(Output { night, news });
        Change::Made
    }

    fn set_weekly(
        &mut self,
        place: usize,
        on: bool,
        now: Millis,
        outputs: &mut Vec<Output>,
    ) -> Change {
        let night = &mut self.nights[place];
        if night.weekly.is_some() == on {
            return Change::None;
        }
        (night.weekly, night.has_successor) =
            (on.then(|| Weekly::new(&self.zone, night.starts_at)), false);
        let game = night.game.clone();
        self.tell(place, News::Changed, now, outputs);
        let is_of_series = |it: &Night| it.game == game || it.follows.as_ref() == Some(&game);
        self.nights.retain(|it| on || it.quiz.is_some() || !is_of_series(it));
        Change::Made
    }

    fn leave(&mut self, user: UserId, is_erased: bool, now: Millis) -> Change {
        let mut has_changed = false;
        for place in 0..self.nights.len() {
            has_changed |= self.set_going(place, user, false, now);
            let night = &mut self.nights[place];
            let was_host = night.host.take_if(|host| *host == user).is_some();
            if let Some(quiz) = night.quiz.as_mut().filter(|_| was_host && is_erased) {
                quiz.title = ERASED_NAME.into();
            }
            has_changed |= was_host;
        }
        Change::made_if(has_changed)
    }

    fn describe(
        &mut self,
        name: &str,
        zone: &str,
        now: Millis,
        outputs: &mut Vec<Output>,
    ) -> Change {
        self.name = name.into();
        if std::mem::replace(&mut self.zone, zone.into()) != zone {
            for place in 0..self.nights.len() {
                let weekly = &mut self.nights[place].weekly;
                *weekly = weekly.map(|it| Weekly::new(zone, it.at));
                self.tell(place, News::Changed, now, outputs);
            }
        }
        Change::Made
    }

    fn move_night(
        &mut self,
        place: usize,
        starts_at: Millis,
        now: Millis,
        outputs: &mut Vec<Output>,
    ) -> Result<Change, ClubError> {
        self.check_move(&self.nights[place].game, starts_at)?;
        if self.nights[place].starts_at == starts_at {
            return Ok(Change::None);
        }
        let night = &mut self.nights[place];
        (night.starts_at, night.moves) = (starts_at, night.moves + 1);
        night.plan(now);
        Ok(self.tell(place, News::Moved, now, outputs))
    }

    fn open_early(&mut self, place: usize, now: Millis, outputs: &mut Vec<Output>) -> Change {
        let night = &mut self.nights[place];
        if night.is_open || night.quiz.is_none() {
            return Change::None;
        }
        night.is_open = true;
        night.steps.retain(|it| !matches!(it.1, Step::Open | Step::Remind(_)));
        let stale_at = Step::Open.stale_at(now);
        self.tell(place, News::Opened { stale_at }, now, outputs)
    }
}

impl Game for Schedule {
    const KIND: &'static str = "schedule";
    const KEEPS_HISTORY: bool = false;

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
        let change = match command {
            Command::Describe { name, zone } => self.describe(name, zone, now, outputs),
            Command::Book(booking) => self.book(booking, now, outputs)?,
            Command::Swap { game, booking } => {
                let place = self.place_of(game)?;
                let starts_at = self.nights[place].starts_at;
                self.tell(place, News::Swapped, now, outputs);
                self.nights[place].quiz = None;
                self.book(&Booking { starts_at, ..booking.clone() }, now, outputs)?
            }
            Command::Going { game, user, on } => {
                match self.set_going(self.place_of(game)?, *user, *on, now) {
                    true => Change::Made,
                    false => Change::None,
                }
            }
            Command::Move { game, starts_at } => {
                self.move_night(self.place_of(game)?, *starts_at, now, outputs)?
            }
            Command::Open { game } => self.open_early(self.place_of(game)?, now, outputs),
            Command::Weekly { game, on } => {
                self.set_weekly(self.place_of(game)?, *on, now, outputs)
            }
            Command::End { game, was_played } => {
                let news = if *was_played { News::Over } else { News::Cancelled };
                self.place_of(game)
                    .map_or(Change::None, |place| self.end(place, news, now, outputs))
            }
            Command::Leave { user, is_erased } => self.leave(*user, *is_erased, now),
        };
        self.nights.sort_by_key(|it| it.starts_at);
        Ok(change)
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.nights.iter().filter_map(|it| Some(it.steps.first()?.0)).min()
    }

    fn expire(&mut self, now: Millis, outputs: &mut Vec<Output>) {
        let due = self.next_deadline();
        let is_due = |it: &Night| it.steps.first().map(|step| step.0) == due;
        let Some(place) = self.nights.iter().position(is_due) else { return };
        let night = &mut self.nights[place];
        let (_, step) = night.steps.remove(0);
        let stale_at = step.stale_at(night.starts_at);
        night.is_open |= step == Step::Open;
        let news = match step {
            Step::Begin => return self.begin(place, now, outputs),
            Step::Drop => {
                self.end(place, News::Over, now, outputs);
                return;
            }
            _ if now >= stale_at => return,
            Step::Refresh => News::Changed,
            // After an outage both of its asks can be overdue.
            Step::AskForQuiz if night.steps.iter().any(|it| it.1 == step && it.0 <= now) => return,
            Step::AskForQuiz => News::NeedsQuiz,
            Step::Remind(which) => News::Reminder { which, stale_at },
            Step::Open => News::Opened { stale_at },
        };
        self.tell(place, news, now, outputs);
    }

    fn snapshot(&self) -> Option<Self> {
        Some(self.clone())
    }

    fn restore(snapshot: Self) -> Self {
        snapshot
    }
}
