//! How fast one chat may be written to. Edits count like new messages. It is stored, since
//! Telegram does not forget at a restart.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use stihia_backend::storage::{Database, Statement, StorageError};
use stihia_backend::telegram::Priority;
use stihia_shared::Millis;
use stihia_shared::chat::ChatId;

const GAP_MS: Millis = 1_000;
/// Telegram tolerates a short burst, which lets an animation run a little faster than the gap.
const BURST: Millis = 3;
const GROUP_MESSAGES: usize = 20;
/// A minute, and a second for the difference between clocks.
const GROUP_WINDOW_MS: Millis = 61_000;
/// The parts of a group's allowance that frames and replies leave to what matters more.
const LEFT_BY_FRAMES: usize = 8;
const LEFT_BY_REPLIES: usize = 4;

#[derive(Default, Serialize, Deserialize)]
pub struct Pace {
    /// When the messages so far would have ended, had each waited for the whole gap.
    paid_until: Millis,
    latest: VecDeque<Millis>,
    /// The end of a wait after a failure.
    pub held_until: Millis,
}

impl Pace {
    pub async fn load(
        database: &Database,
        chat: ChatId,
        now: Millis,
    ) -> Result<Self, StorageError> {
        let query = sqlx::query_scalar("SELECT pace FROM paces WHERE chat_id = $1").bind(chat.0);
        let stored: Option<String> = query.fetch_optional(database.pool()).await?;
        let pace: Option<Self> = stored.as_deref().map(serde_json::from_str).transpose()?;
        Ok(pace.filter(|pace| !pace.is_from_future(now)).unwrap_or_default())
    }

    /// The clock has been set back, by more than nodes differ. Telegram will say if it is too soon.
    fn is_from_future(&self, now: Millis) -> bool {
        self.latest.front().is_some_and(|&sent| sent > now + GAP_MS)
    }

    pub fn store(&self, chat: ChatId) -> Statement {
        let upsert = Statement::new(
            "INSERT INTO paces (chat_id, pace, free_at) VALUES ($1, $2, $3)
             ON CONFLICT (chat_id) DO UPDATE SET pace = $2, free_at = $3",
        );
        upsert.number(chat.0).text(serde_json::json!(self).to_string()).number(self.free_at(
            chat.is_group(),
            Priority::News,
            1,
        ))
    }

    /// Call it when the reply has come, which is never before Telegram counted the message.
    pub fn spend(&mut self, now: Millis) {
        self.paid_until = self.paid_until.max(now) + GAP_MS;
        self.latest.push_front(now);
        self.latest.truncate(GROUP_MESSAGES);
    }

    pub fn free_at(&self, is_group: bool, priority: Priority, count: usize) -> Millis {
        let window = if is_group { self.allowance_at(priority, count) } else { 0 };
        (self.paid_until - (BURST - 1) * GAP_MS).max(window).max(self.held_until)
    }

    /// When a group's allowance next has room for so many messages of this priority.
    pub fn allowance_at(&self, priority: Priority, count: usize) -> Millis {
        let reserve = match priority {
            Priority::Frame => LEFT_BY_FRAMES,
            Priority::Reply => LEFT_BY_REPLIES,
            Priority::News | Priority::Job => 0,
        };
        self.latest.get(GROUP_MESSAGES - reserve - count).map_or(0, |sent| sent + GROUP_WINDOW_MS)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    #[test]
    fn one_animation_never_waits() {
        let mut pace = Pace::default();
        for now in (0..5).map(|step| 5_000 + step * 800) {
            assert!(pace.free_at(true, Priority::Frame, 1) <= now);
            pace.spend(now);
        }
    }

    #[test]
    fn frames_and_replies_leave_a_reserve_and_only_groups_have_a_window() {
        let in_a_minute = |is_group, priority| {
            let mut pace = Pace::default();
            let send = || {
                let now = pace.free_at(is_group, priority, 1).max(10_000);
                pace.spend(now);
                now
            };
            std::iter::repeat_with(send).take_while(|&now| now < 70_000).count()
        };
        assert_eq!(
            [Priority::Frame, Priority::Reply, Priority::News].map(|it| in_a_minute(true, it)),
            [12, 16, 20]
        );
        assert_eq!(in_a_minute(false, Priority::Reply), 62);
    }

    #[test]
    fn an_album_waits_until_all_of_it_fits() {
        let mut pace = Pace::default();
        (1..=12).for_each(|second| pace.spend(second * 1_000));
        assert_eq!([8, 9, 10].map(|it| pace.allowance_at(Priority::News, it)), [0, 62_000, 63_000]);
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

        /// Telegram counts a message at some moment between its start and its reply.
        #[test]
        fn telegram_never_sees_too_many(
            messages in prop::collection::vec((prop_oneof![9 => Just(0), 1 => 0..9_000_i64], 0..400_i64, 0..400_i64), 90),
        ) {
            let (mut pace, mut now, mut counted) = (Pace::default(), 0, Vec::new());
            for (pause, there, back) in messages {
                now = pace.free_at(true, Priority::News, 1).max(now + pause) + there;
                counted.push(now);
                now += back;
                pace.spend(now);
            }
            prop_assert!(counted.windows(21).all(|it| it[20] - it[0] > 60_000));
            for count in 4..20 {
                prop_assert!(counted.windows(count).all(|it| it[count - 1] - it[0] >= (count as i64 - 3) * 1_000));
            }
        }
    }
}
