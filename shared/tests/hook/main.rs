//! Hook's rules, through the crate's public interface and on simulated time.

#![allow(clippy::unwrap_used)]

mod examples;
mod properties;
#[path = "../seeded/mod.rs"]
mod seeded;

use seeded::seeded;
use stihia_shared::Millis;
use stihia_shared::account::{User, UserId};
use stihia_shared::chance::Seed;
use stihia_shared::chat::{ChatId, Cue, MessageRef};
use stihia_shared::game::{Game, Timeline};
use stihia_shared::hook::{Command, HookGame, Output, Setup};

const MINUTE: Millis = 60_000;
/// From the first step to the fifth.
const ATTEMPT_MS: Millis = 3_200;

fn start(player: i64) -> Command {
    let cue = Cue { venue: ChatId(-1).into(), message: MessageRef { address: -1, id: 7 } };
    Command::Start { player: User { id: UserId(player), name: format!("P{player}") }, cue }
}

struct Group(Timeline<HookGame>);

impl Group {
    fn new(seed: u8) -> Self {
        let mut timeline = Timeline::new(HookGame::new(Setup { seed: Seed([seed; 32]) }));
        timeline.advance(0);
        Self(timeline)
    }

    fn send(&mut self, command: Command) -> Vec<Output> {
        self.0.apply(command).unwrap();
        self.0.take_progress().outputs
    }

    /// What happens in that time, and when.
    fn wait(&mut self, duration: Millis) -> Vec<(Millis, Output)> {
        let (end, mut outputs) = (self.0.now() + duration, Vec::new());
        while let Some(due) = self.0.next_wake().filter(|&due| due <= end) {
            self.0.advance(due);
            outputs.extend(self.0.take_progress().outputs.into_iter().map(|output| (due, output)));
        }
        self.0.advance(end);
        outputs
    }

    /// As the server does it: from the stored snapshot alone.
    fn restart(&mut self) {
        let (stored, now) =
            (serde_json::to_string(&self.0.game().snapshot().unwrap()).unwrap(), self.0.now());
        self.0 = Timeline::new(HookGame::restore(serde_json::from_str(&stored).unwrap()));
        self.0.advance(now);
    }
}
