//! The greetings, the help and the chat's language.

use stihia_backend::telegram::{Button, Post, Press, Weight, Wording, chats};
use stihia_shared::account::UserId;
use stihia_shared::arena::events::text::telegram as events_text;
use stihia_shared::arena::text::telegram as arena_text;
use stihia_shared::hook::text::chat as hook_text;
use stihia_shared::pixel::text::admin as pixel_text;
use stihia_shared::quiz::text::telegram as quiz_text;
use stihia_shared::side_game::SideGame::{self, Arena, Events, Hook, Pixel};
use stihia_shared::text::{Lang, bot as t};

use crate::inbox::{Outcome, Pressed, Said, Turn};
use crate::quiz;

pub const LANG_BUTTON: &str = "lang";

/// The texts of the games that are on.
fn played<'a>(turn: Turn, texts: &[(Option<SideGame>, &'a str)]) -> Vec<&'a str> {
    texts.iter().filter(|(game, _)| turn.bot.plays(*game)).map(|&(_, text)| text).collect()
}

fn group_welcome(turn: Turn, lang: Lang) -> String {
    let lines = [
        (None, t::try_quiz(lang)),
        (Some(Hook), t::try_hook(lang)),
        (Some(Pixel), t::try_pixel(lang)),
        (Some(Arena), t::try_arena(lang)),
        (Some(Events), t::try_events(lang)),
    ];
    let rights = if turn.bot.plays(Hook) { t::hook_rights(lang) } else { "" };
    t::welcome_group(lang, played(turn, &lines).join("\n"), rights)
}

pub async fn start(turn: Turn<'_>, said: &Said) -> Outcome {
    if turn.chat.id.is_group() {
        return turn.reply(said, |lang| group_welcome(turn, lang)).await;
    }
    let welcome = turn.answer(said, |lang| {
        Wording::from(t::welcome(lang))
            .button(t::open_app(lang), Press::OpenApp { start: "home".into() })
            .button(t::add_to_group(lang), Press::AddToGroup)
    });
    turn.finish([quiz::missed_congratulations(turn).await?, welcome].concat()).await
}

pub async fn greet_group(turn: Turn<'_>, lang: Lang) -> Outcome {
    let mut statements = Post::new(|lang| group_welcome(turn, lang))
        .to(turn.chat.id, Weight::Reply)
        .write(turn.bot.now());
    statements.push(chats::guess_lang(turn.chat.id, lang));
    turn.finish(statements).await
}

pub async fn help(turn: Turn<'_>, said: &Said) -> Outcome {
    turn.reply(said, |lang| {
        let games = [
            (None, quiz_text::help(lang)),
            (Some(Hook), &hook_text::help(lang)),
            (Some(Pixel), pixel_text::help(lang)),
            (Some(Arena), arena_text::help(lang)),
            (Some(Events), events_text::help(lang)),
        ];
        t::help(lang, played(turn, &games).join("\n\n"))
    })
    .await
}

pub async fn groups_only(turn: Turn<'_>, said: &Said) -> Outcome {
    turn.reply(said, |lang| {
        Wording::from(t::groups_only(lang)).button(t::add_to_group(lang), Press::AddToGroup)
    })
    .await
}

/// `/lang en` sets the language, and anything else offers both.
pub async fn lang(turn: Turn<'_>, said: &Said, by: UserId, tag: &str) -> Outcome {
    if !turn.is_admin(by).await? {
        return turn.reply(said, t::admins_only).await;
    }
    if let Some(lang) = Lang::from_tag(tag) {
        return turn
            .finish(
                [vec![chats::choose_lang(turn.chat.id, lang)], turn.answer(said, t::lang_chosen)]
                    .concat(),
            )
            .await;
    }
    let button = |lang: Lang| Button {
        label: lang.own_name().into(),
        press: Press::Callback { data: format!("{LANG_BUTTON}:{}", lang.tag()) },
    };
    turn.reply(said, |lang| Wording {
        html: t::choose_lang(lang).into(),
        buttons: vec![Lang::ALL.map(button).into()],
    })
    .await
}

pub async fn press_lang(turn: Turn<'_>, pressed: &Pressed, tag: &str) -> Outcome {
    let Some(lang) = Lang::from_tag(tag) else {
        return turn.rebuff(pressed, t::stale_button(turn.chat.lang)).await;
    };
    if !turn.is_admin(pressed.by.id).await? {
        return turn.rebuff(pressed, t::admins_only(turn.chat.lang)).await;
    }
    turn.acknowledge(pressed, None);
    let mut statements = turn.replace(pressed, t::lang_chosen);
    statements.push(chats::choose_lang(turn.chat.id, lang));
    turn.finish(statements).await
}
