//! The calls on a group's library.

use stihia_shared::Done;
use stihia_shared::chat::ChatId;
use stihia_shared::pixel::wire as pixel;

use crate::api::endpoints;

endpoints! {
    "pixel/groups" => pixel_groups() -> pixel::Groups;
    "pixel/library" => pixel_library(chat: ChatId) -> pixel::Library;
    "pixel/save" [KEYED] => save_entry(chat: ChatId, id: Option<String>, titles: Vec<String>, shots: Vec<String>) -> pixel::Stored;
    "pixel/delete" => delete_entry(chat: ChatId, id: String) -> Done;
}

#[cfg(feature = "hydrate")]
pub async fn upload_shot(
    chat: ChatId,
    file: web_sys::File,
) -> Result<pixel::Stored, crate::api::Failure> {
    crate::api::files::upload(pixel::SHOT_UPLOAD_PATH, ("chat", chat.0.to_string()), file).await
}
