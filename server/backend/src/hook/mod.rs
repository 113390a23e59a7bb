//! What Hook keeps on the server: the statistics. The bot runs its rooms.

pub mod scores;

use stihia_shared::account::UserId;

use crate::plugin::Plugin;
use crate::storage::Statement;

pub(crate) struct HookPlugin;

impl Plugin for HookPlugin {
    fn erase(&self, _: UserId, telegram_id: Option<UserId>) -> Vec<Statement> {
        Vec::from_iter(telegram_id.map(scores::erase))
    }
}
