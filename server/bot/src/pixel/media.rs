//! The pictures of a post. An outbox item only names them: they are made when it is delivered.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use stihia_backend::pixel::art::{self, Face, stage_picture};
use stihia_backend::pixel::shots;
use stihia_shared::account::User;
use tokio::time::timeout;

use crate::api::Upload;
use crate::chat_game::{Rendered, Video};
use crate::{Bot, BotError};

/// Telegram's limit.
const ALBUM_SIZE: usize = 10;
/// After this the badge gets initials.
const PORTRAIT_WITHIN: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Media {
    /// A photo, or an album. With `blocks`, pixelated to that width.
    Shots { shots: Vec<String>, blocks: Option<i64> },
    /// The video in which the blocks resolve.
    Reveal { shot: String, blocks: i64, winner: Option<User> },
}

impl Media {
    /// As a post holds it.
    pub fn stored(&self) -> Option<Value> {
        Some(json!(self))
    }

    /// As many posts as these screenshots need, in full quality.
    pub fn albums(shots: &[String]) -> impl Iterator<Item = Self> {
        shots.chunks(ALBUM_SIZE).map(|shots| Self::Shots { shots: shots.into(), blocks: None })
    }

    /// Each picture of an album counts against the chat's allowance.
    pub fn message_count(&self) -> usize {
        match self {
            Self::Shots { shots, .. } => shots.len().clamp(1, ALBUM_SIZE),
            Self::Reveal { .. } => 1,
        }
    }
}

pub async fn render(bot: &Bot, media: &Media) -> Result<Rendered, BotError> {
    let (ids, blocks) = match media {
        Media::Shots { shots, blocks } => (&shots[..], *blocks),
        Media::Reveal { shot, .. } => (std::slice::from_ref(shot), None),
    };
    let mut photos = Vec::new();
    for (number, id) in ids.iter().enumerate() {
        let Some(mut jpeg) = shots::load(bot.database(), id).await? else { continue };
        if let Some(blocks) = blocks {
            jpeg = bot.backend.run_blocking(move || Ok(stage_picture(&jpeg, blocks)?)).await?;
        }
        photos.push(Upload { name: format!("picture{number}.jpg"), bytes: jpeg.into() });
    }
    let video = match (media, photos.first()) {
        (Media::Reveal { blocks, winner, .. }, Some(shot)) => {
            film(bot, shot, *blocks, winner.as_ref()).await
        }
        _ => None,
    };
    Ok(Rendered { photos, video })
}

async fn film(bot: &Bot, shot: &Upload, blocks: i64, winner: Option<&User>) -> Option<Video> {
    let mut face = None;
    if let Some(User { id, name }) = winner {
        let picture = timeout(PORTRAIT_WITHIN, bot.api.profile_picture(*id)).await;
        face = Some(Face { name: name.clone(), picture: picture.ok().and_then(|it| it.ok()?) });
    }
    let video = bot.games.pixel.studio.reveal(shot.bytes.to_vec(), blocks, face).await;
    video
        .inspect_err(|error| tracing::warn!("a screenshot goes instead of its video: {error}"))
        .ok()
        .map(|art::Video { mp4, width, height, seconds }| Video {
            file: Upload { name: "reveal.mp4".into(), bytes: mp4.into() },
            width,
            height,
            seconds,
        })
}
