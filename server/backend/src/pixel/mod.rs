//! What Pixel keeps and makes on the server: groups, scores, the library and the pictures. The bot
//! runs its rooms.

pub mod art;
pub mod groups;
mod library;
mod routes;
pub mod scores;
pub mod shots;
pub mod stock;

use std::sync::Arc;

use async_trait::async_trait;
use axum::Router;
use stihia_shared::Millis;
use stihia_shared::account::UserId;

use crate::Backend;
use crate::plugin::Plugin;
use crate::storage::{Statement, StorageError};

pub(crate) struct PixelPlugin;

#[async_trait]
impl Plugin for PixelPlugin {
    async fn sweep(&self, backend: &Backend, now: Millis) -> Result<(), StorageError> {
        backend.database.commit(vec![shots::sweep(now)]).await
    }

    /// The group keeps its ledger and its library.
    fn erase(&self, _: UserId, telegram_id: Option<UserId>) -> Vec<Statement> {
        let deletions = [
            "DELETE FROM pixel_members WHERE user_id = $1",
            "DELETE FROM pixel_shots WHERE uploader_id = $1 AND entry_id IS NULL AND held = 0",
        ];
        telegram_id
            .iter()
            .flat_map(|id| deletions.map(|sql| Statement::new(sql).number(id.0)))
            .collect()
    }

    fn uploads(&self) -> Router<Arc<Backend>> {
        routes::uploads()
    }

    fn downloads(&self) -> Router<Arc<Backend>> {
        routes::downloads()
    }
}
