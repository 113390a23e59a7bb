//! Numbers the broadcasts, and merges the frequent ones so that traffic per player stays flat.
//!
//! The merge is a deadline of the game, so `seq` comes out the same in a replay.

use super::roster::Roster;
use super::{Context, Merging, Output};
use crate::Millis;
use crate::account::UserId;
use crate::quiz::wire::{AnswersNews, Broadcast, News, RosterNews, SMALL_ROOM};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Feed {
    pub seq: u64,
    merging: Merging,
    pending: Option<Pending>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Pending {
    due_at: Millis,
    answered: Vec<UserId>,
    answerer_left: bool,
    roster_changed: bool,
    changed_players: Vec<UserId>,
}

impl Feed {
    pub fn new(seq: u64, merging: Merging) -> Self {
        Self { seq, merging, pending: None }
    }

    pub fn due_at(&self) -> Option<Millis> {
        self.pending.as_ref().map(|pending| pending.due_at)
    }

    pub fn broadcast(&mut self, news: News, cx: &mut Context) {
        self.seq += 1;
        cx.outputs.push(Output::Broadcast(Box::new(Broadcast { news, seq: self.seq })));
    }

    pub fn note_answer(&mut self, user: UserId, roster: &Roster, cx: &Context) {
        self.pending(roster, cx).answered.push(user);
    }

    pub fn note_answerer_left(&mut self, roster: &Roster, cx: &Context) {
        self.pending(roster, cx).answerer_left = true;
    }

    pub fn note_roster(&mut self, player: Option<UserId>, roster: &Roster, cx: &Context) {
        let pending = self.pending(roster, cx);
        pending.roster_changed = true;
        pending.changed_players.extend(player);
    }

    /// Broadcasts what has been waiting. `progress` is an index, and how many have answered there.
    pub fn flush(
        &mut self,
        roster: &Roster,
        progress: Option<(usize, usize)>,
        prize_places: &[usize],
        cx: &mut Context,
    ) {
        let Some(pending) = self.pending.take() else { return };
        if pending.roster_changed {
            self.broadcast(
                News::Roster(roster_news(roster, &pending.changed_players, prize_places)),
                cx,
            );
        }
        if let Some((index, count)) =
            progress.filter(|_| pending.answerer_left || !pending.answered.is_empty())
        {
            let users = can_name(roster, &pending.answered).then_some(pending.answered);
            let news = AnswersNews { index, count, users };
            self.broadcast(News::Answers(news), cx);
        }
    }

    fn pending(&mut self, roster: &Roster, cx: &Context) -> &mut Pending {
        let due_at = cx.now + self.merging.window(roster.size());
        self.pending.get_or_insert_with(|| Pending { due_at, ..Pending::default() })
    }
}

/// The list is checked too: a room is small again just after a crowd has left it.
fn can_name(roster: &Roster, users: &[UserId]) -> bool {
    roster.size() <= SMALL_ROOM && users.len() <= 4 * SMALL_ROOM
}

fn roster_news(roster: &Roster, changed: &[UserId], prize_places: &[usize]) -> RosterNews {
    let players = can_name(roster, changed).then(|| {
        let present = roster.arrivals.iter().filter(|id| changed.contains(id));
        present.map(|&id| roster.entry(id)).collect()
    });
    let left = can_name(roster, changed).then(|| {
        let mut left = changed.to_vec();
        left.retain(|id| !roster.players.contains_key(id));
        left.sort_unstable();
        left.dedup();
        left
    });
    RosterNews {
        player_count: roster.players.len(),
        confirmed_count: roster.confirmed_count,
        observer_count: roster.observers.len(),
        admitted_count: roster.admitted.len(),
        prize_places: prize_places.into(),
        players,
        left,
    }
}
