//! Takes each chat's stored updates in order, and hands them to the games.

mod intake;

use std::sync::Arc;

pub use intake::{Intake, poll, set_webhook, webhook_route};
use stihia_backend::storage::{Signal, Statement};
use stihia_backend::telegram::chats;
use stihia_shared::Millis;
use stihia_shared::chat::ChatId;
use stihia_shared::refusal::Refusal;
use stihia_shared::text::bot as t;

use crate::api::ApiError;
use crate::chat_game::{self, ChatCommand, ChatGame, ChatGames};
use crate::chat_workers::{ChatWork, Next};
use crate::update::{HandlerResult, Incoming, Pressed, Said, UpdateContext, UpdateKind, Vote};
use crate::{Bot, BotError, basics, polls, quiz};

/// After this long, whoever asked has moved on.
const STALE_AFTER_MS: Millis = 120_000;
/// Longer than the longest wait that Telegram is known to ask for.
const RETRIED_FOR_MS: Millis = 600_000;
const RETRY_MS: Millis = 3_000;
/// A vote can overtake the reply that tells the bot its poll's id.
const EARLY_VOTE_MS: Millis = 30_000;

pub struct Inbox(Arc<Bot>);

impl Inbox {
    pub fn new(bot: Arc<Bot>) -> Self {
        Self(bot)
    }
}

impl ChatWork for Inbox {
    type Memory = ();

    fn chat_of(signal: Signal) -> Option<ChatId> {
        if let Signal::Update(chat) = signal { Some(chat) } else { None }
    }

    async fn waiting_chats(&self) -> Result<Vec<i64>, BotError> {
        let query =
            sqlx::query_scalar("SELECT DISTINCT address FROM updates WHERE body IS NOT NULL");
        Ok(query.fetch_all(self.0.database().pool()).await?)
    }

    async fn step(&self, address: ChatId, (): &mut ()) -> Result<Next, BotError> {
        let (bot, database, now) = (&*self.0, self.0.database(), self.0.now());
        let query = sqlx::query_as(
            "SELECT id, received_at, retry_at, body FROM updates WHERE address = $1 AND body IS NOT NULL
             ORDER BY CASE WHEN retry_at > $2 THEN retry_at ELSE 0 END, received_at, id LIMIT 1",
        );
        let row: Option<(i64, Millis, Option<Millis>, String)> =
            query.bind(address.0).bind(now).fetch_optional(database.pool()).await?;
        let Some((update, received_at, retry_at, body)) = row else { return Ok(Next::Idle) };
        if let Some(time) = retry_at.filter(|&time| time > now) {
            return Ok(Next::Within(bot.backend.config().clock.until(time)));
        }
        let cx = UpdateContext {
            bot,
            update,
            received_at,
            chat: chats::find(database, address.0).await?,
            subject: "",
        };
        let kind =
            Incoming::decode(&body).ok().and_then(Incoming::of).map(|incoming| incoming.kind);
        // One that has had to wait was fresh when it came.
        let kind = kind.filter(|it| retry_at.is_some() || !is_stale(cx, it));

        let Err(error) = handle(cx, kind.as_ref()).await else { return Ok(Next::Now) };
        let wait = match &error {
            BotError::Telegram(ApiError::Busy(wait)) => Some(wait.as_millis() as Millis),
            BotError::Telegram(ApiError::Down(_) | ApiError::BadToken)
            | BotError::Storage(_)
            | BotError::Refused(Refusal::Unavailable) => Some(RETRY_MS),
            _ => None,
        };
        // On a whole second, so that those which share a wait keep their order.
        match wait
            .map(|wait| ((bot.now() + wait) / 1_000 + 1) * 1_000)
            .filter(|&time| time < received_at + RETRIED_FOR_MS)
        {
            Some(time) => {
                let postpone = Statement::new("UPDATE updates SET retry_at = $1 WHERE id = $2");
                database.commit(vec![postpone.number(time).number(update)]).await?;
            }
            None => {
                tracing::warn!(update, "gave up an update: {error}");
                apologise(cx, kind.as_ref()).await?;
            }
        }
        Ok(Next::Now)
    }
}

/// A setting that an admin changed while the server was down still holds, and so does a guess.
fn is_stale(cx: UpdateContext, kind: &UpdateKind) -> bool {
    let UpdateKind::Said(said) = kind else { return false };
    let lasts =
        understand(cx.bot.all_games, said).is_some_and(|(_, command)| command.outlasts_outage());
    cx.chat.id.is_group() && !lasts && cx.bot.now().saturating_sub(said.sent_at) > STALE_AFTER_MS
}

