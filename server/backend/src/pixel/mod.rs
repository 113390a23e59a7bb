//! What Pixel keeps and makes on the server: groups, scores, the library and the pictures. The bot
//! runs its rooms.

pub mod art;
pub mod groups;
mod library;
pub mod scores;
pub mod shots;
pub mod stock;

use stihia_shared::account::UserId;

use crate::storage::Statement;

/// What deleting an account removes. The group keeps its ledger and its library.
pub(crate) fn forget(user: UserId) -> [Statement; 2] {
    [
        "DELETE FROM pixel_members WHERE user_id = $1",
        "DELETE FROM pixel_shots WHERE uploader_id = $1 AND entry_id IS NULL AND held = 0",
    ]
    .map(|sql| Statement::new(sql).number(user.0))
}
