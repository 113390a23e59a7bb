//! An update in the bot's own terms.

use frankenstein::types::AllowedUpdate;
use sha2::{Digest, Sha256};
use stihia_shared::Millis;
use stihia_shared::account::User;
use stihia_shared::chat::{ChatId, MessageRef};
use stihia_shared::text::Lang;

use super::wire::{self, CallbackQuery, ChatMemberUpdated, Message, PollAnswer, Update};
use super::{Attachment, Input};
use crate::BotError;

/// Edited messages are not among them, so they start nothing.
pub const WANTED: [AllowedUpdate; 4] = [
    AllowedUpdate::Message,
    AllowedUpdate::CallbackQuery,
    AllowedUpdate::MyChatMember,
    AllowedUpdate::PollAnswer,
];

/// Who Telegram names as the author of a channel's posts, and of an anonymous admin's.
const STAND_INS: [u64; 3] = [777_000, 136_817_688, 1_087_968_824];

pub struct Incoming {
    /// The chat's id in Telegram. A vote names none, and has its voter's.
    pub address: i64,
    pub kind: UpdateKind,
}

pub enum UpdateKind {
    Said(Box<Said>),
    Pressed(Pressed),
    Voted(Vote),
    /// Someone with this language has added the bot to a group.
    Added(Lang),
    WriteAllowed,
    Upgraded {
        to: i64,
    },
}

pub struct Said {
    pub input: Input,
    pub addressee: Option<String>,
    pub message: MessageRef,
    pub topic: Option<i32>,
    pub sent_at: Millis,
    /// `None` for a channel, an anonymous admin or a bot.
    pub author: Option<User>,
    pub author_lang: Lang,
    pub replied_to: Option<User>,
    /// Someone with no username, picked from Telegram's list after an @.
    pub mentioned: Option<User>,
    /// Or its caption.
    pub text: String,
    pub chat_title: String,
    /// The numbers, from 0, of its lines that end in bold, underlined or hidden text.
    pub stressed_lines: Vec<usize>,
}

impl Said {
    /// Its author, for a command that needs one.
    pub fn person(&self) -> Result<&User, BotError> {
        self.author.as_ref().ok_or(BotError::Anonymous)
    }

    /// The same for a command that works only in a group.
    pub fn person_in_group(&self) -> Result<&User, BotError> {
        let person = self.person()?;
        if ChatId(self.message.address).is_group() { Ok(person) } else { Err(BotError::GroupsOnly) }
    }
}

pub struct Pressed {
    pub query: String,
    pub data: String,
    pub message: MessageRef,
    pub by: User,
}

pub struct Vote {
    pub poll: String,
    pub options: Vec<usize>,
    pub by: User,
}

impl Incoming {
    pub fn decode(json: &str) -> Result<Update, serde_json::Error> {
        match serde_json::from_str(json)? {
            Update {
                message: None,
                callback_query: None,
                my_chat_member: None,
                poll_answer: None,
            } => Err(serde::de::Error::custom("it is of a kind that the bot did not ask for")),
            update => Ok(update),
        }
    }

    pub fn of(update: Update) -> Option<Self> {
        match update {
            Update { message: Some(message), .. } => Self::message(&message),
            Update { callback_query: Some(query), .. } => Self::press(query),
            Update { poll_answer: Some(answer), .. } => Self::vote(answer),
            Update { my_chat_member, .. } => Self::membership(&my_chat_member?),
        }
    }

    fn message(message: &Message) -> Option<Self> {
        let here = message.chat.id;
        let (address, kind) = match (message.migrate_from_chat_id, message.migrate_to_chat_id) {
            (Some(from), _) => (from, UpdateKind::Upgraded { to: here }),
            (_, Some(to)) => (here, UpdateKind::Upgraded { to }),
            _ if message.write_access_allowed.is_some() => (here, UpdateKind::WriteAllowed),
            _ => (here, UpdateKind::Said(said(message)?.into())),
        };
        Some(Self { address, kind })
    }

    fn press(query: CallbackQuery) -> Option<Self> {
        let (address, id) = query.message.map(|it| (it.chat.id, it.message_id))?;
        let message = MessageRef { address, id };
        let (by, data) = (person(&query.from)?, query.data.unwrap_or_default());
        Some(Self {
            address,
            kind: UpdateKind::Pressed(Pressed { query: query.id, data, message, by }),
        })
    }

    /// With no options it was taken back, which a quiz does not allow.
    fn vote(PollAnswer { poll_id, voter_chat, user, option_ids }: PollAnswer) -> Option<Self> {
        let by = person(&user.filter(|_| voter_chat.is_none() && !option_ids.is_empty())?)?;
        Some(Self {
            address: by.id.0,
            kind: UpdateKind::Voted(Vote { poll: poll_id, options: option_ids, by }),
        })
    }