async fn apologise(cx: UpdateContext<'_>, kind: Option<&UpdateKind>) -> HandlerResult {
    match kind {
        Some(UpdateKind::Said(said)) if cx.chat.id.is_group() => cx.reply(said, t::gave_up).await,
        Some(UpdateKind::Pressed(pressed)) => {
            cx.refuse_press(pressed, t::gave_up(cx.chat.lang)).await
        }
        _ => cx.finish(Vec::new()).await,
    }
}

async fn handle(cx: UpdateContext<'_>, kind: Option<&UpdateKind>) -> HandlerResult {
    match kind {
        Some(UpdateKind::Said(said)) => hear(cx, said).await,
        Some(UpdateKind::Pressed(pressed)) => press(cx, pressed).await,
        Some(UpdateKind::Voted(vote)) => count(cx, vote).await,
        Some(UpdateKind::Added(lang)) => basics::greet_group(cx, *lang).await,
        Some(UpdateKind::WriteAllowed) => cx.finish(quiz::missed_congratulations(cx).await?).await,
        Some(UpdateKind::Upgraded { .. }) | None => cx.finish(Vec::new()).await,
    }
}

async fn press(cx: UpdateContext<'_>, pressed: &Pressed) -> HandlerResult {
    if let Some((prefix, rest)) = pressed.data.split_once(':') {
        if prefix == basics::LANG_BUTTON {
            return basics::press_lang(cx, pressed, rest).await;
        }
        for game in cx.bot.games_on() {
            if let Some(outcome) = game.press(cx, pressed, prefix, rest).await {
                return outcome;
            }
        }
    }
    cx.refuse_press(pressed, t::stale_button(cx.chat.lang)).await
}

async fn count(cx: UpdateContext<'_>, vote: &Vote) -> HandlerResult {
    let Some((receipt, sent_at)) = polls::find(cx.bot.database(), &vote.poll).await? else {
        let may_be_early = cx.bot.now() < cx.received_at + EARLY_VOTE_MS;
        return if may_be_early {
            Err(Refusal::Unavailable.into())
        } else {
            cx.finish(Vec::new()).await
        };
    };
    for game in cx.bot.games_on() {
        if let Some(outcome) =
            game.vote(cx, vote, &receipt, (cx.received_at - sent_at).max(0)).await
        {
            return outcome;
        }
    }
    cx.finish(Vec::new()).await
}

/// With the command comes its game, unless it is the bot's own.
type Understood = (Option<&'static dyn ChatGame>, Box<dyn ChatCommand>);

/// Most of what a group says is nothing to the bot.
fn understand(games: ChatGames, said: &Said) -> Option<Understood> {
    let of_a_game =
        chat_game::read(games, &said.input).map(|(game, command)| (Some(game), command));
    of_a_game.or_else(|| Some((None, basics::read(said)?)))
}

async fn hear(cx: UpdateContext<'_>, said: &Said) -> HandlerResult {
    let is_ours =
        said.addressee.as_ref().is_none_or(|name| name.eq_ignore_ascii_case(&cx.bot.username));
    let Some((game, command)) = understand(cx.bot.all_games, said).filter(|_| is_ours) else {
        return cx.finish(Vec::new()).await;
    };
    let subject = format!("{command:?}");
    let cx = UpdateContext { subject: &subject, ..cx };
    let is_off = game.is_some_and(|game| !cx.bot.plays(game)) && !command.works_when_off();
    match cx.chat.id.is_group() {
        // In a group, the command of a game that is off may be meant for another bot.
        true if is_off => return cx.finish(Vec::new()).await,
        true => {
            if let Some(game) = game.and_then(|it| it.side_game()) {
                cx.bot.note_play(cx.chat.id, game).await?;
            }
        }
        false => {
            cx.bot.database().commit(vec![chats::guess_lang(cx.chat.id, said.author_lang)]).await?;
            if is_off {
                return cx.reply(said, |lang| Refusal::TurnedOff.message(lang)).await;
            }
            for game in cx.bot.games_on() {
                if let Some(handled) = game.intercept(cx, said).await? {
                    return Ok(handled);
                }
            }
        }
    }
    match command.run(cx, said).await {
        Err(BotError::Anonymous) => cx.reply(said, t::anonymous).await,
        Err(BotError::GroupsOnly) => basics::groups_only(cx, said).await,
        outcome => outcome,
    }
}
