//! One group's Pixel, as a pure state machine: its settings, its wallets, the turn and the round.

mod draft;
mod ending;
mod guessing;
mod round;
mod settings;
mod shop;
mod timers;
mod turns;
mod views;
mod vote;
mod wallets;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use self::draft::Draft;
use self::ending::PaidWin;
use self::round::Round;
use self::shop::Purchase;
pub use self::shop::Shelf;
use self::turns::Turn;
pub use self::views::{Status, Stoppable};
use self::vote::Vote;
use self::wallets::Player;
use super::rules::{self, Rules};
use super::schedule::Clock;
use super::{Command, Event, Obstacle};
use crate::Millis;
use crate::account::UserId;
use crate::chance::Seed;
use crate::chat::Venue;
use crate::game::{Change, Game};
use crate::refusal::Refusal;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub seed: Seed,
    pub venue: Venue,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    #[default]
    Idle,
    Drafting(Draft),
    Playing(Round),
    Voting(Round, Vote),
}

/// It holds a name only while its owner has the turn or a part in the round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PixelGame {
    seed: Seed,
    on: bool,
    venue: Venue,
    group: String,
    rules: Rules,
    own_rounds: bool,
    clock: Clock,
    /// The last number given to a round, a turn or a purchase.
    numbered: i64,
    transfers: i64,
    turn: Turn,
    phase: Phase,
    players: BTreeMap<UserId, Player>,
    /// Those of this round, and earlier ones that are still on their way.
    purchases: Vec<Purchase>,
    /// Those of the last day.
    paid_wins: Vec<PaidWin>,
}

/// The Unix time of a change, and its events so far.
struct Moment {
    now: Millis,
    events: Vec<Event>,
}

impl Moment {
    fn tell(&mut self, event: Event) {
        self.events.push(event);
    }
}

impl PixelGame {
    fn next_number(&mut self) -> i64 {
        self.numbered += 1;
        self.numbered
    }

    /// May stop halfway, so it runs on a copy.
    fn obey(&mut self, command: Command, at: &mut Moment) -> Result<(), Obstacle> {
        self.clock.run_to(at.now);
        match command {
            Command::Set(setting) => self.set(setting, at),
            Command::ClueEnded { purchase, delivered } => self.settle_clue(purchase, delivered, at),
            _ if !self.on => Err(Obstacle::Off),
            Command::Supply { by, shots, text } => self.supply(by, shots, text.as_deref(), at),
            Command::Borrow { by, puzzle } => self.borrow(by, puzzle, at),
            Command::Retitle { by, round } => self.retitle(by, round, at),
            Command::Discard { by, round } => self.discard(by, round, at),
            Command::Launch { by, round } => self.launch(by, round, at),
            Command::Guess { by, text, fits, sent_at, cue } => {
                self.guess(by, &text, fits, sent_at, cue, at)
            }
            Command::Correct { by, round, winner } => self.correct(by, round, winner, at),
            Command::Pass { by, cue } => self.pass(by.id, cue, at),
            Command::Vote { by, round, choice } => self.vote(by, round, choice),
            Command::Stop { by, admin, round, reveal } => self.stop(by, admin, round, reveal, at),
            Command::Bounty { by, amount, cue } => self.add_bounty(by, amount, cue, at),
            Command::Buy { by, round, item, price } => self.buy(by, round, item, price, at),
            Command::Skip { by, turn, to } => self.skip(by, turn, to),
            Command::Unreached { turn, username } => self.call_in_group(turn, username, at),
            Command::OwnRound { turn, puzzle } => self.start_own_round(turn, puzzle, at),
        }
    }
}

impl Game for PixelGame {
    const KIND: &'static str = "pixel";
    const KEEPS_HISTORY: bool = false;

    type Setup = Setup;
    type Command = Command;
    type Event = Event;
    type Snapshot = Self;

    fn new(Setup { seed, venue }: Setup) -> Self {
        Self {
            seed,
            on: false,
            venue,
            group: String::new(),
            rules: rules::DEFAULT,
            own_rounds: false,
            clock: Clock::default(),
            numbered: 0,
            transfers: 0,
            turn: Turn::default(),
            phase: Phase::Idle,
            players: BTreeMap::new(),
            purchases: Vec::new(),
            paid_wins: Vec::new(),
        }
    }

    fn apply(
        &mut self,
        command: &Command,
        now: Millis,
        events: &mut Vec<Event>,
    ) -> Result<Change, Refusal> {
        let (mut next, mut moment) = (self.clone(), Moment { now, events: Vec::new() });
        next.obey(command.clone(), &mut moment).map_err(Refusal::Pixel)?;
        *self = next;
        events.append(&mut moment.events);
        Ok(Change::Made)
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.timers().into_iter().map(|(due, _)| due).min().map(|due| self.clock.when(due))
    }

    fn expire(&mut self, now: Millis, events: &mut Vec<Event>) {
        let mut moment = Moment { now, events: Vec::new() };
        self.clock.run_to(now);
        // After an outage it may be night. The clock has moved, so the deadline is now the morning.
        if !self.clock.schedule.is_quiet(now) {
            self.fire(&mut moment);
        }
        events.append(&mut moment.events);
    }

    fn snapshot(&self) -> Option<Self> {
        Some(self.clone())
    }

    fn restore(snapshot: Self) -> Self {
        snapshot
    }
}
