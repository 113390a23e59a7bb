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

use self::ending::PaidWin;
use self::round::Round;
use self::shop::Purchase;
pub use self::shop::ShopOffers;
use self::turns::Turn;
pub use self::views::{Status, Stoppable};
use self::vote::Vote;
use self::wallets::Player;
use super::rules::{self, Rules};
use super::schedule::Clock;
use super::{Command, Draft, Output, PixelError};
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

/// The Unix time of a change, and its outputs so far.
struct Context {
    now: Millis,
    outputs: Vec<Output>,
}

impl Context {
    fn tell(&mut self, output: Output) {
        self.outputs.push(output);
    }
}

impl PixelGame {
    fn next_number(&mut self) -> i64 {
        self.numbered += 1;
        self.numbered
    }

    /// May stop halfway, so it runs on a copy.
    fn obey(&mut self, command: Command, cx: &mut Context) -> Result<(), PixelError> {
        self.clock.run_to(cx.now);
        match command {
            Command::Set(setting) => self.set(setting, cx),
            Command::ClueEnded { purchase, delivered } => self.settle_clue(purchase, delivered, cx),
            _ if !self.on => Err(PixelError::Off),
            Command::Supply { by, shots, text } => self.supply(by, shots, text.as_deref(), cx),
            Command::Borrow { by, puzzle } => self.borrow(by, puzzle, cx),
            Command::Retitle { by, round } => self.retitle(by, round, cx),
            Command::Discard { by, round } => self.discard(by, round, cx),
            Command::Launch { by, round } => self.launch(by, round, cx),
            Command::Guess { by, text, fits, sent_at, cue } => {
                self.guess(by, &text, fits, sent_at, cue, cx)
            }
            Command::Correct { by, round, winner } => self.correct(by, round, winner, cx),
            Command::Pass { by, cue } => self.pass(by.id, cue, cx),
            Command::Vote { by, round, choice } => self.vote(by, round, choice),
            Command::Stop { by, admin, round, reveal } => self.stop(by, admin, round, reveal, cx),
            Command::Bounty { by, amount, cue } => self.add_bounty(by, amount, cue, cx),
            Command::Buy { by, round, item, price } => self.buy(by, round, item, price, cx),
            Command::Skip { by, turn, to } => self.skip(by, turn, to),
            Command::Unreached { turn, username } => self.call_in_group(turn, username, cx),
            Command::OwnRound { turn, puzzle } => self.start_own_round(turn, puzzle, cx),
        }
    }
}

impl Game for PixelGame {
    const KIND: &'static str = "pixel";
    const KEEPS_HISTORY: bool = false;

    type Setup = Setup;
    type Command = Command;
    type Output = Output;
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
        outputs: &mut Vec<Output>,
    ) -> Result<Change, Refusal> {
        let (mut next, mut cx) = (self.clone(), Context { now, outputs: Vec::new() });
        next.obey(command.clone(), &mut cx)?;
        *self = next;
        outputs.append(&mut cx.outputs);
        Ok(Change::Made)
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.timers().into_iter().map(|(due, _)| due).min().map(|due| self.clock.when(due))
    }

    fn expire(&mut self, now: Millis, outputs: &mut Vec<Output>) {
        let mut cx = Context { now, outputs: Vec::new() };
        self.clock.run_to(now);
        // After an outage it may be night. The clock has moved, so the deadline is now the morning.
        if !self.clock.schedule.is_quiet(now) {
            self.fire(&mut cx);
        }
        outputs.append(&mut cx.outputs);
    }

    fn snapshot(&self) -> Option<Self> {
        Some(self.clone())
    }

    fn restore(snapshot: Self) -> Self {
        snapshot
    }
}
