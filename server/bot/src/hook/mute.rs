//! Muting a loser without making it permanent, and without undoing a moderator's work.

use serde::{Deserialize, Serialize};
use stihia_backend::storage::Statement;
use stihia_backend::telegram::chats::Chat;
use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::hook::{Command, RULES, Verdict};

use crate::api::ApiError;
use crate::member::MemberStatus;
use crate::queue::QueuedItem;
use crate::retry::Retry;
use crate::{Bot, BotError};

/// A mute has only minutes to arrive, so its retries stay a few seconds apart.
const FAILURES_ASSUMED: u32 = 2;

/// As it is stored in the outbox.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredJob {
    HookMute { attempt: i64, user: UserId, until: Millis },
}

/// Makes one attempt, and returns what is left to write about it.
pub async fn mute(
    bot: &Bot,
    chat: Chat,
    item: &QueuedItem,
    attempt: i64,
    user: UserId,
    until: Millis,
) -> Result<Vec<Statement>, BotError> {
    let verdict = match restrict(bot, chat, user, until).await {
        Ok(verdict) => verdict,
        Err(error) => match Retry::after(&error, chat, FAILURES_ASSUMED, bot.now()) {
            Retry::Follow(upgrade) => return Ok(vec![upgrade]),
            Retry::At(time) if RULES.may_mute(until, time) => {
                return Ok(vec![item.postpone(time)]);
            }
            Retry::At(_) | Retry::GiveUp => {
                tracing::warn!(chat = chat.address, "could not mute a player: {error}");
                verdict_of(&error)
            }
        },
    };
    bot.games
        .hook
        .apply(chat.id, Command::Settle { attempt, verdict }, vec![item.remove()])
        .await?;
    Ok(Vec::new())
}

async fn restrict(bot: &Bot, chat: Chat, user: UserId, until: Millis) -> Result<Verdict, ApiError> {
    Ok(match bot.api.standing(chat.address, user).await? {
        MemberStatus::Administrator { .. } => Verdict::Admin,
        MemberStatus::Absent | MemberStatus::Restricted { is_member: false, .. } => Verdict::Absent,
        // An earlier attempt got through, and its reply was lost.
        MemberStatus::Restricted { until_date, .. } if until_date == until / 1_000 => {
            Verdict::Muted
        }
        MemberStatus::Restricted { .. } => Verdict::AlreadyRestricted,
        // It is Telegram's clock that decides whether a mute is for ever.
        MemberStatus::Member | MemberStatus::Hidden
            if !RULES.may_mute(until, bot.now() + bot.api.clock_lead().max(0)) =>
        {
            Verdict::Failed
        }
        MemberStatus::Member | MemberStatus::Hidden => {
            bot.api.mute(chat.address, user, until).await.map(|()| Verdict::Muted)?
        }
    })
}

pub fn lacks_right(error: &ApiError) -> bool {
    error.says("not enough rights") || error.says("admin_required")
}

fn verdict_of(error: &ApiError) -> Verdict {
    if lacks_right(error) {
        Verdict::NoRight
    } else if error.says("only for supergroups") {
        Verdict::BasicGroup
    } else if error.says("is an administrator") || error.says("chat owner") {
        Verdict::Admin
    } else {
        Verdict::Failed
    }
}
