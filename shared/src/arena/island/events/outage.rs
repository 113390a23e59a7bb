//! Time for which the server was down is nobody's penalty time.

use super::super::Island;
use crate::Millis;
use crate::arena::rules::OUTAGE_MS;

impl Island {
    /// While another node has sockets, the island is still up.
    pub(in crate::arena::island) fn note_stop(&mut self, now: Millis) {
        if self.nodes.is_empty() && !self.events.running.is_empty() {
            self.events.stopped_at.get_or_insert(now);
        }
    }

    /// A stop said when it began. A crash shows in the next deadline, which is overdue: while
    /// anyone is connected, there is always their node's lease. Returns whether there was either.
    pub(in crate::arena::island) fn waive_outage(&mut self, now: Millis) -> bool {
        let overdue = self.timers.next().filter(|&due| now > due + OUTAGE_MS);
        let Some(since) = self.events.stopped_at.take().or(overdue) else { return false };
        let entrants = self.events.running.values_mut().flat_map(|it| it.entrants.values_mut());
        entrants.for_each(|entrant| entrant.penalty.waive(since, now));
        true
    }
}
