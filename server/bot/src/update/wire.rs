//! The fields of Telegram's updates that the bot reads. frankenstein's types for these take minutes
//! to compile, and refuse an update that lacks a field of the newest Bot API.

use serde::Deserialize;
use serde::de::IgnoredAny;

/// An update of any other kind has none of these.
#[derive(Deserialize)]
pub struct Update {
    pub message: Option<Message>,
    pub callback_query: Option<CallbackQuery>,
    pub my_chat_member: Option<ChatMemberUpdated>,
    pub poll_answer: Option<PollAnswer>,
}

#[derive(Deserialize)]
pub struct Message {
    pub message_id: i32,
    pub date: u64,
    pub chat: Chat,
    pub from: Option<User>,
    pub sender_chat: Option<IgnoredAny>,
    pub message_thread_id: Option<i32>,
    pub is_topic_message: Option<bool>,
    pub reply_to_message: Option<Box<Message>>,
    pub forward_origin: Option<IgnoredAny>,
    pub text: Option<String>,
    pub caption: Option<String>,
    pub entities: Option<Vec<Entity>>,
    pub media_group_id: Option<String>,
    pub photo: Option<Vec<File>>,
    pub document: Option<File>,
    pub video: Option<IgnoredAny>,
    pub video_note: Option<IgnoredAny>,
    pub sticker: Option<IgnoredAny>,
    pub audio: Option<IgnoredAny>,
    pub voice: Option<IgnoredAny>,
    pub migrate_from_chat_id: Option<i64>,
    pub migrate_to_chat_id: Option<i64>,
    pub write_access_allowed: Option<IgnoredAny>,
}

#[derive(Deserialize)]
pub struct Chat {
    pub id: i64,
    #[serde(rename = "type")]
    pub kind: String,
    pub title: Option<String>,
}

#[derive(Deserialize)]
pub struct User {
    pub id: u64,
    pub is_bot: bool,
    pub first_name: String,
    pub last_name: Option<String>,
    pub username: Option<String>,
    pub language_code: Option<String>,
}

#[derive(Deserialize)]
pub struct Entity {
    #[serde(rename = "type", default)]
    pub kind: String,
    /// Both are in UTF-16 units.
    #[serde(default)]
    pub offset: usize,
    #[serde(default)]
    pub length: usize,
    pub user: Option<User>,
}

/// A document, or one size of a photo.
#[derive(Deserialize)]
pub struct File {
    pub file_id: String,
    pub file_size: Option<u64>,
    pub width: Option<u32>,
    pub file_name: Option<String>,
    pub mime_type: Option<String>,
}

#[derive(Deserialize)]
pub struct CallbackQuery {
    pub id: String,
    pub from: User,
    /// One that is too old to be read still has its id and its chat.
    pub message: Option<Message>,
    pub data: Option<String>,
}

#[derive(Deserialize)]
pub struct PollAnswer {
    pub poll_id: String,
    /// With it the vote is a channel's or an anonymous admin's.
    pub voter_chat: Option<IgnoredAny>,
    pub user: Option<User>,
    pub option_ids: Vec<usize>,
}

#[derive(Deserialize)]
pub struct ChatMemberUpdated {
    pub chat: Chat,
    pub from: User,
    pub old_chat_member: ChatMember,
    pub new_chat_member: ChatMember,
}

#[derive(Deserialize)]
pub struct ChatMember {
    status: String,
    is_member: Option<bool>,
}

impl ChatMember {
    pub fn is_out(&self) -> bool {
        ["left", "kicked"].contains(&self.status.as_str()) || self.is_member == Some(false)
    }
}
