//! Ten polls in a row. Each one's time runs from its delivery, since a busy group can hold it up.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::command::{Marked, Output, Placing, Tag};
use crate::Millis;
use crate::account::UserId;
use crate::chat::Venue;

/// A question keeps its own time within these.
const OPEN_S: RangeInclusive<i64> = 5..=30;
/// For the last votes to arrive, and for a look at the answer.
const GAP_MS: Millis = 3_000;
/// A poll that takes longer to go out, or an outage this long, ends the blitz: its players have gone.
const PATIENCE_MS: Millis = 180_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Blitz {
    number: u64,
    venue: Venue,
    questions: Vec<Marked>,
    /// How many polls the group has had.
    delivered: usize,
    /// The next poll is on its way.
    is_sending: bool,
    pub due_at: Millis,
    /// For each player and poll, how soon they were right.
    votes: BTreeMap<UserId, BTreeMap<usize, Option<Millis>>>,
}

impl Blitz {
    pub fn start(
        number: u64,
        venue: Venue,
        questions: Vec<Marked>,
        now: Millis,
        outputs: &mut Vec<Output>,
    ) -> Self {
        let votes = BTreeMap::new();
        let mut blitz =
            Self { number, venue, questions, delivered: 0, is_sending: false, due_at: now, votes };
        blitz.send(now, outputs);
        blitz
    }

    fn open_s(&self, index: usize) -> i64 {
        self.questions[index].1.time_s.clamp(*OPEN_S.start(), *OPEN_S.end())
    }

    fn next_tag(&self) -> Tag {
        Tag::Blitz { number: self.number, index: self.delivered }
    }

    fn send(&mut self, now: Millis, outputs: &mut Vec<Output>) {
        let (index, tag, venue) = (self.delivered, self.next_tag(), self.venue);
        (self.is_sending, self.due_at) = (true, now + PATIENCE_MS);
        outputs.push(Output::Poll {
            tag,
            question: self.questions[index].clone(),
            venue,
            open_s: self.open_s(index),
        });
    }

    /// Says whether it was waiting to hear of this poll.
    pub fn note_sent(&mut self, tag: Tag, is_delivered: bool, now: Millis) -> bool {
        let is_awaited = self.is_sending && tag == self.next_tag();
        match is_delivered {
            _ if !is_awaited => {}
            true => {
                (self.is_sending, self.due_at) =
                    (false, now + self.open_s(self.delivered) * 1_000 + GAP_MS);
                self.delivered += 1;
            }
            false => self.due_at = now,
        }
        is_awaited
    }

    /// Says whether it counted. Only a player's first vote in a poll does.
    pub fn vote(&mut self, tag: Tag, user: UserId, options: &[usize], after_ms: Millis) -> bool {
        let Tag::Blitz { number, index } = tag else { return false };
        let sent = self.delivered + usize::from(self.is_sending);
        let has_voted = self.votes.get(&user).is_some_and(|it| it.contains_key(&index));
        let counts = number == self.number && index < sent && !has_voted;
        if counts {
            let right_ms = (self.questions[index].1.correct == options).then_some(after_ms);
            self.votes.entry(user).or_default().insert(index, right_ms);
        }
        counts
    }

    pub fn forget(&mut self, user: UserId) -> bool {
        self.votes.remove(&user).is_some()
    }

    /// At `due_at`. Says whether there is more to play.
    pub fn go_on(&mut self, now: Millis, outputs: &mut Vec<Output>) -> bool {
        let goes_on = !self.is_sending
            && self.delivered < self.questions.len()
            && now < self.due_at + PATIENCE_MS;
        if goes_on {
            self.send(now, outputs);
        }
        goes_on
    }

    /// The most right answers win, and of those the quickest.
    pub fn result(self) -> Output {
        let placing = |(user, votes): (UserId, BTreeMap<usize, Option<Millis>>)| Placing {
            user,
            right: votes.values().flatten().count(),
            figure: votes.values().flatten().sum(),
        };
        let mut table =
            Vec::from_iter(self.votes.into_iter().map(placing).filter(|it| it.right > 0));
        table.sort_by_key(|it| (Reverse(it.right), it.figure));
        Output::BlitzOver { table, asked: self.delivered, venue: self.venue }
    }
}
