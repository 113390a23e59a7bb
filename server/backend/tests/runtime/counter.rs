//! The smallest game that uses all of the runtime: a sum, with an alarm that doubles it.

use serde::{Deserialize, Serialize};
use stihia_backend::rooms::Outlet;
use stihia_backend::storage::Statement;
use stihia_shared::Millis;
use stihia_shared::game::{Change, Game};
use stihia_shared::refusal::Refusal;
use tokio::sync::mpsc;

/// A sum that is a multiple of this is snapshotted.
pub const ROUND: i64 = 1_000;

/// At this sum the game keeps giving itself a command that it then refuses.
pub const JINXED: i64 = 666;

#[derive(Clone, Serialize, Deserialize)]
pub struct Counter {
    pub sum: i64,
    alarm: Option<Millis>,
}

#[derive(Serialize, Deserialize)]
pub enum Command {
    Add(i64),
    SetAlarm { after: Millis },
}

impl Game for Counter {
    const KIND: &'static str = "counter";

    type Setup = i64;
    type Command = Command;
    /// The new sum.
    type Output = i64;
    type Snapshot = Self;

    fn new(sum: i64) -> Self {
        Self { sum, alarm: None }
    }

    fn apply(
        &mut self,
        command: &Command,
        now: Millis,
        outputs: &mut Vec<i64>,
    ) -> Result<Change, Refusal> {
        match command {
            Command::Add(0) => return Ok(Change::None),
            Command::Add(..0) => return Err(Refusal::WrongPhase),
            Command::Add(amount) => {
                self.sum += amount;
                outputs.push(self.sum);
            }
            Command::SetAlarm { after } => self.alarm = Some(now + after),
        }
        Ok(Change::Made)
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.alarm
    }

    fn expire(&mut self, _: Millis, outputs: &mut Vec<i64>) {
        (self.sum, self.alarm) = (self.sum * 2, None);
        outputs.push(self.sum);
    }

    fn next_own_move(&self) -> Option<(Millis, Command)> {
        (self.sum == JINXED).then_some((0, Command::Add(-1)))
    }

    fn snapshot(&self) -> Option<Self> {
        (self.sum % ROUND == 0).then(|| self.clone())
    }

    fn restore(snapshot: Self) -> Self {
        snapshot
    }
}

/// Writes each sum to the table `sums`, and tells it to the test.
pub struct Tap(pub mpsc::UnboundedSender<i64>);

impl Outlet<Counter> for Tap {
    fn record(&self, _: &str, _: &Counter, sum: &i64, _: Millis) -> Vec<Statement> {
        vec![Statement::new("INSERT INTO sums VALUES ($1)").number(*sum)]
    }

    async fn publish(&self, _: &str, _: &Counter, sum: i64, _: i64) {
        let _test_is_over = self.0.send(sum);
    }
}
