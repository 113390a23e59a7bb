//! The handling of one update. It ends in one transaction, which also marks the update as done.

use frankenstein::methods::AnswerCallbackQueryParams;
use stihia_backend::club::Club;
use stihia_backend::storage::Statement;
use stihia_backend::telegram::chats::Chat;
use stihia_backend::telegram::{OutboxAction, OutboxItem, Post, Priority, Target, Wording};
use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::chat::{Cue, Venue};
use stihia_shared::refusal::Refusal;
use stihia_shared::text::Lang;
use stihia_shared::text::markup::escaped;

use super::{Pressed, Said};
use crate::member::MemberStatus;
use crate::{Bot, BotError};

/// Only [`UpdateContext`] makes one, so no handler can end without marking its update.
pub struct Handled(());

pub type HandlerResult = Result<Handled, BotError>;

#[derive(Clone, Copy)]
pub struct UpdateContext<'a> {
    pub bot: &'a Bot,
    pub update: i64,
    pub received_at: Millis,
    pub chat: Chat,
    /// What a message asks for, however it was worded.
    pub subject: &'a str,
}

impl Said {
    /// Someone who repeats a command while its answer waits gets one answer.
    fn key(&self, subject: &str) -> String {
        let [author, about] =
            [&self.author, &self.replied_to].map(|user| user.as_ref().map(|it| it.id.0));
        format!("said:{author:?}:{about:?}:{:?}:{subject}", self.topic)
    }
}

impl Pressed {
    /// Of several quick presses, only the last changes the message.
    fn key(&self) -> String {
        format!("pressed:{}", self.message.id)
    }
}

impl UpdateContext<'_> {
    pub fn cue(self, said: &Said) -> Cue {
        Cue { venue: Venue { chat: self.chat.id, topic: said.topic }, message: said.message }
    }

    /// What to write in order to answer a message.
    pub fn answer<W: Into<Wording>>(
        self,
        said: &Said,
        wording: impl Fn(Lang) -> W,
    ) -> Vec<Statement> {
        self.answer_with(said, Post::new(wording))
    }

    pub fn answer_with(self, said: &Said, post: Post) -> Vec<Statement> {
        let (post, cue) = (Post { target: Target::New, ..post }, self.cue(said));
        let item = match self.chat.id.is_group() {
            true => post.answering(cue, Priority::Reply).keyed(said.key(self.subject)),
            false => post.to(cue.venue, Priority::Reply),
        };
        item.write(self.bot.now())
    }

    /// What to write in order to edit the message under a button.
    pub fn replace<W: Into<Wording>>(
        self,
        pressed: &Pressed,
        wording: impl Fn(Lang) -> W,
    ) -> Vec<Statement> {
        let post = Post { target: Target::This(pressed.message), ..Post::new(wording) };
        post.to(self.chat.id, Priority::Reply).keyed(pressed.key()).write(self.bot.now())
    }

    /// What to write in order to delete it.
    pub fn erase(self, pressed: &Pressed) -> Vec<Statement> {
        let item = OutboxItem::new(
            self.chat.id,
            Priority::Reply,
            OutboxAction::Erase { message: pressed.message },
        );
        item.keyed(pressed.key()).write(self.bot.now())
    }

    /// Ends with an answer and nothing else.
    pub async fn reply<W: Into<Wording>>(
        self,
        said: &Said,
        wording: impl Fn(Lang) -> W,
    ) -> HandlerResult {
        self.finish(self.answer(said, wording)).await
    }

    pub async fn finish(self, statements: Vec<Statement>) -> HandlerResult {
        self.finish_in(statements, |all| self.bot.database().commit(all)).await
    }

    /// Ends in someone else's transaction, which must write the statements that it is given.
    pub async fn finish_in<T, E: Into<BotError>, F: Future<Output = Result<T, E>>>(
        self,
        mut statements: Vec<Statement>,
        transaction: impl FnOnce(Vec<Statement>) -> F,
    ) -> HandlerResult {
        statements.push(
            Statement::new("UPDATE updates SET body = NULL WHERE id = $1").number(self.update),
        );
        transaction(statements).await.map(|_| Handled(())).map_err(Into::into)
    }

    /// Stops the button's spinner. That is of use only at once, so it is neither stored nor retried.
    pub fn acknowledge(self, pressed: &Pressed, notice: Option<&str>) {
        let parameters = AnswerCallbackQueryParams::builder()
            .callback_query_id(&pressed.query)
            .maybe_text(notice)
            .show_alert(notice.is_some())
            .build();
        let api = self.bot.api.clone();
        tokio::spawn(async move { api.tell("answerCallbackQuery", &parameters).await });
    }

    /// Ends with a notice to whoever pressed, and nothing else.
    pub async fn refuse_press(self, pressed: &Pressed, notice: &str) -> HandlerResult {
        self.acknowledge(pressed, Some(notice));
        self.finish(Vec::new()).await
    }

    /// The club of the group that this was said in, founded now if there is none.
    pub async fn club(self, said: &Said) -> Result<Club, BotError> {
        Ok(self
            .bot
            .backend
            .open_group_club(self.cue(said).venue, &said.chat_title, self.chat.lang)
            .await?)
    }

    /// Tells a refusal that trying again would not change, in place of the command's own answer.
    pub async fn explain(self, said: &Said, outcome: HandlerResult) -> HandlerResult {
        match outcome {
            Err(BotError::Refused(refusal)) if refusal != Refusal::Unavailable => {
                self.reply(said, |lang| escaped(&refusal.message(lang))).await
            }
            outcome => outcome,
        }
    }

    /// Everyone is the admin of their own private chat.
    pub async fn is_admin(self, user: UserId) -> Result<bool, BotError> {
        let standing = self.bot.api.standing(self.chat.address, user);
        Ok(!self.chat.id.is_group()
            || matches!(standing.await?, MemberStatus::Administrator { .. }))
    }

    /// The bot lends nobody a right that Telegram denies them.
    pub async fn may_restrict(self, user: UserId) -> Result<bool, BotError> {
        let standing = self.bot.api.standing(self.chat.address, user).await?;
        Ok(matches!(
            standing,
            MemberStatus::Administrator { can_restrict_members: None | Some(true) }
        ))
    }
}
