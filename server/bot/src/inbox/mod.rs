//! Takes each chat's stored updates in order, and hands them to the games.

mod incoming;
mod intake;
mod order;
mod turn;

use std::sync::Arc;

pub use incoming::{Pressed, Said};
pub use intake::{Intake, poll, set_webhook, webhook_route};
pub use order::{Attachment, GroupOrder, Order};
use stihia_backend::storage::{Signal, Statement};
use stihia_backend::telegram::chats;
use stihia_shared::Millis;
use stihia_shared::chat::ChatId;
use stihia_shared::refusal::Refusal;
use stihia_shared::side_game::SideGame;
use stihia_shared::text::bot as t;
pub use turn::{Handled, Outcome, Turn};

use self::incoming::{Happening, Incoming};
use crate::api::ApiError;
use crate::lanes::{Next, Work};
use crate::{Bot, Trouble, arena, basics, events, hook, pixel, quiz};

/// After this long, whoever asked has moved on.
const STALE_AFTER_MS: Millis = 120_000;
/// Longer than the longest wait that Telegram is known to ask for.
const RETRIED_FOR_MS: Millis = 600_000;
const RETRY_MS: Millis = 3_000;

pub struct Inbox(Arc<Bot>);

impl Inbox {
    pub fn new(bot: Arc<Bot>) -> Self {
        Self(bot)
    }
}

impl Work for Inbox {
    type Memory = ();

    fn chat_of(signal: Signal) -> Option<ChatId> {
        if let Signal::Update(chat) = signal { Some(chat) } else { None }
    }

    async fn waiting_chats(&self) -> Result<Vec<i64>, Trouble> {
        let query =
            sqlx::query_scalar("SELECT DISTINCT address FROM updates WHERE body IS NOT NULL");
        Ok(query.fetch_all(self.0.database().pool()).await?)
    }

    async fn step(&self, address: ChatId, (): &mut ()) -> Result<Next, Trouble> {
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
        let turn = Turn { bot, update, chat: chats::find(database, address.0).await? };
        let happening =
            Incoming::decode(&body).ok().and_then(Incoming::of).map(|incoming| incoming.happening);
        // One that has had to wait was fresh when it came.
        let happening = happening.filter(|it| retry_at.is_some() || !is_stale(turn, it));

        let Err(trouble) = handle(turn, happening.as_ref()).await else { return Ok(Next::Now) };
        let wait = match &trouble {
            Trouble::Telegram(ApiError::Busy(wait)) => Some(wait.as_millis() as Millis),
            Trouble::Telegram(ApiError::Down(_) | ApiError::BadToken)
            | Trouble::Storage(_)
            | Trouble::Refused(Refusal::Unavailable) => Some(RETRY_MS),
            Trouble::Telegram(_) | Trouble::Refused(_) => None,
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
                tracing::warn!(update, "gave up an update: {trouble}");
                apologise(turn, happening.as_ref()).await?;
            }
        }
        Ok(Next::Now)
    }
}

/// A setting that an admin changed while the server was down still holds, and so does a guess.
fn is_stale(turn: Turn, happening: &Happening) -> bool {
    let Happening::Said(said) = happening else { return false };
    let lasts = match &said.order {
        Order::Lang(_)
        | Order::Group(
            GroupOrder::SwitchHook { .. } | GroupOrder::Moderator { .. } | GroupOrder::Faction(_),
        ) => true,
        Order::Pixel(order) => order.lasts(),
        _ => false,
    };
    turn.chat.id.is_group()
        && !lasts
        && turn.bot.now().saturating_sub(said.sent_at) > STALE_AFTER_MS
}

async fn apologise(turn: Turn<'_>, happening: Option<&Happening>) -> Outcome {
    match happening {
        Some(Happening::Said(said)) if turn.chat.id.is_group() => {
            turn.reply(said, t::gave_up).await
        }
        Some(Happening::Pressed(pressed)) => turn.rebuff(pressed, t::gave_up(turn.chat.lang)).await,
        _ => turn.finish(Vec::new()).await,
    }
}

async fn handle(turn: Turn<'_>, happening: Option<&Happening>) -> Outcome {
    match happening {
        Some(Happening::Said(said)) => hear(turn, said).await,
        Some(Happening::Pressed(pressed)) => match pressed.data.split_once(':') {
            Some((basics::LANG_BUTTON, tag)) => basics::press_lang(turn, pressed, tag).await,
            Some((quiz::MENU_BUTTON, choice)) => quiz::press(turn, pressed, choice).await,
            Some((pixel::BUTTON, tap)) if turn.bot.plays(SideGame::Pixel) => {
                pixel::press(turn, pressed, tap).await
            }
            _ => turn.rebuff(pressed, t::stale_button(turn.chat.lang)).await,
        },
        Some(Happening::Added(lang)) => basics::greet_group(turn, *lang).await,
        Some(Happening::WriteAllowed) => {
            turn.finish(quiz::missed_congratulations(turn).await?).await
        }
        Some(Happening::Upgraded { .. }) | None => turn.finish(Vec::new()).await,
    }
}

async fn hear(turn: Turn<'_>, said: &Said) -> Outcome {
    let for_another =
        said.addressee.as_ref().is_some_and(|name| !name.eq_ignore_ascii_case(&turn.bot.username));
    let is_off = !turn.bot.plays(said.order.side_game());
    // In a group, the command of a game that is off may be meant for another bot.
    if for_another || (is_off && turn.chat.id.is_group()) {
        return turn.finish(Vec::new()).await;
    }
    if !turn.chat.id.is_group() {
        turn.bot.database().commit(vec![chats::guess_lang(turn.chat.id, said.author_lang)]).await?;
    }
    if is_off {
        return turn.reply(said, |lang| Refusal::TurnedOff.message(lang)).await;
    }
    if let Some(by) = said.author.as_ref().filter(|_| turn.bot.plays(SideGame::Pixel))
        && let Some(handled) = pixel::hear(turn, said, by).await?
    {
        return Ok(handled);
    }
    match (&said.order, &said.author) {
        (Order::Start(_), _) => basics::start(turn, said).await,
        (Order::Help, _) => basics::help(turn, said).await,
        (Order::Arena, _) => arena::invite(turn, said).await,
        // In a group that does not play Pixel, these may be meant for another bot.
        (Order::Pixel(_), Some(_)) => turn.finish(Vec::new()).await,
        (Order::Unknown | Order::File(_), _) => turn.reply(said, t::not_understood).await,
        (Order::Code(code), _) => quiz::offer_code(turn, said, code).await,
        (_, None) => turn.reply(said, t::anonymous).await,
        (Order::Event(typed), Some(by)) => events::hear(turn, said, by, typed).await,
        (Order::Lang(tag), Some(by)) => basics::lang(turn, said, by.id, tag).await,
        (Order::Group(_), _) if !turn.chat.id.is_group() => basics::groups_only(turn, said).await,
        (Order::Group(order), Some(by)) => match *order {
            GroupOrder::Quiz { ref search } => quiz::open_menu(turn, said, by, search).await,
            GroupOrder::Hook => hook::start(turn, said, by).await,
            GroupOrder::HookUsage => hook::usage(turn, said).await,
            GroupOrder::HookStatistics => hook::statistics(turn, said, by).await,
            GroupOrder::SwitchHook { on } => hook::switch(turn, said, by.id, on).await,
            GroupOrder::Moderator { on } => hook::appoint(turn, said, by.id, on).await,
            GroupOrder::Faction(ref word) => arena::bind(turn, said, by.id, word).await,
            GroupOrder::Unmute => hook::unmute(turn, said, by.id).await,
        },
    }
}
