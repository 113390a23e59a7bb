//! What every game is to the room runtime: a state machine with deadlines and a journal.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::refusal::Refusal;

/// Whether an accepted command did anything. A harmless repeat is not journalled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Made,
    None,
}

impl Change {
    pub fn made_if(has_changed: bool) -> Self {
        if has_changed { Self::Made } else { Self::None }
    }
}

pub trait Game: Send + Sync + Sized + 'static {
    /// Names the game in storage.
    const KIND: &'static str;
    /// Otherwise a snapshot replaces the journal that led to it.
    const KEEPS_HISTORY: bool = true;
    /// A game that is large, and changes often, is stored whole only once in so many commits.
    const COMMITS_PER_SNAPSHOT: i64 = 1;

    type Setup: Serialize + DeserializeOwned + Send;
    type Command: Serialize + DeserializeOwned + Send;
    type Output: Send;
    /// Everything needed to restore the game without replaying it.
    type Snapshot: Serialize + DeserializeOwned + Send;

    fn new(setup: Self::Setup) -> Self;

    /// A refused command changes nothing and emits nothing.
    fn apply(
        &mut self,
        command: &Self::Command,
        now: Millis,
        outputs: &mut Vec<Self::Output>,
    ) -> Result<Change, Refusal>;

    fn next_deadline(&self) -> Option<Millis>;

    /// Does what the earliest deadline stands for, which must clear that deadline.
    fn expire(&mut self, now: Millis, outputs: &mut Vec<Self::Output>);

    /// The next command that the game gives itself, such as a bot's move, and when. It is
    /// journalled like anyone's, so a replay does not depend on how bots think.
    fn next_own_move(&self) -> Option<(Millis, Self::Command)> {
        None
    }

    /// When the countdown that people are playing against runs out. While there is one, it matters
    /// if the server stops serving them.
    fn countdown(&self) -> Option<Millis> {
        None
    }

    /// The command that gives back the time from `since`, in which nobody could be served.
    fn after_outage(_since: Millis) -> Option<Self::Command> {
        None
    }

    /// After this command the next snapshot cannot wait.
    fn hastens_snapshot(_command: &Self::Command) -> bool {
        false
    }

    /// A game answers if it wants to be stored whole: at its end, or always if it has none.
    fn snapshot(&self) -> Option<Self::Snapshot>;

    fn restore(snapshot: Self::Snapshot) -> Self;
}

/// One line of a journal: a command, or without one, a deadline that came due.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry<C> {
    pub at: Millis,
    pub command: Option<C>,
}

/// What has happened since the last commit.
pub struct Progress<G: Game> {
    pub entries: Vec<Entry<G::Command>>,
    pub outputs: Vec<G::Output>,
}

impl<G: Game> Default for Progress<G> {
    fn default() -> Self {
        Self { entries: Vec::new(), outputs: Vec::new() }
    }
}

/// Drives a game, live or from its journal, on a clock that never runs backwards.
pub struct Timeline<G: Game> {
    game: G,
    now: Millis,
    progress: Progress<G>,
    /// An own move achieved nothing. It is not tried again until someone else changes the game.
    stalled: bool,
}

impl<G: Game> Timeline<G> {
    pub fn new(game: G) -> Self {
        Self { game, now: Millis::MIN, progress: Progress::default(), stalled: false }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn now(&self) -> Millis {
        self.now
    }

    /// Moves the clock, and leaves the overdue deadlines for a later `advance`.
    pub fn move_clock(&mut self, now: Millis) {
        self.now = self.now.max(now);
    }

    /// Moves the clock and fires the overdue deadlines. They fire at `now`, not when they were
    /// due, so that an outage never eats the phase that follows.
    pub fn advance(&mut self, now: Millis) {
        self.move_clock(now);
        while let Some(due) = self.next_wake().filter(|&due| due <= self.now) {
            if self.game.next_deadline() == Some(due) {
                self.game.expire(self.now, &mut self.progress.outputs);
                self.progress.entries.push(Entry { at: self.now, command: None });
            } else if let Some((_, command)) = self.game.next_own_move() {
                self.stalled = true;
                let _stays_stalled = self.apply(command);
            }
        }
    }

    /// When `advance` next has something to do.
    pub fn next_wake(&self) -> Option<Millis> {
        let own_move = self.game.next_own_move().filter(|_| !self.stalled).map(|(at, _)| at);
        own_move.into_iter().chain(self.game.next_deadline()).min()
    }

    pub fn apply(&mut self, command: G::Command) -> Result<(), Refusal> {
        if self.game.apply(&command, self.now, &mut self.progress.outputs)? == Change::Made {
            self.progress.entries.push(Entry { at: self.now, command: Some(command) });
            self.stalled = false;
        }
        Ok(())
    }

    pub fn take_progress(&mut self) -> Progress<G> {
        std::mem::take(&mut self.progress)
    }

    /// Repeats a journalled entry, and returns its outputs. They are not a part of the progress.
    pub fn replay(&mut self, entry: &Entry<G::Command>) -> Result<Vec<G::Output>, Refusal> {
        let mut outputs = Vec::new();
        (self.now, self.stalled) = (entry.at, false);
        match &entry.command {
            Some(command) => _ = self.game.apply(command, entry.at, &mut outputs)?,
            None if self.game.next_deadline().is_none() => return Err(Refusal::WrongPhase),
            None => self.game.expire(entry.at, &mut outputs),
        }
        Ok(outputs)
    }
}
