//! The greetings, the help and the chat's language.

use async_trait::async_trait;
use stihia_backend::telegram::{Button, Post, Press, Priority, Wording, chats};
use stihia_shared::account::UserId;
use stihia_shared::chat::ChatId;
use stihia_shared::quiz::code::find_code;
use stihia_shared::text::{Lang, bot as t};

use crate::chat_game::ChatCommand;
use crate::quiz;
use crate::update::{HandlerResult, Input, Pressed, Said, UpdateContext};

pub const LANG_BUTTON: &str = "lang";

/// The bot's own commands.
#[derive(Debug)]
enum Basic {
    Start,
    Help,
    Lang(String),
    /// A game's code, sent in private.
    Code(String),
    /// Several lines, sent in private.
    Questions,
    /// Anything else that is sent in private.
    Unknown,
}

/// For a message that no game has understood. In private, everything gets an answer.
pub fn read(said: &Said) -> Option<Box<dyn ChatCommand>> {
    Some(Box::new(match (said.input.command(), &said.input) {
        (Some(("start", _)), _) => Basic::Start,
        (Some(("help", _)), _) => Basic::Help,
        (Some(("lang" | "language", tag)), _) => Basic::Lang(tag.to_lowercase()),
        _ if ChatId(said.message.address).is_group() => return None,
        (_, Input::File(_)) => Basic::Unknown,
        (_, Input::Text(text)) if text.contains('\n') => Basic::Questions,
        _ => find_code(said.text.trim()).map_or(Basic::Unknown, Basic::Code),
    }))
}

#[async_trait]
impl ChatCommand for Basic {
    async fn run(&self, cx: UpdateContext<'_>, said: &Said) -> HandlerResult {
        match self {
            Self::Start => start(cx, said).await,
            Self::Help => help(cx, said).await,
            Self::Lang(tag) => lang(cx, said, said.person()?.id, tag).await,
            Self::Code(code) => quiz::offer_code(cx, said, code).await,
            Self::Questions => quiz::import::from_text(cx, said).await,
            Self::Unknown => cx.reply(said, t::not_understood).await,
        }
    }

    fn outlasts_outage(&self) -> bool {
        matches!(self, Self::Lang(_) | Self::Questions)
    }
}

fn group_welcome(cx: UpdateContext, lang: Lang) -> String {
    let lines = Vec::from_iter(cx.bot.games_on().map(|game| game.welcome(lang)));
    let rights = String::from_iter(cx.bot.games_on().map(|game| game.needed_rights(lang)));
    t::welcome_group(lang, lines.join("\n"), rights)
}

async fn start(cx: UpdateContext<'_>, said: &Said) -> HandlerResult {
    if cx.chat.id.is_group() {
        return cx.reply(said, |lang| group_welcome(cx, lang)).await;
    }
    let welcome = cx.answer(said, |lang| {
        Wording::from(t::welcome(lang))
            .button(t::open_app(lang), Press::OpenApp { start: "home".into() })
            .button(t::add_to_group(lang), Press::AddToGroup)
    });
    cx.finish([quiz::missed_congratulations(cx).await?, welcome].concat()).await
}

pub async fn greet_group(cx: UpdateContext<'_>, lang: Lang) -> HandlerResult {
    let mut statements = Post::new(|lang| group_welcome(cx, lang))
        .to(cx.chat.id, Priority::Reply)
        .write(cx.bot.now());
    statements.push(chats::guess_lang(cx.chat.id, lang));
    cx.finish(statements).await
}

async fn help(cx: UpdateContext<'_>, said: &Said) -> HandlerResult {
    let played = match cx.chat.id.is_group() {
        true => cx.bot.games_of(cx.chat.id).await?,
        false => cx.bot.all_games.into(),
    };
    // A game that the group does not play takes one line, which says how to begin.
    let (full, brief): (Vec<_>, Vec<_>) = cx
        .bot
        .games_on()
        .partition(|game| played.iter().any(|it| it.side_game() == game.side_game()));
    let games = |lang| {
        let others = Vec::from_iter(brief.iter().map(|game| game.welcome(lang))).join("\n");
        let others = (!others.is_empty()).then(|| t::other_games(lang, others));
        Vec::from_iter(full.iter().map(|game| game.help(lang)).chain(others)).join("\n\n")
    };
    cx.reply(said, |lang| t::help(lang, games(lang))).await
}

pub async fn groups_only(cx: UpdateContext<'_>, said: &Said) -> HandlerResult {
    cx.reply(said, |lang| {
        Wording::from(t::groups_only(lang)).button(t::add_to_group(lang), Press::AddToGroup)
    })
    .await
}

/// `/lang en` sets the language, and anything else offers both.
async fn lang(cx: UpdateContext<'_>, said: &Said, by: UserId, tag: &str) -> HandlerResult {
    if !cx.is_admin(by).await? {
        return cx.reply(said, t::admins_only).await;
    }
    if let Some(lang) = Lang::from_tag(tag) {
        return cx
            .finish(
                [vec![chats::choose_lang(cx.chat.id, lang)], cx.answer(said, t::lang_chosen)]
                    .concat(),
            )
            .await;
    }
    let button = |lang: Lang| Button {
        label: lang.own_name().into(),
        press: Press::Callback { data: format!("{LANG_BUTTON}:{}", lang.tag()) },
    };
    cx.reply(said, |lang| Wording {
        html: t::choose_lang(lang).into(),
        buttons: vec![Lang::ALL.map(button).into()],
    })
    .await
}

pub async fn press_lang(cx: UpdateContext<'_>, pressed: &Pressed, tag: &str) -> HandlerResult {
    let Some(lang) = Lang::from_tag(tag) else {
        return cx.refuse_press(pressed, t::stale_button(cx.chat.lang)).await;
    };
    if !cx.is_admin(pressed.by.id).await? {
        return cx.refuse_press(pressed, t::admins_only(cx.chat.lang)).await;
    }
    cx.acknowledge(pressed, None);
    let mut statements = cx.replace(pressed, t::lang_chosen);
    statements.push(chats::choose_lang(cx.chat.id, lang));
    cx.finish(statements).await
}
