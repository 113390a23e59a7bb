//! The cell in which an exported table keeps what no other cell can hold, so that it imports whole.

use serde::{Deserialize, Serialize};
use stihia_shared::quiz::content::{Clip, Picture, QuestionDraft, Target};

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MediaCell {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    option_pictures: Vec<Option<Picture>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<Target>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clip: Option<Clip>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reveal_picture: Option<Picture>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reveal_clip: Option<Clip>,
}

impl MediaCell {
    /// Empty if the item has none of it.
    pub fn write(item: &QuestionDraft) -> String {
        let QuestionDraft { option_pictures, target, clip, reveal_picture, reveal_clip, .. } =
            item.clone();
        let cell = Self { option_pictures, target, clip, reveal_picture, reveal_clip };
        if cell == Self::default() { String::new() } else { serde_json::json!(cell).to_string() }
    }

    pub fn read(cell: &str, item: &mut QuestionDraft) -> serde_json::Result<()> {
        Self {
            option_pictures: item.option_pictures,
            target: item.target,
            clip: item.clip,
            reveal_picture: item.reveal_picture,
            reveal_clip: item.reveal_clip,
        } = serde_json::from_str(cell)?;
        Ok(())
    }
}
