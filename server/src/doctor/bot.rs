//! Whether Telegram takes the token, and how the bot is set up there.

use anyhow::Result;
use stihia_bot::api::{Api, ApiError};
use stihia_bot::{Settings, Webhook};
use stihia_shared::Millis;

use super::Finding::{self, Fine, Fix, Note};
use crate::settings::Options;

/// Well short of the two minutes after which a command counts as old.
const TOLERATED_LEAD_MS: Millis = 30_000;

pub async fn examine(settings: Result<Option<Settings>>, options: &Options) -> Vec<Finding> {
    let settings = match settings {
        Ok(Some(settings)) => settings,
        Ok(None) => {
            return vec![Note(
                "STIHIA_BOT_TOKEN is not set, so the site runs without Telegram.".into(),
            )];
        }
        Err(error) => return vec![Fix(format!("{error}."))],
    };
    ask(&settings, options).await.unwrap_or_else(|error| {
        vec![Fix(match error {
            ApiError::BadToken => {
                format!("{error}. Copy it again from @BotFather: /mybots, your bot, API Token.")
            }
            _ => format!(
                "{error}. Check the network and STIHIA_TELEGRAM_API_URL, or set HTTPS_PROXY."
            ),
        })]
    })
}

async fn ask(settings: &Settings, options: &Options) -> Result<Vec<Finding>, ApiError> {
    let api = Api::new(settings)?;
    let me = api.me().await?;
    let username = me.username.unwrap_or_default();
    let mut findings = vec![Fine(format!("The token is that of @{username}."))];
    let link =
        options.mini_app_url.as_ref().and_then(|url| url.path_segments()).map(Vec::from_iter);
    let is_named_app = link.as_ref().is_some_and(|path| path.len() > 1);
    if link.is_some_and(|path| !path[0].eq_ignore_ascii_case(&username)) {
        findings.push(Fix(format!(
            "--mini-app-url names another bot. Set it to https://t.me/{username}"
        )));
    }
    if !is_named_app && me.has_main_web_app != Some(true) {
        findings.push(Fix("It has no Main Mini App, so invitations open only its chat. Give @BotFather the public URL: Bot Settings, Configure Mini App.".into()));
    }
    if me.can_join_groups == Some(false) {
        findings
            .push(Fix("It cannot be added to groups. Send /setjoingroups to @BotFather.".into()));
    }
    if me.can_read_all_group_messages != Some(true) {
        findings.push(Note(
            "Privacy mode is on. In a group where it is no admin it never hears !Крюк, and misses a bare /command whenever another bot wrote last. Make it an admin, or send /setprivacy to @BotFather.".into(),
        ));
    }
    let lead = api.clock_lead();
    if lead.abs() > TOLERATED_LEAD_MS {
        findings.push(Fix(format!("This machine's clock is {} s off Telegram's, which upsets commands and mutes. Turn on NTP.", lead.abs() / 1_000)));
    }
    findings.push(updates(&api, settings.webhook.as_ref()).await?);
    Ok(findings)
}

/// Another program's webhook is not shown, since its address may hold a secret.
async fn updates(api: &Api, wanted: Option<&Webhook>) -> Result<Finding, ApiError> {
    let set = api.webhook().await?;
    let failure = set.last_error_message.filter(|_| set.pending_update_count > 0);
    Ok(match (wanted, failure) {
        (None, _) if set.url.is_empty() => Fine("Updates come by long polling.".into()),
        (None, _) => Note("A webhook is set. The server will remove it and poll; if another program uses this bot, make a second bot.".into()),
        (Some(wanted), _) if wanted.url != set.url => Note("The webhook is not set yet. The server sets it at start-up.".into()),
        (Some(wanted), Some(failure)) => Fix(format!("Telegram cannot deliver to {}: {failure}. Check the proxy and its certificate.", wanted.url)),
        (Some(wanted), None) => Fine(format!("Updates come to {}.", wanted.url)),
    })
}
