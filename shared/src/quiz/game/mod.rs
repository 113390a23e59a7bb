//! A quiz from the lobby to the podium, as a pure state machine.

mod again;
mod archive;
mod clock;
mod command;
mod demo;
mod feed;
mod flow;
mod latecomers;
mod lists;
mod membership;
mod names;
mod personal;
mod play;
mod prizes;
mod record;
mod report;
mod room_size;
mod roster;
mod round;
mod settings;
mod setup;
mod state;
mod summons;
mod teams;
mod typed;
mod upgrade;

pub use again::Company;
pub use archive::Archive;
pub use command::{Action, Command, Event};
pub use demo::Demo;
pub use feed::{Merging, SMALL_ROOM};
pub use prizes::{Finale, PODIUM, Winner};
pub use report::Summary;
pub use setup::Setup;

use self::feed::Feed;
use self::play::Given;
use self::prizes::Ending;
use self::roster::Roster;
use self::round::Round;
use super::wire::{Activation, Phase, Reveal, Settings};
use crate::Millis;
use crate::account::{Caller, UserId};
use crate::calendar::DAY_MS;
use crate::game::{Change, Game};
use crate::refusal::Refusal;

/// The limit for players, and separately for observers.
pub const MAX_PLAYERS: usize = 20_000;
pub const MAX_PRIZE_PLACES: usize = 100;
pub const MAX_EXTENDED_S: i64 = 7_200;
const DEFAULT_PRIZE_PLACES: [usize; 3] = [1, 2, 3];
/// A forgotten game is aborted, which frees its code. A week lets a host invite well ahead.
pub const ABANDONED_AFTER_MS: Millis = 7 * DAY_MS;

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
    /// The last opened question has closed. With a deadline the game moves on by itself.
    Reviewing {
        deadline: Option<Millis>,
    },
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
    settings: Settings,
    /// The host has turned `sealed` on or off, so the size of the room does not.
    sealing_chosen: bool,
    paused_at: Option<Millis>,
    next_game: Option<String>,
}

impl QuizGame {
    pub fn phase(&self) -> Phase {
        match self.stage {
            Stage::Waiting => Phase::Waiting,
            Stage::Checking { .. } => Phase::Checking,
            Stage::Starting { .. } => Phase::Start,
            Stage::Asking(_) | Stage::Reviewing { .. } => Phase::Game,
            Stage::Ended(_) => Phase::End,
        }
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
    type Snapshot = Archive;

    fn new(setup: Setup) -> Self {
        let mut game = Self {
            settings: Settings::default(),
            sealing_chosen: false,
            paused_at: None,
            next_game: None,
            stage: Stage::Waiting,
            roster: Roster::default(),
            prize_places: DEFAULT_PRIZE_PLACES.into(),
            opened: 0,
            reveals: Vec::new(),
            activations: Vec::new(),
            feed: Feed::default(),
            active_at: setup.created_at,
            setup,
        };
        game.seat_company();
        game
    }

    fn apply(
        &mut self,
        command: &Command,
        now: Millis,
        events: &mut Vec<Event>,
    ) -> Result<Change, Refusal> {
        command.action.check()?;
        let (by, turn) = (command.by, &mut Turn { now, events });
        let was_over = self.phase() == Phase::End;
        let change = match &command.action {
            Action::Join { name } => self.join(by, name, turn),
            Action::Leave => self.leave(by.id, turn),
            Action::Observe => self.observe(by, turn),
            Action::Kick { user } => self.kick(by.id, *user, turn),
            Action::Readmit { user } => self.readmit(by.id, *user, turn),
            Action::BringBack { user } => self.bring_back(by.id, *user, turn),
            Action::Element { element } => self.choose_element(by.id, *element, turn),
            Action::Prizes { places } => self.set_prize_places(by.id, places, turn),
            Action::Start => self.start(by.id, turn),
            Action::Confirm => self.confirm(by.id, command.telegram_id, turn),
            Action::Answer { index, options } => {
                self.answer(by.id, *index, Given::Options(options), turn)
            }
            Action::Skill { index, skill } => self.play_skill(by.id, *index, *skill, turn),
            Action::Close { index } => self.close(by.id, *index, turn),
            Action::Next { index } => self.next(by.id, *index, turn),
            Action::Abort => self.abort(by.id, turn),
            Action::Write { index, text, fits } => {
                self.answer(by.id, *index, Given::Text(text.trim(), *fits), turn)
            }
            Action::Accept { index, text, accepted } => {
                self.accept(by.id, *index, text, *accepted, turn)
            }
            Action::Set { setting, on } => self.set(by.id, *setting, *on, turn),
            Action::Rules { rules, large_room_rules } => {
                self.set_rules(by.id, rules, large_room_rules.as_deref(), turn)
            }
            Action::Teams { lineup } => self.set_lineup(by.id, lineup.as_deref(), turn),
            Action::Begin => self.begin(by.id, turn),
            Action::Pause => self.pause(by.id, turn),
            Action::Resume => self.resume(by.id, turn),
            Action::Extend { index, time_s } => self.extend(by.id, *index, *time_s, turn),
            Action::Rename { user, name } => self.rename(by.id, *user, name, turn),
            Action::Admit { user } => self.admit(by.id, *user, command.telegram_id, turn),
            Action::Again { game } => self.go_on_to(by.id, game, turn),
            Action::Outage { since } => Ok(self.give_time_back(*since, turn)),
            Action::Forget => Ok(self.forget(by.id, turn)),
        }?;
        // Once the game is over, this is when it ended.
        if change == Change::Made && !was_over {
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
            Stage::Ended(_) => {}
            _ if self.countdown().is_none() => self.end(Ending::ABORTED, turn),
            Stage::Checking { .. } => self.end_check_in(turn),
            Stage::Starting { .. } => self.open_question(turn),
            Stage::Asking(_) => self.close_question(turn),
            Stage::Waiting | Stage::Reviewing { .. } => self.move_on(turn),
        }
    }

    fn next_own_move(&self) -> Option<(Millis, Command)> {
        self.next_bot_move()
    }

    fn is_timed(&self) -> bool {
        self.countdown().is_some()
    }

    fn after_outage(since: Millis) -> Option<Command> {
        Some(Command::new(Caller { id: UserId::SCREEN, staff: false }, Action::Outage { since }))
    }

    fn snapshot(&self) -> Option<Archive> {
        self.to_archive()
    }

    fn restore(archive: Archive) -> Self {
        archive.into()
    }
}
