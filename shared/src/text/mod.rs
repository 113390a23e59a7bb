//! The means to say things in Russian and English, and the texts that belong to no one game.

use serde::{Deserialize, Serialize};

/// Declares texts as functions of a language and of their placeholders.
///
/// A text compiles only with both languages, and only if each uses every placeholder:
///
/// ```
/// stihia_shared::texts! { hello(name) { ru: "Привет, {name}!", en: "Hello, {name}!" } }
/// assert_eq!(hello(stihia_shared::text::Lang::En, "Ada"), "Hello, Ada!");
/// ```
///
/// ```compile_fail
/// stihia_shared::texts! { hello(name) { ru: "Привет, {name}!" } }
/// ```
///
/// ```compile_fail
/// stihia_shared::texts! { hello(name) { ru: "Привет, {name}!", en: "Hello!" } }
/// ```
#[macro_export]
macro_rules! texts {
    (@text $name:ident $ru:literal $en:literal) => {
        pub fn $name(lang: $crate::text::Lang) -> &'static str {
            lang.pick($ru, $en)
        }
    };
    (@text $name:ident ($($arg:ident),+) $ru:literal $en:literal) => {
        pub fn $name(lang: $crate::text::Lang, $($arg: impl ::std::fmt::Display),+) -> String {
            match lang {
                $crate::text::Lang::Ru => format!($ru, $($arg = $arg),+),
                $crate::text::Lang::En => format!($en, $($arg = $arg),+),
            }
        }
    };
    ($($name:ident $(($($arg:ident),+))? { ru: $ru:literal, en: $en:literal $(,)? })*) => {
        $($crate::texts!(@text $name $(($($arg),+))? $ru $en);)*
    };
}

pub mod bot;
pub mod markup;
pub mod numbers;
pub mod site;
pub mod staff;
pub mod syllables;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    #[default]
    Ru,
    En,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::Ru, Self::En];

    /// The one that a text is written in, going by its letters.
    pub fn of_text(text: &str) -> Self {
        if text.contains(|it| ('А'..='я').contains(&it)) { Self::Ru } else { Self::En }
    }

    pub fn pick<T>(self, ru: T, en: T) -> T {
        match self {
            Self::Ru => ru,
            Self::En => en,
        }
    }

    pub fn tag(self) -> &'static str {
        self.pick("ru", "en")
    }

    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lang| lang.tag().eq_ignore_ascii_case(tag))
    }

    /// For a Telegram user's `language_code`. Someone who speaks neither language gets English.
    pub fn of_telegram_user(code: Option<&str>) -> Self {
        let tag = code.and_then(|code| code.split('-').next()).filter(|tag| !tag.is_empty());
        tag.map_or(Self::default(), |tag| Self::from_tag(tag).unwrap_or(Self::En))
    }

    pub fn own_name(self) -> &'static str {
        self.pick("Русский", "English")
    }

    pub fn other(self) -> Self {
        self.pick(Self::En, Self::Ru)
    }
}
