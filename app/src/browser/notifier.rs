//! Wakes a task. Notifications that come while it is busy wake it once more, afterwards.

use futures::channel::mpsc;
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Notifier(StoredValue<mpsc::Sender<()>>);

impl Notifier {
    pub fn new() -> (Self, mpsc::Receiver<()>) {
        let (sender, wakes) = mpsc::channel(0);
        (Self(StoredValue::new(sender)), wakes)
    }

    /// Its component has not gone.
    pub fn is_alive(self) -> bool {
        !self.0.is_disposed()
    }

    pub fn notify(self) {
        self.0.try_update_value(|sender| sender.try_send(()));
    }
}
