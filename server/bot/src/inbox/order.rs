//! Which command a message is, if any.

use stihia_shared::arena::events::text::telegram::CHAT_START;
use stihia_shared::quiz::code::find_code;
use stihia_shared::side_game::SideGame;

use crate::pixel::PixelOrder;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// With what its link carried.
    Start(String),
    Help,
    Arena,
    /// With what follows the command.
    Event(String),
    Lang(String),
    /// A game's code, sent in private.
    Code(String),
    /// Anything else that is sent in private.
    Unknown,
    Group(GroupOrder),
    Pixel(PixelOrder),
    /// A photo or a document, sent in private. Without one, a sticker, a video or the like.
    File(Option<Attachment>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attachment {
    pub file_id: String,
    pub bytes: u64,
    /// The same for all the pictures of an album.
    pub batch: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GroupOrder {
    Quiz {
        search: String,
    },
    Hook,
    SwitchHook {
        on: bool,
    },
    HookUsage,
    HookStatistics,
    Moderator {
        on: bool,
    },
    Unmute,
    /// With the faction's name, or the word for off.
    Faction(String),
}

impl Order {
    /// With the order comes the name of the bot that it is for, if it names one.
    pub fn read(text: &str, in_group: bool) -> Option<(Self, Option<String>)> {
        let text = text.trim();
        let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let (order, addressee) = match first.strip_prefix('/').map(str::to_lowercase) {
            Some(command) => {
                let mut parts = command.splitn(2, '@');
                (Self::command(parts.next()?, rest.trim()), parts.next().map(String::from))
            }
            None => (phrase(text).map(Self::Group), None),
        };
        let in_private = || (!in_group).then(|| find_code(text).map_or(Self::Unknown, Self::Code));
        Some((order.or_else(in_private)?, addressee))
    }

    /// A mute can be lifted even after Hook is turned off.
    pub fn side_game(&self) -> Option<SideGame> {
        match self {
            Self::Arena | Self::Group(GroupOrder::Faction(_)) => Some(SideGame::Arena),
            Self::Event(_) => Some(SideGame::Events),
            Self::Pixel(_) => Some(SideGame::Pixel),
            Self::Group(GroupOrder::Quiz { .. } | GroupOrder::Unmute) => None,
            Self::Group(_) => Some(SideGame::Hook),
            _ => None,
        }
    }

    fn command(name: &str, argument: &str) -> Option<Self> {
        let word = argument.to_lowercase();
        if let ("start", Some(event)) = (name, argument.strip_prefix(CHAT_START)) {
            return Some(Self::Event(format!("chat {event}")));
        }
        Some(Self::Group(match (name, word.as_str()) {
            ("start", _) => return Some(Self::Start(argument.into())),
            ("help", _) => return Some(Self::Help),
            ("lang" | "language", _) => return Some(Self::Lang(word)),
            ("arena", _) => return Some(Self::Arena),
            ("event" | "events", _) => return Some(Self::Event(argument.into())),
            ("faction", _) => GroupOrder::Faction(word),
            ("quiz", _) => GroupOrder::Quiz { search: argument.into() },
            ("hook", "") => GroupOrder::Hook,
            ("hook", "on" | "вкл") => GroupOrder::SwitchHook { on: true },
            ("hook", "off" | "выкл") => GroupOrder::SwitchHook { on: false },
            ("hook", _) => GroupOrder::HookUsage,
            ("hookstats", _) => GroupOrder::HookStatistics,
            ("unmod", _) | ("mod", "off" | "выкл") => GroupOrder::Moderator { on: false },
            ("mod", _) => GroupOrder::Moderator { on: true },
            ("unmute", _) => GroupOrder::Unmute,
            _ => return PixelOrder::read(name, argument).map(Self::Pixel),
        }))
    }
}

/// The whole message must be the phrase, since talk about the game must not mute anyone. Phones add
/// a space after the mark, and a full stop at the end.
fn phrase(text: &str) -> Option<GroupOrder> {
    let text = text.trim_end_matches(['.', '!']).to_lowercase();
    let words = text.strip_prefix('!');
    match Vec::from_iter(words.unwrap_or(&text).split_whitespace())[..] {
        ["крюк"] if words.is_some() => Some(GroupOrder::Hook),
        ["стата", "крюк"] => Some(GroupOrder::HookStatistics),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_group(text: &str) -> Option<Order> {
        Order::read(text, true).map(|(order, _)| order)
    }

    #[test]
    fn triggers_are_read_as_people_type_them() {
        for text in
            ["!Крюк", "!КРЮК", " !крюк\n", "! Крюк", "!Крюк.", "!крюк!!", "/hook", "/HOOK@Any_bot"]
        {
            assert_eq!(in_group(text), Some(Order::Group(GroupOrder::Hook)), "{text}");
        }
        for text in ["!Стата крюк", "Стата крюк", "стата\u{A0} КРЮК", "/hookstats"]
        {
            assert_eq!(in_group(text), Some(Order::Group(GroupOrder::HookStatistics)), "{text}");
        }
        assert_eq!(
            in_group("/hook  OFF "),
            Some(Order::Group(GroupOrder::SwitchHook { on: false }))
        );
        assert_eq!(in_group("/hook of"), Some(Order::Group(GroupOrder::HookUsage)));
    }

    #[test]
    fn talk_is_no_command() {
        for text in [
            "",
            "/",
            "!",
            "крюк",
            "!крюки",
            "напиши !Крюк",
            "!Крюк это игра",
            "/hooks",
            "/@",
            "123456",
        ] {
            assert_eq!(in_group(text), None, "{text}");
        }
    }

    #[test]
    fn in_private_everything_gets_an_answer() {
        assert_eq!(Order::read("123 456", false), Some((Order::Code("123456".into()), None)));
        assert_eq!(
            Order::read("/что@Other_bot", false),
            Some((Order::Unknown, Some("other_bot".into())))
        );
    }
}
