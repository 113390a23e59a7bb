//! The commands that Telegram suggests, and the menu button.

use frankenstein::methods::{SetChatMenuButtonParams, SetMyCommandsParams};
use frankenstein::types::{BotCommand, BotCommandScope, MenuButton, MenuButtonWebApp, WebAppInfo};
use stihia_shared::arena::events::text::telegram as events;
use stihia_shared::arena::text::telegram as arena;
use stihia_shared::hook::text::chat as hook;
use stihia_shared::pixel::text::admin as pixel;
use stihia_shared::quiz::text::telegram as quiz;
use stihia_shared::text::{Lang, bot, site};

use crate::Bot;
use crate::api::persevere;
use crate::inbox::Order;

type Listing = (&'static str, fn(Lang) -> &'static str);

const IN_PRIVATE: &[Listing] = &[
    ("start", bot::about_start),
    ("newgame", pixel::about_newgame),
    ("shop", pixel::about_shop),
    ("stop", pixel::about_stop),
    ("balance", pixel::about_balance),
    ("achievements", pixel::about_achievements),
];
const IN_GROUPS: &[Listing] = &[
    ("quiz", quiz::about_quiz),
    ("hook", hook::about_hook),
    ("hookstats", hook::about_statistics),
    ("guess", pixel::about_guess),
    ("status", pixel::about_status),
    ("pass", pixel::about_pass),
    ("bounty", pixel::about_bounty),
    ("correct", pixel::about_correct),
    ("skip", pixel::about_skip),
    ("balance", pixel::about_balance),
    ("leaderboard", pixel::about_leaderboard),
    ("achievements", pixel::about_achievements),
];
const FOR_ADMINS: &[Listing] = &[
    ("mod", hook::about_mod),
    ("unmod", hook::about_unmod),
    ("unmute", hook::about_unmute),
    ("pixel", pixel::about_pixel),
    ("quiethours", pixel::about_quiet_hours),
    ("timezone", pixel::about_timezone),
    ("faction", arena::about_faction),
];
const EVERYWHERE: &[Listing] = &[
    ("arena", arena::about_arena),
    ("event", events::about),
    ("help", bot::about_help),
    ("lang", bot::about_lang),
];

pub async fn register(bot: &Bot) {
    let scopes = [
        (BotCommandScope::AllPrivateChats, [IN_PRIVATE, EVERYWHERE].concat()),
        (BotCommandScope::AllGroupChats, [IN_GROUPS, EVERYWHERE].concat()),
        (BotCommandScope::AllChatAdministrators, [IN_GROUPS, FOR_ADMINS, EVERYWHERE].concat()),
    ];
    for (scope, mut listings) in scopes {
        listings.retain(|(name, _)| {
            bot.plays(Order::read(&format!("/{name}"), true).and_then(|(it, _)| it.side_game()))
        });
        // The list without a code is for people who speak neither language.
        for (lang, code) in [(Lang::Ru, Some("ru")), (Lang::En, Some("en")), (Lang::En, None)] {
            let command = |(name, about): &Listing| {
                BotCommand::builder().command(*name).description(about(lang)).build()
            };
            let parameters = SetMyCommandsParams {
                commands: listings.iter().map(command).collect(),
                scope: Some(scope.clone()),
                language_code: code.map(String::from),
            };
            persevere("register the bot's commands", || bot.api.tell("setMyCommands", &parameters))
                .await;
        }
    }
    let button = bot.secure_site().map_or(MenuButton::Commands, |url| {
        let web_app = WebAppInfo { url: url.to_string() };
        MenuButton::WebApp(MenuButtonWebApp { text: site::brand(Lang::default()).into(), web_app })
    });
    let parameters = SetChatMenuButtonParams { chat_id: None, menu_button: Some(button) };
    persevere("set the bot's menu button", || bot.api.tell("setChatMenuButton", &parameters)).await;
}
