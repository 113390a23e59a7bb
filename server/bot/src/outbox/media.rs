//! A post with pictures: making them, and sending them as a photo, an album or a video.

use std::time::Duration;

use frankenstein::ParseMode;
use frankenstein::input_media::{InputMediaPhoto, MediaGroupInputMedia};
use frankenstein::methods::{SendMediaGroupParams, SendPhotoParams, SendVideoParams};
use frankenstein::types::ReplyMarkup;
use stihia_backend::pixel::art::{Face, Video, stage_picture};
use stihia_backend::pixel::shots;
use stihia_backend::telegram::chats::Chat;
use stihia_backend::telegram::{Media, Post};
use stihia_shared::account::User;
use tokio::time::timeout;

use super::post::{Sent, reply};
use crate::api::{ApiError, Upload};
use crate::{Bot, Trouble};

/// After this the badge gets initials.
const PORTRAIT_WITHIN: Duration = Duration::from_secs(5);

/// With a video, its screenshot is there too, in case the chat forbids videos.
pub(super) struct Rendered {
    photos: Vec<Upload>,
    video: Option<Video>,
}

/// Any refusal but those which plain text would meet too.
fn is_about_file(error: &ApiError) -> bool {
    let of_the_chat = ["forbidden", "chat not found", "thread not found", "topic_closed"];
    matches!(error, ApiError::Refused(_)) && !of_the_chat.iter().any(|words| error.says(words))
}

impl Bot {
    pub(super) async fn render(&self, media: &Media) -> Result<Rendered, Trouble> {
        let (ids, blocks) = match media {
            Media::Shots { shots, blocks } => (&shots[..], *blocks),
            Media::Reveal { shot, .. } => (std::slice::from_ref(shot), None),
        };
        let mut photos = Vec::new();
        for (number, id) in ids.iter().enumerate() {
            let Some(mut jpeg) = shots::load(self.database(), id).await? else { continue };
            if let Some(blocks) = blocks {
                jpeg = self.backend.toil(move || Ok(stage_picture(&jpeg, blocks)?)).await?;
            }
            photos.push(Upload { name: format!("picture{number}.jpg"), bytes: jpeg.into() });
        }
        let video = match (media, photos.first()) {
            (Media::Reveal { blocks, winner, .. }, Some(shot)) => {
                self.film(shot, *blocks, winner.as_ref()).await
            }
            _ => None,
        };
        Ok(Rendered { photos, video })
    }

    async fn film(&self, shot: &Upload, blocks: i64, winner: Option<&User>) -> Option<Video> {
        let mut face = None;
        if let Some(User { id, name }) = winner {
            let picture = timeout(PORTRAIT_WITHIN, self.api.profile_picture(*id)).await;
            face = Some(Face { name: name.clone(), picture: picture.ok().and_then(|it| it.ok()?) });
        }
        let video = self.studio.reveal(shot.bytes.to_vec(), blocks, face).await;
        video
            .inspect_err(|error| tracing::warn!("a screenshot goes instead of its video: {error}"))
            .ok()
    }

    /// Returns the id of the new message, or of an album's first. What Telegram refuses gives way to
    /// something plainer, so that a result is still told.
    pub(super) async fn send_media(
        &self,
        chat: Chat,
        post: &Post,
        Rendered { photos, video }: &Rendered,
    ) -> Result<i32, ApiError> {
        let is_final = |sent: &Result<i32, ApiError>| !sent.as_ref().is_err_and(is_about_file);
        if let Some(video) = video {
            let sent = self.send_video(chat, post, video).await;
            if is_final(&sent) {
                return sent;
            }
        }
        let sent = match &photos[..] {
            [] => Err(ApiError::Refused("its picture is no longer stored".into())),
            [photo] => self.send_photo(chat, post, photo).await,
            album => self.send_album(chat, post, album).await,
        };
        // A picture that was paid for has no substitute.
        if is_final(&sent) || post.receipt.is_some() { sent } else { self.send(chat, post).await }
    }

    async fn send_video(&self, chat: Chat, post: &Post, video: &Video) -> Result<i32, ApiError> {
        let file = Upload { name: "reveal.mp4".into(), bytes: video.mp4.clone().into() };
        let parameters = SendVideoParams::builder()
            .chat_id(chat.address)
            .maybe_message_thread_id(post.topic)
            .maybe_reply_parameters(reply(chat, post))
            .video(file.reference())
            .width(video.width)
            .height(video.height)
            .duration(video.seconds)
            .supports_streaming(true)
            .caption(&post.wording(chat.lang).html)
            .parse_mode(ParseMode::Html)
            .maybe_reply_markup(self.keyboard(chat, post).map(ReplyMarkup::InlineKeyboardMarkup))
            .build();
        Ok(self.api.upload::<Sent>("sendVideo", &parameters, &[file]).await?.message_id)
    }

    async fn send_photo(&self, chat: Chat, post: &Post, photo: &Upload) -> Result<i32, ApiError> {
        let parameters = SendPhotoParams::builder()
            .chat_id(chat.address)
            .maybe_message_thread_id(post.topic)
            .maybe_reply_parameters(reply(chat, post))
            .photo(photo.reference())
            .caption(&post.wording(chat.lang).html)
            .parse_mode(ParseMode::Html)
            .maybe_reply_markup(self.keyboard(chat, post).map(ReplyMarkup::InlineKeyboardMarkup))
            .build();
        let files = std::slice::from_ref(photo);
        Ok(self.api.upload::<Sent>("sendPhoto", &parameters, files).await?.message_id)
    }

    /// Telegram shows a caption under the album only if just one picture has it.
    async fn send_album(
        &self,
        chat: Chat,
        post: &Post,
        photos: &[Upload],
    ) -> Result<i32, ApiError> {
        let item = |(number, photo): (usize, &Upload)| {
            let caption = (number == 0).then(|| &post.wording(chat.lang).html);
            let item = InputMediaPhoto::builder().media(photo.reference()).maybe_caption(caption);
            MediaGroupInputMedia::Photo(item.parse_mode(ParseMode::Html).build())
        };
        let parameters = SendMediaGroupParams::builder()
            .chat_id(chat.address)
            .maybe_message_thread_id(post.topic)
            .maybe_reply_parameters(reply(chat, post))
            .media(photos.iter().enumerate().map(item).collect())
            .build();
        let sent: Vec<Sent> = self.api.upload("sendMediaGroup", &parameters, photos).await?;
        Ok(sent.first().map_or(0, |first| first.message_id))
    }
}
