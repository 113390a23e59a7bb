//! Tells the island who has a socket on this node.

use std::sync::{Arc, Weak};
use std::time::Duration;

use stihia_shared::arena::{Action, Command, LEASE_MS};
use stihia_shared::refusal::Refusal;
use stihia_shared::side_game::SideGame;
use tokio::sync::Notify;

use super::audience::beat;
use crate::Backend;
use crate::sockets::{Membership, Socket};

/// The lease outlasts two reports that fail.
const REPORT_EVERY: Duration = Duration::from_millis(LEASE_MS as u64 / 3 - 1_000);

impl Backend {
    /// The island knows before the client hears that it is connected, so it can attack at once.
    pub(crate) async fn admit_to_arena(
        &self,
        socket: &Socket,
        token: &str,
        is_live: bool,
    ) -> Result<Box<dyn Membership>, Refusal> {
        self.require_on(SideGame::Arena)?;
        let user = self.accounts.user(self.authenticate(Some(token)).await?.id).await?;
        let (seat, node) = (
            self.games.arena.audience.seat(user.id, socket.clone(), is_live),
            self.games.arena.node,
        );
        self.on_island(Vec::new(), move |timeline| {
            // The account may have been renamed since the last visit.
            timeline.apply(Command::Act(user.id, Action::Rename(user.name)))?;
            if timeline.game().connected_through(node).is_some_and(|it| it.contains(&user.id)) {
                return Ok(());
            }
            timeline.apply(Command::Presence { node, came: vec![user.id], went: Vec::new() })
        })
        .await?;
        if is_live {
            socket.send(beat(&self.config.clock));
        }
        Ok(Box::new(seat))
    }

    /// Sends the difference, as of its turn in the room, so that a report that was lost or
    /// overtaken does no harm.
    pub(super) async fn report_presence(&self) -> Result<(), Refusal> {
        let (audience, node) = (self.games.arena.audience.clone(), self.games.arena.node);
        self.on_island(Vec::new(), move |timeline| {
            let (here, known) = (audience.users(), timeline.game().connected_through(node));
            if here.is_empty() && known.is_none() {
                return Ok(());
            }
            let came = here.iter().filter(|user| known.is_none_or(|it| !it.contains(user)));
            let went = known.into_iter().flatten().filter(|user| !here.contains(user));
            let (came, went) = (came.copied().collect(), went.copied().collect());
            timeline.apply(Command::Presence { node, came, went })
        })
        .await
    }

    /// Before a stop. If it fails, the lease runs out and the journal is replayed, as after a crash.
    pub(crate) async fn leave_arena(&self) {
        if self.games.arena.ready.initialized() {
            let stop = Command::Stop(self.games.arena.node);
            let _logged = self.on_island(Vec::new(), |timeline| timeline.apply(stop)).await;
        }
    }
}

pub async fn keep_reporting(backend: Weak<Backend>, departures: Arc<Notify>) {
    let mut failed = false;
    loop {
        let someone_left = tokio::time::timeout(REPORT_EVERY, departures.notified()).await.is_ok();
        let Some(backend) = backend.upgrade().filter(|it| !it.database.pool().is_closed()) else {
            return;
        };
        if someone_left || failed || !backend.games.arena.audience.is_empty() {
            failed = backend.report_presence().await.is_err();
        }
    }
}