    fn membership(change: &ChatMemberUpdated) -> Option<Self> {
        let in_group = ["group", "supergroup"].contains(&change.chat.kind.as_str());
        let added = in_group && change.old_chat_member.is_out() && !change.new_chat_member.is_out();
        let lang = Lang::of_telegram_user(change.from.language_code.as_deref());
        added.then_some(Self { address: change.chat.id, kind: UpdateKind::Added(lang) })
    }
}

/// Who wrote a message and where, whatever it says.
pub struct Sighting {
    pub user: User,
    pub username: String,
    pub address: i64,
    pub topic: Option<i32>,
}

impl Sighting {
    pub fn of(update: &Update) -> Option<Self> {
        let message = update.message.as_ref()?;
        let username = message.from.as_ref()?.username.clone().unwrap_or_default();
        Some(Self {
            user: author(message)?,
            username,
            address: message.chat.id,
            topic: topic(message),
        })
    }
}

/// A thread of replies has an id too, and General's cannot be sent to.
fn topic(message: &Message) -> Option<i32> {
    message.message_thread_id.filter(|&id| message.is_topic_message == Some(true) && id != 1)
}

/// A forwarded picture counts: that is a way to bring one.
fn file(message: &Message) -> Option<Input> {
    let photo = message.photo.iter().flatten().max_by_key(|size| size.width);
    let photo = photo.map(|photo| (&photo.file_id, photo.file_size));
    let file = photo.or(message.document.as_ref().map(|it| (&it.file_id, it.file_size)));
    let album = message.media_group_id.clone().unwrap_or_else(|| message.message_id.to_string());
    // Short enough for a button's data.
    let batch =
        Sha256::digest(album)[..6].iter().fold(0, |batch, &byte| batch << 8 | i64::from(byte));
    let is_shown =
        |kind: &str| ["image/", "video/", "audio/"].iter().any(|it| kind.starts_with(it));
    let document =
        message.document.as_ref().filter(|it| !it.mime_type.as_deref().is_some_and(is_shown));
    let file = file.map(|(id, bytes)| Attachment {
        file_id: id.clone(),
        bytes: bytes.unwrap_or(0),
        batch,
        document_name: document.and_then(|it| it.file_name.clone()),
    });
    let Message { video, sticker, audio, voice, video_note, .. } = message;
    let others = [
        video.is_some(),
        sticker.is_some(),
        audio.is_some(),
        voice.is_some(),
        video_note.is_some(),
    ];
    (file.is_some() || others.contains(&true)).then_some(Input::File(file))
}

fn said(message: &Message) -> Option<Said> {
    let (in_group, topic) = (message.chat.kind != "private", topic(message));
    let (input, addressee) = match message.text.as_deref() {
        Some(text) if message.forward_origin.is_none() => Input::read(text),
        // Questions are often forwarded from a chat. A forwarded command is still not obeyed.
        Some(text) if !in_group && text.trim().contains('\n') => {
            (Input::Text(text.trim().into()), None)
        }
        _ => (file(message).filter(|_| !in_group)?, None),
    };
    // In a topic, a message that answers nothing still refers to the topic's first.
    let replied_to = message.reply_to_message.as_deref().filter(|it| Some(it.message_id) != topic);
    let code = message.from.as_ref().and_then(|from| from.language_code.as_deref());
    Some(Said {
        input,
        addressee,
        message: MessageRef { address: message.chat.id, id: message.message_id },
        topic,
        sent_at: Millis::try_from(message.date).ok()?.checked_mul(1_000)?,
        author: author(message),
        author_lang: Lang::of_telegram_user(code),
        replied_to: replied_to.and_then(author),
        mentioned: message.entities.iter().flatten().find_map(|it| person(it.user.as_ref()?)),
        text: message.text.clone().or(message.caption.clone()).unwrap_or_default(),
        chat_title: message.chat.title.clone().unwrap_or_default(),
        stressed_lines: if in_group { Vec::new() } else { stressed_lines(message) },
    })
}

fn stressed_lines(message: &Message) -> Vec<usize> {
    let entities = message.entities.iter().flatten();
    let stresses =
        Vec::from_iter(entities.filter(|it| ["bold", "underline", "spoiler"].contains(&&*it.kind)));
    let (mut start, mut numbers) = (0, Vec::new());
    for (number, line) in message.text.iter().flat_map(|it| it.split('\n')).enumerate() {
        let end = start + line.trim_end().encode_utf16().count();
        numbers.extend(
            stresses
                .iter()
                .any(|it| it.offset < end && end - it.offset <= it.length)
                .then_some(number),
        );
        start += line.encode_utf16().count() + 1;
    }
    numbers
}

fn author(message: &Message) -> Option<User> {
    person(message.from.as_ref().filter(|_| message.sender_chat.is_none())?)
}

fn person(user: &wire::User) -> Option<User> {
    let id = Some(user.id).filter(|id| !user.is_bot && !STAND_INS.contains(id))?.try_into().ok()?;
    User::from_telegram(id, &user.first_name, user.last_name.as_deref(), user.username.as_deref())
}
