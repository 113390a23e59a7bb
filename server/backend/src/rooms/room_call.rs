//! One call, on its way through a room.

use stihia_shared::game::{Game, Timeline};
use stihia_shared::refusal::Refusal;
use tokio::sync::oneshot;

use crate::clock::Stamp;
use crate::storage::Statement;

/// Delivers a result if told that it is durable, and a refusal otherwise.
pub(super) type Reply = Box<dyn FnOnce(bool) + Send>;
type Work<G> =
    Box<dyn FnOnce(Result<&mut Timeline<G>, Refusal>, &mut Vec<Statement>) -> Reply + Send>;

pub(super) struct RoomCall<G: Game> {
    pub received_at: Stamp,
    pub work: Work<G>,
}

impl<G: Game> RoomCall<G> {
    pub fn new<T: Send + 'static>(
        received_at: Stamp,
        work: impl FnOnce(&mut Timeline<G>) -> Result<T, Refusal> + Send + 'static,
        extra: Vec<Statement>,
        caller: oneshot::Sender<Result<T, Refusal>>,
    ) -> Self {
        let work: Work<G> = Box::new(|timeline, writes| {
            let result = timeline.and_then(work);
            if result.is_ok() {
                writes.extend(extra);
            }
            Box::new(|durable| {
                // A caller who has gone needs no answer.
                let _ = caller.send(if durable { result } else { Err(Refusal::Unavailable) });
            })
        });
        Self { received_at, work }
    }

    pub fn refuse(self, refusal: Refusal) {
        (self.work)(Err(refusal), &mut Vec::new())(true);
    }
}
