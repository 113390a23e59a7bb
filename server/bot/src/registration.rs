//! The commands that Telegram suggests, and the menu button. A group is offered a side game's
//! commands only once it plays that game.

use frankenstein::methods::{SetChatMenuButtonParams, SetMyCommandsParams};
use frankenstein::types::{BotCommand, BotCommandScope, MenuButton, MenuButtonWebApp, WebAppInfo};
use stihia_shared::text::{Lang, bot, site};

use crate::Bot;
use crate::api::retry_until_refused;
use crate::chat_game::Shown::{Everywhere, InGroups, InPrivate, ToAdmins};
use crate::chat_game::{ChatGame, MenuLine, Shown};
use crate::update::Input;

const FIRST: MenuLine = (InPrivate, "start", bot::about_start);
const LAST: [MenuLine; 2] =
    [(Everywhere, "help", bot::about_help), (Everywhere, "lang", bot::about_lang)];

pub const FOR_MEMBERS: &[Shown] = &[InGroups, Everywhere];
pub const FOR_ADMINS: &[Shown] = &[InGroups, ToAdmins, Everywhere];

fn menu(bot: &Bot, games: &[&'static dyn ChatGame]) -> Vec<MenuLine> {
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
        Vec::from_iter([FIRST].into_iter().chain(games.iter().flat_map(lines)).chain(LAST));
    menu.sort_by_key(|&(shown, ..)| shown);
    menu
}

/// One list for each language. The one without a code is for people who speak neither.
pub fn lists(
    bot: &Bot,
    games: &[&'static dyn ChatGame],
    scope: &BotCommandScope,
    shown: &[Shown],
) -> [SetMyCommandsParams; 3] {
    let mut lines = menu(bot, games);
    lines.retain(|line| shown.contains(&line.0));
    [(Lang::Ru, Some("ru")), (Lang::En, Some("en")), (Lang::En, None)].map(|(lang, code)| {
        let command = |(_, name, about): &MenuLine| {
            BotCommand::builder().command(*name).description(about(lang)).build()
        };
        SetMyCommandsParams {
            commands: lines.iter().map(command).collect(),
            scope: Some(scope.clone()),
            language_code: code.map(String::from),
        }
    })
}

pub async fn register(bot: &Bot) {
    let always =
        Vec::from_iter(bot.all_games.iter().copied().filter(|it| it.side_game().is_none()));
    let lists = [
        lists(bot, bot.all_games, &BotCommandScope::AllPrivateChats, &[InPrivate, Everywhere]),
        lists(bot, &always, &BotCommandScope::AllGroupChats, FOR_MEMBERS),
        lists(bot, &always, &BotCommandScope::AllChatAdministrators, FOR_ADMINS),
    ];
    for list in lists.as_flattened() {
        retry_until_refused("register the bot's commands", || bot.api.tell("setMyCommands", list))
            .await;
    }
    if let Err(error) = bot.renew_group_menus().await {
        error.log("could not renew the groups' menus");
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
