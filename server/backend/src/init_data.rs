//! Checks the launch data that Telegram signs for a Mini App. Whoever holds it can sign in, so it
//! is never logged.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use hmac::{Hmac, Mac};
use serde::Deserialize;
use sha2::Sha256;
use stihia_shared::Millis;
use stihia_shared::account::User;
use stihia_shared::refusal::Refusal;
use stihia_shared::text::Lang;

/// Desktop clients reuse a launch for up to a day, and clocks differ by a little.
const AGE_S: RangeInclusive<i64> = -5 * 60..=24 * 3_600;

#[derive(Deserialize)]
struct TelegramUser {
    id: i64,
    first_name: String,
    last_name: Option<String>,
    username: Option<String>,
    language_code: Option<String>,
}

pub fn verify(init_data: &str, bot_token: &str, now: Millis) -> Result<(User, Lang), Refusal> {
    let fields = signed_fields(init_data, bot_token).ok_or(Refusal::BadLaunch)?;
    let signed_at: i64 =
        fields.get("auth_date").and_then(|it| it.parse().ok()).ok_or(Refusal::BadLaunch)?;
    if !AGE_S.contains(&(now / 1_000).saturating_sub(signed_at)) {
        return Err(Refusal::StaleLaunch);
    }
    let user = fields.get("user").and_then(|it| serde_json::from_str::<TelegramUser>(it).ok());
    let TelegramUser { id, first_name, last_name, username, language_code } =
        user.ok_or(Refusal::BadLaunch)?;
    let user = User::from_telegram(id, &first_name, last_name.as_deref(), username.as_deref());
    Ok((user.ok_or(Refusal::BadLaunch)?, Lang::of_telegram_user(language_code.as_deref())))
}

/// The fields, decoded once, if their hash is the bot's.
fn signed_fields(init_data: &str, bot_token: &str) -> Option<BTreeMap<String, String>> {
    let mut fields = BTreeMap::new();
    for (key, value) in url::form_urlencoded::parse(init_data.as_bytes()).into_owned() {
        if fields.insert(key, value).is_some() {
            return None;
        }
    }
    let hash = hex::decode(fields.remove("hash")?).ok()?;
    let lines: Vec<String> = fields.iter().map(|(key, value)| format!("{key}={value}")).collect();
    // `verify_slice` compares in constant time.
    signature(&lines.join("\n"), bot_token)?.verify_slice(&hash).ok()?;
    Some(fields)
}

fn signature(text: &str, bot_token: &str) -> Option<Hmac<Sha256>> {
    let secret =
        Hmac::<Sha256>::new_from_slice(b"WebAppData").ok()?.chain_update(bot_token).finalize();
    Some(Hmac::new_from_slice(&secret.into_bytes()).ok()?.chain_update(text))
}

#[cfg(test)]
mod tests {
    use stihia_shared::account::{GUEST_IDS, UserId};

    use super::*;

    const TOKEN: &str = "42:an-invented-token";
    const SIGNED_AT: i64 = 1_800_000_000;
    const NOW: Millis = SIGNED_AT * 1_000;

    /// Signed with Python's hmac. It has an escaped slash, a plus, an empty value and a field that
    /// Stihia does not know.
    const LAUNCH: &str = "user=%7B%22id%22%3A4000000000000001%2C%22first_name%22%3A%22%D0%98%D1%8F%22%2C%22last_name%22%3A%22A%2BB%5C%2FC%20%26%205%25%22%7D&novel=&signature=abc&auth_date=1800000000&hash=54424602cae76bbbcc9b0156e1050e5cd50dacc6cc2a7e33a482432f756bb1d0";

    fn launch(user: &str, signed_at: i64) -> String {
        let text = format!("auth_date={signed_at}\nuser={user}");
        let hash = hex::encode(signature(&text, TOKEN).unwrap().finalize().into_bytes());
        let fields = [("hash", hash), ("user", user.into()), ("auth_date", signed_at.to_string())];
        url::form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
    }

    #[test]
    fn a_real_signature_is_accepted() {
        let user = User { id: UserId(4_000_000_000_000_001), name: "Ия A+B/C & 5%".into() };
        assert_eq!(verify(LAUNCH, TOKEN, NOW), Ok((user, Lang::Ru)));
    }

    #[test]
    fn no_changed_character_and_no_other_bot_passes() {
        for position in 0..LAUNCH.len() {
            let mut changed = LAUNCH.to_owned();
            changed.replace_range(position..=position, "z");
            assert_eq!(verify(&changed, TOKEN, NOW), Err(Refusal::BadLaunch), "{changed}");
        }
        assert_eq!(verify(LAUNCH, "43:another-token", NOW), Err(Refusal::BadLaunch));
        for bad in [String::new(), format!("{LAUNCH}&novel="), LAUNCH[..LAUNCH.len() - 2].into()] {
            assert_eq!(verify(&bad, TOKEN, NOW), Err(Refusal::BadLaunch));
        }
    }

    #[test]
    fn a_launch_is_good_from_five_minutes_early_to_a_day_late() {
        let user = r#"{"id":1,"first_name":"A"}"#;
        let good = |signed_at| verify(&launch(user, signed_at), TOKEN, NOW).is_ok();
        assert_eq!(
            [-86_401, -86_400, 300, 301].map(|it| good(SIGNED_AT + it)),
            [false, true, true, false]
        );
        assert_eq!([i64::MIN, i64::MAX].map(good), [false, false]);
    }

    #[test]
    fn the_user_must_be_a_telegram_user_and_always_gets_a_name() {
        let name = |user: &str| {
            verify(&launch(user, SIGNED_AT), TOKEN, NOW).map(|(user, _)| user.name).ok()
        };
        for id in [0, -1, GUEST_IDS.start] {
            assert_eq!(name(&format!(r#"{{"id":{id},"first_name":"A"}}"#)), None);
        }
        assert_eq!(name("null"), None);
        assert_eq!(name(r#"{"id":7,"first_name":"\u3164","username":"ia"}"#).unwrap(), "ia");
        assert_eq!(name(r#"{"id":7,"first_name":""}"#).unwrap(), "???");
    }
}
