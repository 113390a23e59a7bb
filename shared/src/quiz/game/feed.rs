//! Numbers the broadcasts, and merges the frequent ones so that traffic per player stays flat.
//!
//! The merge is a deadline of the game, so `seq` comes out the same in a replay.

use serde::{Deserialize, Serialize};

use super::{Event, QuizGame, Turn};
use crate::Millis;
use crate::account::UserId;
use crate::game::Change;
use crate::quiz::wire::{AnswersNews, Broadcast, News, RosterNews};

/// Beyond this many members a list of names no longer fits a screen, and counts are sent instead.
pub const SMALL_ROOM: usize = 50;
const SHORTEST_MERGE_MS: Millis = 300;

/// Every broadcast costs a write per socket, so a larger room hears less often. A replay must meet
/// the same deadlines, so a game keeps the values that it began with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Merging {
    ms_per_member: Millis,
    large_room_ms: Millis,
}

impl Merging {
    pub const CURRENT: Self = Self { ms_per_member: 20, large_room_ms: 2_500 };

    /// Of the games that do not store theirs.
    pub(super) fn first() -> Self {
        Self { ms_per_member: 0, large_room_ms: 1_000 }
    }

    fn window(self, members: usize) -> Millis {
        match members {
            ..=SMALL_ROOM => SHORTEST_MERGE_MS.max(self.ms_per_member * members as Millis),
            _ => self.large_room_ms,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Feed {
    pub seq: u64,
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
    pub fn resume(seq: u64) -> Self {
        Self { seq, pending: None }
    }

    pub fn due_at(&self) -> Option<Millis> {
        self.pending.as_ref().map(|pending| pending.due_at)
    }

    pub fn broadcast(&mut self, news: News, turn: &mut Turn) {
        self.seq += 1;
        turn.events.push(Event::Broadcast(Box::new(Broadcast { news, seq: self.seq })));
    }
}

impl QuizGame {
    pub(super) fn note_answer(&mut self, user: UserId, turn: &Turn) {
        self.pending(turn).answered.push(user);
    }

    pub(super) fn note_answerer_left(&mut self, turn: &Turn) {
        self.pending(turn).answerer_left = true;
    }

    /// Of the players who are still here, so that it reaches their number only when nobody is awaited.
    pub(super) fn answered_count(&self) -> Option<usize> {
        Some(self.roster.players.len().saturating_sub(self.round()?.awaited))
    }

    pub(super) fn note_roster(&mut self, player: Option<UserId>, turn: &Turn) {
        let pending = self.pending(turn);
        pending.roster_changed = true;
        pending.changed_players.extend(player);
    }

    pub(super) fn announce_update(&mut self, turn: &mut Turn) -> Change {
        let news = News::Update { deadline: self.countdown(), server_time: turn.now };
        self.feed.broadcast(news, turn);
        Change::Made
    }

    pub(super) fn flush_feed(&mut self, turn: &mut Turn) {
        let Some(pending) = self.feed.pending.take() else { return };
        if pending.roster_changed {
            let news = self.roster_news(&pending.changed_players);
            self.feed.broadcast(News::Roster(news), turn);
        }
        if (pending.answerer_left || !pending.answered.is_empty())
            && let Some((round, count)) = self.round().zip(self.answered_count())
        {
            let users = self.can_name(&pending.answered).then_some(pending.answered);
            let news = AnswersNews { index: round.index, count, users };
            self.feed.broadcast(News::Answers(news), turn);
        }
    }

    fn pending(&mut self, turn: &Turn) -> &mut Pending {
        let due_at = turn.now + self.setup.merging.window(self.roster.size());
        self.feed.pending.get_or_insert_with(|| Pending { due_at, ..Pending::default() })
    }

    /// The list is checked too: a room is small again just after a crowd has left it.
    fn can_name(&self, users: &[UserId]) -> bool {
        self.roster.size() <= SMALL_ROOM && users.len() <= 4 * SMALL_ROOM
    }

    fn roster_news(&self, changed: &[UserId]) -> RosterNews {
        let roster = &self.roster;
        let players = self.can_name(changed).then(|| {
            let present = roster.arrivals.iter().filter(|id| changed.contains(id));
            present.map(|&id| roster.entry(id)).collect()
        });
        let left = self.can_name(changed).then(|| {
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
            prize_places: self.prize_places.clone(),
            players,
            left,
        }
    }
}
