//! Hands signals to whoever listens on this node.

use tokio::sync::broadcast::error::RecvError;
use tokio::sync::broadcast::{self};

use super::{Signal, Statement};

const KEPT_SIGNALS: usize = 1_024;

#[derive(Clone)]
pub(super) struct Notifier(broadcast::Sender<Signal>);

impl Notifier {
    pub fn new() -> Self {
        Self(broadcast::Sender::new(KEPT_SIGNALS))
    }

    pub fn notify(&self, signal: Signal) {
        // It is no failure that nobody listens.
        let _ = self.0.send(signal);
    }

    /// A room needs no word of its own writes.
    pub fn notify_of(&self, committed: &[Statement]) {
        let signals = committed.iter().filter_map(Statement::signal);
        signals.filter(|it| !matches!(it, Signal::Room(_))).for_each(|it| self.notify(it.clone()));
    }

    pub fn listen(&self) -> Signals {
        Signals(self.0.subscribe())
    }
}

pub struct Signals(broadcast::Receiver<Signal>);

impl Signals {
    /// `None` once the database has gone.
    pub async fn next(&mut self) -> Option<Signal> {
        match self.0.recv().await {
            Ok(signal) => Some(signal),
            Err(RecvError::Lagged(_)) => Some(Signal::Missed),
            Err(RecvError::Closed) => None,
        }
    }
}
