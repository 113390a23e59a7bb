//! A post with pictures: sent as a photo, an album or a video.

use frankenstein::ParseMode;
use frankenstein::input_media::{InputMediaPhoto, MediaGroupInputMedia};
use frankenstein::methods::{SendMediaGroupParams, SendPhotoParams, SendVideoParams};
use frankenstein::types::ReplyMarkup;
use stihia_backend::telegram::Post;
use stihia_backend::telegram::chats::Chat;

use super::post::{Sent, reply};
use crate::Bot;
use crate::api::{ApiError, Upload};
use crate::chat_game::{Rendered, Video};

/// Any refusal but those which plain text would meet too.
fn is_about_file(error: &ApiError) -> bool {
    let of_the_chat = ["forbidden", "chat not found", "thread not found", "topic_closed"];
    matches!(error, ApiError::Refused(_)) && !of_the_chat.iter().any(|words| error.says(words))
}

impl Bot {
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
        let parameters = SendVideoParams::builder()
            .chat_id(chat.address)
            .maybe_message_thread_id(post.topic)
            .maybe_reply_parameters(reply(chat, post))
            .video(video.file.reference())
            .width(video.width)
            .height(video.height)
            .duration(video.seconds)
            .supports_streaming(true)
            .caption(&post.wording(chat.lang).html)
            .parse_mode(ParseMode::Html)
            .maybe_reply_markup(self.keyboard(chat, post).map(ReplyMarkup::InlineKeyboardMarkup))
            .build();
        Ok(self
            .api
            .upload::<Sent>("sendVideo", &parameters, std::slice::from_ref(&video.file))
            .await?
            .message_id)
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
        let entry = |(number, photo): (usize, &Upload)| {
            let caption = (number == 0).then(|| &post.wording(chat.lang).html);
            let entry = InputMediaPhoto::builder().media(photo.reference()).maybe_caption(caption);
            MediaGroupInputMedia::Photo(entry.parse_mode(ParseMode::Html).build())
        };
        let parameters = SendMediaGroupParams::builder()
            .chat_id(chat.address)
            .maybe_message_thread_id(post.topic)
            .maybe_reply_parameters(reply(chat, post))
            .media(photos.iter().enumerate().map(entry).collect())
            .build();
        let sent: Vec<Sent> = self.api.upload("sendMediaGroup", &parameters, photos).await?;
        Ok(sent.first().map_or(0, |first| first.message_id))
    }
}
