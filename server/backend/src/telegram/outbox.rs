//! One row of the outbox: something for the bot to do in a chat, written together with its cause.
//! The column `weight` holds its priority, `errand` its action, and `letter_key` its key.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::chat::{ChatId, Cue, MessageRef, Venue};
use stihia_shared::daily::poll::PollQuestion;
use stihia_shared::text::Lang;

use crate::ids::new_id;
use crate::storage::{Signal, Statement};

/// How much an outbox item matters. A chat's outbox items go in this order. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// Not a message, so it takes none of the chat's allowance and does not wait for it.
    Job = 0,
    /// The result of a game.
    News = 1,
    /// An answer to a command, which soon stops being of use.
    Reply = 2,
    /// A step of an animation, dropped when the allowance runs low.
    Frame = 3,
}

impl Priority {
    pub fn from_stored(number: i64) -> Self {
        let all = [Self::Job, Self::Reply, Self::Frame];
        all.into_iter().find(|&priority| priority as i64 == number).unwrap_or(Self::News)
    }

    fn lifetime(self) -> Millis {
        match self {
            Self::Job | Self::News => super::DAY_MS,
            Self::Reply => 300_000,
            Self::Frame => 10_000,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OutboxAction {
    Post(Box<Post>),
    Erase {
        message: MessageRef,
    },
    /// Calls the winners of a quiz whom no private message reached.
    MentionWinners {
        game: String,
    },
    /// Takes the bot's last pin down, and pins this message if there is one.
    Pin {
        message: Option<MessageRef>,
    },
    /// Lists the commands of the games that the group plays.
    SetMenu,
    /// Work for a game of the chat, in that game's own form.
    #[serde(untagged)]
    Job(Value),
}

/// Which message a post becomes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    /// That of the last item with its key, or else a new one.
    #[default]
    EarlierOrNew,
    /// The same, but without that message it is dropped.
    Earlier,
    New,
    /// A new one, which later items with its key will edit.
    NewToEdit,
    This(MessageRef),
}

/// It holds both languages, since a game does not know the chat's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    pub ru: Wording,
    pub en: Wording,
    pub topic: Option<i32>,
    pub reply_to: Option<MessageRef>,
    pub target: Target,
    /// The game whose report is told what became of this.
    pub congratulates: Option<String>,
    /// Handed back to the game that wrote it, with word of whether the post arrived.
    pub receipt: Option<Value>,
    /// Names pictures, which the game that wrote it makes on delivery. With it the wording is a
    /// caption, and the post is always a new message.
    pub media: Option<Value>,
    pub pinned: bool,
    /// With it the wording is the poll's description, and each vote comes back with the `receipt`.
    pub poll: Option<Poll>,
}

/// One of Telegram's own quiz polls.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Poll {
    pub question: PollQuestion,
    pub open_s: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wording {
    pub html: String,
    pub buttons: Vec<Vec<Button>>,
}

impl Wording {
    /// Adds a row of one button.
    pub fn button(mut self, label: impl Into<String>, press: Press) -> Self {
        self.buttons.push(vec![Button { label: label.into(), press }]);
        self
    }
}

impl From<String> for Wording {
    fn from(html: String) -> Self {
        Self { html, buttons: Vec::new() }
    }
}

impl From<&str> for Wording {
    fn from(html: &str) -> Self {
        html.to_owned().into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Button {
    pub label: String,
    pub press: Press,
}

/// Links are made on delivery, when the bot knows its own name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Press {
    OpenApp {
        start: String,
    },
    StartBot,
    /// Opens the private chat, where `/start` then carries this.
    WriteToBot {
        start: String,
    },
    AddToGroup,
    Link {
        url: String,
    },
    Callback {
        data: String,
    },
}

impl Post {
    pub fn new<W: Into<Wording>>(wording: impl Fn(Lang) -> W) -> Self {
        Self { ru: wording(Lang::Ru).into(), en: wording(Lang::En).into(), ..Self::default() }
    }

    pub fn wording(&self, lang: Lang) -> &Wording {
        lang.pick(&self.ru, &self.en)
    }

    pub fn to(self, venue: impl Into<Venue>, priority: Priority) -> OutboxItem {
        let Venue { chat, topic } = venue.into();
        OutboxItem::new(chat, priority, OutboxAction::Post(Box::new(Self { topic, ..self })))
    }

