//! A quiz from the lobby to the podium, as a pure state machine.

mod command;
mod demo;
mod feed;
mod flow;
mod lists;
mod membership;
mod personal;
mod play;
mod prizes;
mod record;
mod roster;
mod round;
mod state;

use serde::{Deserialize, Serialize};

pub use command::{Action, Command, Event};
pub use demo::Demo;
pub use record::Record;

use self::feed::Feed;
use self::prizes::Ending;
use self::roster::Roster;
use self::round::Round;
use super::content::Quiz;
use super::rules::Rules;
use super::wire::{Activation, Phase, Reveal};
use crate::Millis;
use crate::account::User;
use crate::chance::Seed;
use crate::game::{Change, Game};
use crate::refusal::Refusal;

/// The limit for players, and separately for observers.
pub const MAX_PLAYERS: usize = 20_000;
pub const MAX_PRIZE_PLACES: usize = 100;
const DEFAULT_PRIZE_PLACES: [usize; 3] = [1, 2, 3];
/// A forgotten game is aborted, which frees its code. A week lets a host invite well ahead.
pub const ABANDONED_AFTER_MS: Millis = 7 * 24 * 3_600_000;

/// Everything that is fixed when a game is created.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub id: String,
    pub code: String,
    pub host: User,
    pub quiz: Quiz,
    pub rules: Rules,
    pub seed: Seed,
    pub created_at: Millis,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub demo: Option<Demo>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Stage {
    Waiting,
    Checking {
        deadline: Millis,
    },
    Starting {
        deadline: Millis,
    },
    Asking(Box<Round>),
    /// The last opened question has closed, and the host has not moved on yet.
    Reviewing,
    Ended(Ending),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuizGame {
    setup: Setup,
    stage: Stage,
    roster: Roster,
    prize_places: Vec<usize>,
    /// How many questions have opened.
    opened: usize,
    /// One for each closed question.
    reveals: Vec<Reveal>,
    /// The skills played on the current question.
    activations: Vec<Activation>,
    feed: Feed,
    /// The last command, or the last change of stage.
    active_at: Millis,
}

impl QuizGame {
    pub fn phase(&self) -> Phase {
        match self.stage {
            Stage::Waiting => Phase::Waiting,
            Stage::Checking { .. } => Phase::Checking,
            Stage::Starting { .. } => Phase::Start,
            Stage::Asking(_) | Stage::Reviewing => Phase::Game,
            Stage::Ended(_) => Phase::End,
        }
    }

    /// The deadline that people see as a countdown.
    fn countdown(&self) -> Option<Millis> {
        match &self.stage {
            Stage::Checking { deadline } | Stage::Starting { deadline } => Some(*deadline),
            Stage::Asking(round) => Some(round.deadline),
            Stage::Waiting | Stage::Reviewing | Stage::Ended(_) => None,
        }
    }

    fn stage_deadline(&self) -> Option<Millis> {
        let abandoned_at = self.active_at + ABANDONED_AFTER_MS;
        self.countdown().or((self.phase() != Phase::End).then_some(abandoned_at))
    }

    fn round(&self) -> Option<&Round> {
        match &self.stage {
            Stage::Asking(round) => Some(round),
            _ => None,
        }
    }

    fn ending(&self) -> Option<&Ending> {
        match &self.stage {
            Stage::Ended(ending) => Some(ending),
            _ => None,
        }
    }

    fn aborted(&self) -> bool {
        self.ending().is_some_and(|ending| ending.aborted)
    }

    fn current_index(&self) -> Option<usize> {
        self.opened.checked_sub(1)
    }

    fn require_phase(&self, allowed: &[Phase]) -> Result<(), Refusal> {
        if allowed.contains(&self.phase()) { Ok(()) } else { Err(Refusal::WrongPhase) }
    }
}

/// The time of a change, and where its events go.
struct Turn<'a> {
    now: Millis,
    events: &'a mut Vec<Event>,
}

impl Game for QuizGame {
    const KIND: &'static str = "quiz";

    type Setup = Setup;
    type Command = Command;
    type Event = Event;
    type Snapshot = Record;

    fn new(setup: Setup) -> Self {
        Self {
            stage: Stage::Waiting,
            roster: Roster::default(),
            prize_places: DEFAULT_PRIZE_PLACES.into(),
            opened: 0,
            reveals: Vec::new(),
            activations: Vec::new(),
            feed: Feed::default(),
            active_at: setup.created_at,
            setup,
        }
    }

    fn apply(
        &mut self,
        command: &Command,
        now: Millis,
        events: &mut Vec<Event>,
    ) -> Result<Change, Refusal> {
        command.action.check()?;
        let (by, turn) = (command.by, &mut Turn { now, events });
        let change = match &command.action {
            Action::Join { name } => self.join(by.id, name, turn),
            Action::Leave => self.leave(by.id, turn),
            Action::Observe => self.observe(by, turn),
            Action::Kick { user } => self.kick(by.id, *user, turn),
            Action::Readmit { user } => self.readmit(by.id, *user, turn),
            Action::Element { element } => self.choose_element(by.id, *element, turn),
            Action::Prizes { places } => self.set_prize_places(by.id, places, turn),
            Action::Start => self.start(by.id, turn),
            Action::Confirm => self.confirm(by.id, turn),
            Action::Answer { index, options } => self.answer(by.id, *index, options, turn),
            Action::Skill { index, skill } => self.play_skill(by.id, *index, *skill, turn),
            Action::Close { index } => self.close(by.id, *index, turn),
            Action::Next { index } => self.next(by.id, *index, turn),
            Action::Abort => self.abort(by.id, turn),
        }?;
        if change == Change::Made {
            self.active_at = now;
        }
        Ok(change)
    }

    fn next_deadline(&self) -> Option<Millis> {
        [self.feed.due_at(), self.stage_deadline()].into_iter().flatten().min()
    }

    fn expire(&mut self, now: Millis, events: &mut Vec<Event>) {
        let turn = &mut Turn { now, events };
        if self.feed.due_at() == self.next_deadline() {
            return self.flush_feed(turn);
        }
        self.active_at = now;
        match self.stage {
            Stage::Checking { .. } => self.end_check_in(turn),
            Stage::Starting { .. } => self.open_question(turn),
            Stage::Asking(_) => self.close_question(turn),
            Stage::Waiting | Stage::Reviewing => self.end(Ending::ABORTED, turn),
            Stage::Ended(_) => {}
        }
    }

    fn next_own_move(&self) -> Option<(Millis, Command)> {
        self.next_bot_move()
    }

    fn snapshot(&self) -> Option<Record> {
        self.to_record()
    }

    fn restore(record: Record) -> Self {
        record.into()
    }
}
