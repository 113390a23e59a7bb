//! What Pixel's buttons and links carry. Anyone can send any of it, so it grants nothing.

use serde::{Deserialize, Serialize};
use stihia_backend::telegram::{Button, Press, Wording};
use stihia_shared::account::UserId;
use stihia_shared::chat::ChatId;
use stihia_shared::pixel::rules::Pixels;
use stihia_shared::pixel::text::round::start_round;
use stihia_shared::pixel::{Ballot, Item};
use stihia_shared::text::Lang;
use stihia_shared::text::markup::shortened;

use super::request::PrivateRequest;

pub const BUTTON: &str = "px";
/// What a button shows on a phone.
const NAME_CHARS: usize = 16;
const GUESS_CHARS: usize = 24;

/// The group; the number of the round, the turn or the batch; and what to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tap(pub ChatId, pub i64, pub Act);

/// The names are short, since Telegram allows a button 64 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    #[serde(rename = "p")]
    UsePictures,
    #[serde(rename = "n")]
    UseLibrary,
    #[serde(rename = "l")]
    Launch,
    #[serde(rename = "r")]
    Retitle,
    #[serde(rename = "d")]
    Discard,
    #[serde(rename = "b")]
    Buy(Item, Pixels),
    #[serde(rename = "x")]
    Stop { reveal: bool },
    #[serde(rename = "g")]
    GoOn,
    #[serde(rename = "c")]
    Correct(UserId),
    #[serde(rename = "s")]
    Skip(Option<UserId>),
    #[serde(rename = "v")]
    Vote(Option<UserId>),
    /// Closes this player's menu.
    #[serde(rename = "e")]
    Close(UserId),
}

impl Tap {
    pub fn read(data: &str) -> Option<Self> {
        serde_json::from_str(data).ok()
    }

    pub fn press(self) -> Press {
        Press::Callback { data: format!("{BUTTON}:{}", serde_json::json!(self)) }
    }

    /// A row of one button.
    pub fn row(self, label: impl Into<String>) -> Vec<Button> {
        vec![Button { label: label.into(), press: self.press() }]
    }
}

pub fn for_guesses(group: ChatId, ballot: &Ballot, act: fn(UserId) -> Act) -> Vec<Vec<Button>> {
    let row = |guess: &stihia_shared::pixel::Guess| {
        let (name, text) =
            (shortened(&guess.by.name, NAME_CHARS), shortened(&guess.text, GUESS_CHARS));
        Tap(group, ballot.round, act(guess.by.id)).row(format!("{name}: {text}"))
    };
    ballot.guesses.iter().map(row).collect()
}

const LINK_WORDS: [(&str, Option<PrivateRequest>); 4] = [
    ("pixel", None),
    ("newgame", Some(PrivateRequest::NewGame)),
    ("shop", Some(PrivateRequest::Shop)),
    ("stop", Some(PrivateRequest::Stop)),
];

/// Into the private chat. With no order, the bot there asks for a screenshot.
pub fn link(group: ChatId, request: Option<PrivateRequest>) -> Press {
    let word = LINK_WORDS.into_iter().find(|&(_, listed)| listed == request).map_or("", |it| it.0);
    Press::WriteToBot { start: format!("{word}{}", group.0) }
}

pub fn read_link(start: &str) -> Option<(ChatId, Option<PrivateRequest>)> {
    let read =
        |(word, request)| Some((ChatId(start.strip_prefix::<&str>(word)?.parse().ok()?), request));
    LINK_WORDS.into_iter().find_map(read)
}

pub fn with_start(html: impl Into<Wording>, lang: Lang, group: ChatId) -> Wording {
    html.into().button(start_round(lang), link(group, None))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_data_fits_a_button_and_is_read_back() {
        let (group, user) = (ChatId(-(1 << 52)), UserId(1 << 52));
        let taps = [
            Tap(group, 1 << 48, Act::UsePictures),
            Tap(group, 999_999_999, Act::Buy(Item::FirstLetter, 100_000)),
            Tap(group, 999_999_999, Act::Stop { reveal: false }),
            Tap(group, 999_999_999, Act::Vote(Some(user))),
        ];
        for tap in taps {
            let Press::Callback { data } = tap.press() else { panic!("{tap:?}") };
            assert!(data.len() <= 64, "{data}");
            assert_eq!(Tap::read(&data[BUTTON.len() + 1..]), Some(tap));
        }
    }
}
