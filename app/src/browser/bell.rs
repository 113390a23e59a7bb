//! Wakes a task. Rings that come while it is busy are heard once, afterwards.

use futures::channel::mpsc;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Bell(StoredValue<mpsc::Sender<()>>);

impl Bell {
    pub fn new() -> (Self, mpsc::Receiver<()>) {
        let (sender, rings) = mpsc::channel(0);
        (Self(StoredValue::new(sender)), rings)
    }

    pub fn ring(self) {
        self.0.try_update_value(|sender| sender.try_send(()));
    }
}
