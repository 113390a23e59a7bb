//! A post as Telegram's requests.

use frankenstein::ParseMode;
use frankenstein::methods::{DeleteMessageParams, EditMessageTextParams, SendMessageParams};
use frankenstein::types::{
    InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions, ReplyMarkup, ReplyParameters,
    WebAppInfo,
};
use serde::Deserialize;
use stihia_backend::telegram::chats::Chat;
use stihia_backend::telegram::{Button, Post, Press};
use stihia_shared::chat::MessageRef;

use crate::Bot;
use crate::api::ApiError;

#[derive(Deserialize)]
pub(super) struct Sent {
    pub message_id: i32,
}

pub(super) fn reply(chat: Chat, post: &Post) -> Option<ReplyParameters> {
    let message = post.reply_to?.at(chat.address)?;
    Some(ReplyParameters::builder().message_id(message).allow_sending_without_reply(true).build())
}

impl Bot {
    /// Returns the id of the new message.
    pub(super) async fn send(&self, chat: Chat, post: &Post) -> Result<i32, ApiError> {
        let parameters = SendMessageParams::builder()
            .chat_id(chat.address)
            .maybe_message_thread_id(post.topic)
            .maybe_reply_parameters(reply(chat, post))
            .text(&post.wording(chat.lang).html)
            .parse_mode(ParseMode::Html)
            .link_preview_options(LinkPreviewOptions::DISABLED)
            .maybe_reply_markup(self.keyboard(chat, post).map(ReplyMarkup::InlineKeyboardMarkup))
            .build();
        Ok(self.api.call::<Sent>("sendMessage", &parameters).await?.message_id)
    }

    pub(super) async fn edit(&self, chat: Chat, message: i32, post: &Post) -> Result<(), ApiError> {
        let parameters = EditMessageTextParams::builder()
            .chat_id(chat.address)
            .message_id(message)
            .text(&post.wording(chat.lang).html)
            .parse_mode(ParseMode::Html)
            .link_preview_options(LinkPreviewOptions::DISABLED)
            .maybe_reply_markup(self.keyboard(chat, post))
            .build();
        match self.api.tell("editMessageText", &parameters).await {
            Err(error) if error.says("message is not modified") => Ok(()),
            edited => edited,
        }
    }

    pub(super) async fn erase(&self, chat: Chat, message: MessageRef) -> Result<(), ApiError> {
        let Some(message_id) = message.at(chat.address) else { return Ok(()) };
        self.api
            .tell(
                "deleteMessage",
                &DeleteMessageParams { chat_id: chat.address.into(), message_id },
            )
            .await
    }

    pub(super) fn keyboard(&self, chat: Chat, post: &Post) -> Option<InlineKeyboardMarkup> {
        let rows = &post.wording(chat.lang).buttons;
        let row = |row: &Vec<Button>| row.iter().map(|button| self.button(chat, button)).collect();
        (!rows.is_empty()).then(|| {
            InlineKeyboardMarkup::builder().inline_keyboard(rows.iter().map(row).collect()).build()
        })
    }

    fn button(&self, chat: Chat, Button { label, press }: &Button) -> InlineKeyboardButton {
        let (button, own_link) = (
            InlineKeyboardButton::builder().text(label),
            format!("https://t.me/{}", self.username),
        );
        match press {
            Press::Callback { data } => button.callback_data(data).build(),
            Press::Link { url } => button.url(url).build(),
            Press::StartBot => button.url(format!("{own_link}?start=prize")).build(),
            Press::WriteToBot { start } => button.url(format!("{own_link}?start={start}")).build(),
            Press::AddToGroup => button
                .url(format!("{own_link}?startgroup&admin=restrict_members+pin_messages"))
                .build(),
            // A web_app button needs nothing set up in BotFather, but fails in a group.
            Press::OpenApp { start } => match self.secure_site().filter(|_| !chat.id.is_group()) {
                Some(site) => button
                    .web_app(WebAppInfo { url: format!("{site}?tgWebAppStartParam={start}") })
                    .build(),
                None => {
                    let app = self
                        .backend
                        .config()
                        .mini_app_url
                        .as_ref()
                        .map_or(own_link, ToString::to_string);
                    button.url(format!("{app}?startapp={start}")).build()
                }
            },
        }
    }
}
