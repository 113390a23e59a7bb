//! A group's own menu of commands, which lists the side games that it plays.

use frankenstein::types::{
    BotCommandScope, BotCommandScopeChat, BotCommandScopeChatAdministrators,
};
use stihia_backend::storage::{Statement, StorageError};
use stihia_backend::telegram::chats::Chat;
use stihia_backend::telegram::{OutboxAction, OutboxItem, Priority};
use stihia_shared::Millis;
use stihia_shared::chat::ChatId;
use stihia_shared::side_game::SideGame;

use crate::chat_game::ChatGame;
use crate::queue::QueuedItem;
use crate::registration::{FOR_ADMINS, FOR_MEMBERS, lists};
use crate::retry::Retry;
use crate::{Bot, BotError};

/// Keeps the retries a few seconds apart.
const FAILURES_ASSUMED: u32 = 3;

/// It replaces an order that still waits.
pub fn order(chat: ChatId, now: Millis) -> Vec<Statement> {
    OutboxItem::new(chat, Priority::Job, OutboxAction::SetMenu).keyed("menu".into()).write(now)
}

impl Bot {
    async fn tried_in(&self, chat: ChatId) -> Result<Vec<String>, StorageError> {
        let query = sqlx::query_scalar("SELECT game FROM group_games WHERE chat_id = $1");
        Ok(query.bind(chat.0).fetch_all(self.database().pool()).await?)
    }

    /// The quiz, and the side games that the group has tried and has not turned off.
    pub(crate) async fn games_of(
        &self,
        chat: ChatId,
    ) -> Result<Vec<&'static dyn ChatGame>, BotError> {
        let (tried, mut games) = (self.tried_in(chat).await?, Vec::new());
        for &game in self.all_games {
            let is_tried =
                game.side_game().is_none_or(|game| tried.iter().any(|it| it == game.id()));
            if is_tried && !game.is_off_in(self, chat).await? {
                games.push(game);
            }
        }
        Ok(games)
    }

    /// Someone in the group has given a command of this game.
    pub(crate) async fn note_play(&self, chat: ChatId, game: SideGame) -> Result<(), StorageError> {
        if self.tried_in(chat).await?.iter().any(|it| it == game.id()) {
            return Ok(());
        }
        let insert = Statement::new(
            "INSERT INTO group_games (chat_id, game) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        );
        self.database()
            .commit([vec![insert.number(chat.0).text(game.id())], order(chat, self.now())].concat())
            .await
    }

    /// After the site's owner has turned games on or off.
    pub(crate) async fn renew_group_menus(&self) -> Result<(), StorageError> {
        let query =
            sqlx::query_scalar("SELECT DISTINCT chat_id FROM group_games WHERE games_off <> $1");
        let stale: Vec<i64> =
            query.bind(self.games_off()).fetch_all(self.database().pool()).await?;
        self.database()
            .commit(stale.into_iter().flat_map(|chat| order(ChatId(chat), self.now())).collect())
            .await
    }

    fn games_off(&self) -> String {
        self.backend.config().games_off.to_string()
    }

    /// Makes one attempt, and returns what to write about it.
    pub(crate) async fn set_group_menu(
        &self,
        chat: Chat,
        item: &QueuedItem,
    ) -> Result<Vec<Statement>, BotError> {
        let games = self.games_of(chat.id).await?;
        let members = BotCommandScope::Chat(BotCommandScopeChat { chat_id: chat.address.into() });
        let admins = BotCommandScope::ChatAdministrators(BotCommandScopeChatAdministrators {
            chat_id: chat.address.into(),
        });
        for list in
            [lists(self, &games, &members, FOR_MEMBERS), lists(self, &games, &admins, FOR_ADMINS)]
                .as_flattened()
        {
            let Err(error) = self.api.tell("setMyCommands", list).await else { continue };
            match Retry::after(&error, chat, FAILURES_ASSUMED, self.now()) {
                Retry::Follow(upgrade) => return Ok(vec![upgrade]),
                Retry::At(time) => return Ok(vec![item.postpone(time)]),
                Retry::GiveUp => break,
            }
        }
        let note = Statement::new("UPDATE group_games SET games_off = $1 WHERE chat_id = $2");
        Ok(vec![item.remove(), note.text(self.games_off()).number(chat.id.0)])
    }
}
