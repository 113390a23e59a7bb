//! Who people are, in every game.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::input::tidy;
use crate::refusal::{Fault, Problem};

pub const MAX_NAME_CHARS: usize = 64;

/// What a deleted account is called in the games that it was in.
pub const ERASED_NAME: &str = "—";

/// Accounts draw their ids at random from these. They are still exact as JavaScript numbers.
pub const TELEGRAM_ACCOUNT_IDS: Range<i64> = 1 << 51..1 << 52;
pub const GUEST_IDS: Range<i64> = (1 << 52) + 1..1 << 53;

/// An account's id, which says nothing of its Telegram id. Hook and Pixel have no accounts, and
/// know the members of a group by their Telegram ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct UserId(pub i64);

impl UserId {
    /// The projector: it looks at a game without being anyone in it.
    pub const SCREEN: Self = Self(0);

    /// Bots have no account, so nothing can be kept for them.
    pub fn is_bot(self) -> bool {
        self.0 < 0
    }

    pub fn is_guest(self) -> bool {
        GUEST_IDS.contains(&self.0)
    }
}

impl fmt::Display for UserId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct User {
    pub id: UserId,
    pub name: String,
}

impl User {
    /// Someone as Telegram knows them, under their Telegram id. `None` if it cannot be one.
    pub fn from_telegram(
        id: i64,
        first_name: &str,
        last_name: Option<&str>,
        username: Option<&str>,
    ) -> Option<Self> {
        let full_name = format!("{first_name} {}", last_name.unwrap_or_default());
        let name = fit_name(&full_name).or_else(|| fit_name(username?));
        let name = name.unwrap_or_else(|| "???".into());
        (1..GUEST_IDS.start).contains(&id).then_some(Self { id: UserId(id), name })
    }
}

/// The reply to a sign-in.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SignedIn {
    pub token: String,
    pub user: Account,
}

/// A user as they see themselves, and as staff see them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub id: UserId,
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub telegram_id: Option<i64>,
}

impl From<Account> for User {
    fn from(Account { id, name, .. }: Account) -> Self {
        Self { id, name }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SiteRole {
    Admin,
    Manager,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    #[serde(flatten)]
    pub user: Account,
    pub site_role: Option<SiteRole>,
}

/// A link to pass on or to scan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub url: String,
    /// The side of the QR code, in modules.
    pub qr_size: usize,
    /// Its dark modules, as an SVG path.
    pub qr_path: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Managers {
    pub managers: Vec<Account>,
}

/// Whoever gives a command or asks for a view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caller {
    pub id: UserId,
    /// A site-wide admin or manager.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub staff: bool,
}

/// Tidies the spaces in a typed name, and refuses one that could not be shown.
pub fn clean_name(typed: &str) -> Result<String, Fault> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let problem = if name.chars().any(char::is_control) {
        Problem::ControlCharacter
    } else if name.chars().all(|it| draws_nothing(it) || is_accent(it)) {
        Problem::Empty
    } else if name.chars().count() > MAX_NAME_CHARS {
        Problem::TooLong { max: MAX_NAME_CHARS }
    } else {
        return Ok(name);
    };
    Err(Fault::new("name", problem))
}

/// A name that its owner did not type here, made to fit. `None` if nothing of it can be shown.
pub fn fit_name(given: &str) -> Option<String> {
    clean_name(&tidy(given).chars().take(MAX_NAME_CHARS).collect::<String>()).ok()
}

/// Equal for names that look the same.
pub fn name_key(name: &str) -> String {
    let shown = name.nfkc().filter(|&it| it == ' ' || !draws_nothing(it)).collect::<String>();
    shown.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Unicode's default-ignorable characters, and the other blanks that people paste into names.
fn draws_nothing(character: char) -> bool {
    matches!(character,
        ' ' | '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}'
        | '\u{180B}'..='\u{180F}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{206F}' | '\u{2800}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}'
        | '\u{FFA0}' | '\u{FFF0}'..='\u{FFFC}' | '\u{1BCA0}'..='\u{1BCA3}' | '\u{1D159}'
        | '\u{1D173}'..='\u{1D17A}' | '\u{E0000}'..='\u{E0FFF}')
}

/// It needs a letter to sit on.
fn is_accent(character: char) -> bool {
    ('\u{300}'..='\u{36F}').contains(&character)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn problem(typed: &str) -> Problem {
        clean_name(typed).unwrap_err().problem
    }

    #[test]
    fn length_counts_characters_not_bytes() {
        for name in ["Я", "Оля", "Екатерина Смирнова", &"ё".repeat(64), &"🔥".repeat(64)]
        {
            assert_eq!(clean_name(name).unwrap(), name);
        }
        assert_eq!(problem(&"ё".repeat(65)), Problem::TooLong { max: 64 });
    }

    #[test]
    fn a_given_name_is_cut_rather_than_refused() {
        assert_eq!(fit_name(&format!("{} Ли", "я".repeat(63))).unwrap(), "я".repeat(63));
        assert_eq!(fit_name("Анна\0Ли ").unwrap(), "Анна Ли");
        assert_eq!(fit_name("\u{3164} "), None);
    }

    #[test]
    fn spaces_are_tidied() {
        assert_eq!(clean_name("  Анна \t\n Ли ").unwrap(), "Анна Ли");
    }

    #[test]
    fn a_name_must_be_visible() {
        for blank in ["", "   ", "\u{200B}", "\u{3164} \u{2800}"] {
            assert_eq!(problem(blank), Problem::Empty);
        }
        for blank in ['\u{34F}', '\u{61C}', '\u{180E}', '\u{17B4}', '\u{E0020}', '\u{301}'] {
            assert_eq!(problem(&blank.to_string()), Problem::Empty);
        }
        assert_eq!(problem("a\0b"), Problem::ControlCharacter);
    }

    #[test]
    fn names_that_look_the_same_share_a_key() {
        for name in ["ANNA", "An\u{200B}na", "An\u{AD}na", "Anna \u{E0020}", "Ａnna"] {
            assert_eq!(name_key(name), "anna");
        }
        assert_ne!(name_key("An na"), "anna");
    }
}
