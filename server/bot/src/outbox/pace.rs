//! How fast one chat may be written to. Edits count like new messages. It is stored, since
//! Telegram does not forget at a restart.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use stihia_backend::storage::{Database, Statement, StorageError};
use stihia_shared::Millis;
use stihia_shared::chat::ChatId;

const GAP_MS: Millis = 1_000;
/// Telegram tolerates a short burst, which lets an animation run a little faster than the gap.
const BURST: Millis = 3;
const GROUP_MESSAGES: usize = 20;
/// A minute, and a second for the difference between clocks.
const GROUP_WINDOW_MS: Millis = 61_000;
/// The part of a group's allowance that frames leave to results and replies.
const RESERVE: usize = 6;

#[derive(Default, Serialize, Deserialize)]
pub struct Pace {
    /// When the messages so far would have ended, had each waited for the whole gap.
    paid_until: Millis,
    latest: VecDeque<Millis>,
    /// The end of a wait after a failure.
    pub held_until: Millis,
}

impl Pace {
    pub async fn load(database: &Database, chat: ChatId) -> Result<Self, StorageError> {
        let query = sqlx::query_scalar("SELECT pace FROM paces WHERE chat_id = $1").bind(chat.0);
        let stored: Option<String> = query.fetch_optional(database.pool()).await?;
        Ok(stored.as_deref().map(serde_json::from_str).transpose()?.unwrap_or_default())
    }

    pub fn store(&self, chat: ChatId) -> Statement {
        let upsert = Statement::new(
            "INSERT INTO paces (chat_id, pace, free_at) VALUES ($1, $2, $3)
             ON CONFLICT (chat_id) DO UPDATE SET pace = $2, free_at = $3",
        );
        upsert
            .number(chat.0)
            .text(serde_json::json!(self).to_string())
            .number(self.free_at(chat.is_group()))
    }

    /// Call it when the reply has come, which is never before Telegram counted the message.
    pub fn spend(&mut self, now: Millis) {
        self.paid_until = self.paid_until.max(now) + GAP_MS;
        self.latest.push_front(now);
        self.latest.truncate(GROUP_MESSAGES);
    }

    pub fn free_at(&self, is_group: bool) -> Millis {
        let window = self.latest.get(GROUP_MESSAGES - 1).filter(|_| is_group);
        (self.paid_until - (BURST - 1) * GAP_MS)
            .max(window.map_or(0, |oldest| oldest + GROUP_WINDOW_MS))
            .max(self.held_until)
    }

    pub fn affords_frame(&self, now: Millis) -> bool {
        self.latest
            .get(GROUP_MESSAGES - RESERVE - 1)
            .is_none_or(|sent| sent + GROUP_WINDOW_MS <= now)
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
            assert!(pace.free_at(true) <= now && pace.affords_frame(now));
            pace.spend(now);
        }
    }

    #[test]
    fn frames_leave_a_reserve_and_only_groups_have_a_window() {
        let mut pace = Pace::default();
        let mut frames = 0;
        for second in 0..20 {
            frames += usize::from(pace.affords_frame(second * 1_000));
            pace.spend(second * 1_000);
        }
        assert_eq!(frames, 14);
        assert_eq!([true, false].map(|is_group| pace.free_at(is_group)), [61_000, 18_000]);
        assert_eq!([66_999, 67_000].map(|now| pace.affords_frame(now)), [false, true]);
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
                now = pace.free_at(true).max(now + pause) + there;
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