    /// Sends it as news to an account's private chat, if the account has one.
    pub fn write_to_account(self, account: UserId, due_at: Millis) -> Statement {
        self.write_to_account_until(account, due_at, due_at + Priority::News.lifetime())
    }

    /// The same for news that is untrue from `stale_at` on.
    pub fn write_to_account_until(
        self,
        account: UserId,
        due_at: Millis,
        stale_at: Millis,
    ) -> Statement {
        Statement::new(
            "INSERT INTO outbox (chat_id, weight, id, errand, due_at, expires_at, position)
             SELECT telegram_id, $2, $3, $4, $5, $6,
                 (SELECT COALESCE(MAX(position), 0) + 1 FROM outbox WHERE chat_id = telegram_id AND weight = $2)
             FROM users WHERE id = $1 AND telegram_id IS NOT NULL",
        )
        .number(account.0)
        .number(Priority::News as i64)
        .text(new_id())
        .text(serde_json::json!(OutboxAction::Post(self.into())).to_string())
        .number(due_at)
        .number(stale_at)
        .signalling(Signal::OutboxOfAccount)
    }

    /// Sends it as news to the private chat of each of a club's hosts.
    pub fn write_to_hosts(self, club: &str, due_at: Millis) -> Statement {
        Statement::new(
            "INSERT INTO outbox (chat_id, weight, id, errand, due_at, expires_at, position)
             SELECT telegram_id, $2, $3 || CAST(telegram_id AS TEXT), $4, $5, $6,
                (SELECT COALESCE(MAX(position), 0) + 1 FROM outbox WHERE chat_id = telegram_id AND weight = $2)
             FROM (SELECT telegram_id FROM club_admins WHERE club_id = $1
                UNION SELECT telegram_id FROM club_members JOIN users ON id = user_id WHERE club_id = $1 AND role = 'host') AS hosts
             WHERE telegram_id IS NOT NULL",
        )
        .text(club)
        .number(Priority::News as i64)
        .text(new_id())
        .text(serde_json::json!(OutboxAction::Post(self.into())).to_string())
        .number(due_at)
        .number(due_at + Priority::News.lifetime())
        .signalling(Signal::OutboxOfAccount)
    }

    pub fn answering(self, cue: Cue, priority: Priority) -> OutboxItem {
        Self { reply_to: Some(cue.message), ..self }.to(cue.venue, priority)
    }
}

pub struct OutboxItem {
    chat: ChatId,
    priority: Priority,
    action: OutboxAction,
    key: Option<String>,
}

impl OutboxItem {
    pub fn new(chat: ChatId, priority: Priority, action: OutboxAction) -> Self {
        Self { chat, priority, action, key: None }
    }

    /// It takes the place of the chat's last item with this key: in the outbox if that is still
    /// waiting, and otherwise as its [`Target`] says.
    pub fn keyed(self, key: String) -> Self {
        Self { key: Some(key), ..self }
    }

    /// Takes back the chat's item with this key, if that is still waiting.
    pub fn withdraw(chat: ChatId, key: String) -> Statement {
        Statement::new("DELETE FROM outbox WHERE chat_id = $1 AND letter_key = $2")
            .number(chat.0)
            .text(key)
    }

    pub fn write(self, due_at: Millis) -> Vec<Statement> {
        let stale_at = due_at + self.priority.lifetime();
        self.write_until(due_at, stale_at)
    }

    /// It is dropped if it has not gone by `stale_at`.
    pub fn write_until(self, due_at: Millis, stale_at: Millis) -> Vec<Statement> {
        let Self { chat, priority, action, key } = self;
        let withdraw = key.clone().map(|key| Self::withdraw(chat, key));
        let insert = Statement::new(
            "INSERT INTO outbox (chat_id, weight, id, letter_key, errand, due_at, expires_at, position)
             SELECT $1, $2, $3, $4, $5, $6, $7, COALESCE(MAX(position), 0) + 1
             FROM outbox WHERE chat_id = $1 AND weight = $2",
        )
        .number(chat.0)
        .number(priority as i64)
        .text(new_id())
        .text_or_null(key)
        .text(serde_json::json!(action).to_string())
        .number(due_at)
        .number(stale_at);
        withdraw.into_iter().chain([insert.signalling(Signal::Outbox(chat))]).collect()
    }
}
