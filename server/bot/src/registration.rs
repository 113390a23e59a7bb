//! The commands that Telegram suggests, and the menu button.

use frankenstein::methods::{SetChatMenuButtonParams, SetMyCommandsParams};
use frankenstein::types::{BotCommand, BotCommandScope, MenuButton, MenuButtonWebApp, WebAppInfo};
use stihia_shared::text::{Lang, bot, site};

use crate::Bot;
use crate::api::retry_until_refused;
use crate::chat_game::Shown::{Everywhere, InGroups, InPrivate, ToAdmins};
use crate::chat_game::{ChatGame, MenuLine};
use crate::update::Input;

const FIRST: MenuLine = (InPrivate, "start", bot::about_start);
const LAST: [MenuLine; 2] =
    [(Everywhere, "help", bot::about_help), (Everywhere, "lang", bot::about_lang)];

fn menu(bot: &Bot) -> Vec<MenuLine> {
    let lines = |&game: &&'static dyn ChatGame| {
        let works = move |(_, name, _): &MenuLine| {
            bot.plays(game)
                || game
                    .read(&Input::read(&format!("/{name}")).0)
                    .is_some_and(|it| it.works_when_off())
        };
        game.menu().iter().copied().filter(works)
    };
    let mut menu =
        Vec::from_iter([FIRST].into_iter().chain(bot.all_games.iter().flat_map(lines)).chain(LAST));
    menu.sort_by_key(|&(shown, ..)| shown);
    menu
}

pub async fn register(bot: &Bot) {
    let scopes = [
        (BotCommandScope::AllPrivateChats, vec![InPrivate, Everywhere]),
        (BotCommandScope::AllGroupChats, vec![InGroups, Everywhere]),
        (BotCommandScope::AllChatAdministrators, vec![InGroups, ToAdmins, Everywhere]),
    ];
    for (scope, shown) in scopes {
        let mut lines = menu(bot);
        lines.retain(|line| shown.contains(&line.0));
        // The list without a code is for people who speak neither language.
        for (lang, code) in [(Lang::Ru, Some("ru")), (Lang::En, Some("en")), (Lang::En, None)] {
            let command = |(_, name, about): &MenuLine| {
                BotCommand::builder().command(*name).description(about(lang)).build()
            };
            let parameters = SetMyCommandsParams {
                commands: lines.iter().map(command).collect(),
                scope: Some(scope.clone()),
                language_code: code.map(String::from),
            };
            retry_until_refused("register the bot's commands", || {
                bot.api.tell("setMyCommands", &parameters)
            })
            .await;
        }
    }
    let button = bot.secure_site().map_or(MenuButton::Commands, |url| {
        let web_app = WebAppInfo { url: url.to_string() };
        MenuButton::WebApp(MenuButtonWebApp { text: site::brand(Lang::default()).into(), web_app })
    });
    let parameters = SetChatMenuButtonParams { chat_id: None, menu_button: Some(button) };
    retry_until_refused("set the bot's menu button", || {
        bot.api.tell("setChatMenuButton", &parameters)
    })
    .await;
}
