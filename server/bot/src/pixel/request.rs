//! Pixel's commands, as people type them.

use stihia_shared::pixel::rules::{Amount, Pixels};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PixelRequest {
    Admin(AdminRequest),
    /// For the game's own topic.
    Play(PlayRequest),
    /// For the private chat.
    Private(PrivateRequest),
    /// For anywhere.
    Look(LookRequest),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AdminRequest {
    Overview,
    Switch {
        on: bool,
    },
    OwnRounds {
        on: bool,
    },
    /// A number that cannot be read leaves no values, which the game then explains.
    Set(Amount, Vec<i64>),
    Reset,
    /// Empty to ask, and `None` to turn them off.
    QuietHours(Option<String>),
    Zone(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayRequest {
    Guess(String),
    Status,
    Pass,
    Bounty(Option<Pixels>),
    /// With whom it names, if anyone.
    Correct(String),
    Skip(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrivateRequest {
    NewGame,
    Shop,
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LookRequest {
    Balance,
    Leaderboard,
    Achievements,
}

impl PixelRequest {
    pub fn read(name: &str, argument: &str) -> Option<Self> {
        let word = argument.to_lowercase();
        Some(match name {
            "pixel" => Self::Admin(AdminRequest::read(&word)),
            "quiethours" if switch(&word) == Some(false) => {
                Self::Admin(AdminRequest::QuietHours(None))
            }
            "quiethours" => Self::Admin(AdminRequest::QuietHours(Some(word))),
            "timezone" => Self::Admin(AdminRequest::Zone(word)),
            "guess" => Self::Play(PlayRequest::Guess(argument.into())),
            "status" => Self::Play(PlayRequest::Status),
            "pass" => Self::Play(PlayRequest::Pass),
            "bounty" => {
                let digits = word.replace(|c: char| c.is_whitespace() || c == '💠', "");
                Self::Play(PlayRequest::Bounty(digits.parse().ok()))
            }
            "correct" => Self::Play(PlayRequest::Correct(word)),
            "skip" => Self::Play(PlayRequest::Skip(word)),
            "newgame" => Self::Private(PrivateRequest::NewGame),
            "shop" => Self::Private(PrivateRequest::Shop),
            "stop" => Self::Private(PrivateRequest::Stop),
            "balance" => Self::Look(LookRequest::Balance),
            "leaderboard" => Self::Look(LookRequest::Leaderboard),
            "achievements" => Self::Look(LookRequest::Achievements),
            _ => return None,
        })
    }

    /// It still counts after the server has been down.
    pub fn lasts(&self) -> bool {
        matches!(self, Self::Admin(_) | Self::Play(PlayRequest::Guess(_)))
    }
}

fn switch(word: &str) -> Option<bool> {
    match word {
        "on" | "вкл" => Some(true),
        "off" | "выкл" => Some(false),
        _ => None,
    }
}

impl AdminRequest {
    /// Anything mistyped gets the overview, which shows every form.
    fn read(argument: &str) -> Self {
        let words = argument.split(|c: char| c.is_whitespace() || ",;".contains(c));
        let request = match Vec::from_iter(words.filter(|word| !word.is_empty()))[..] {
            ["reset"] => Some(Self::Reset),
            [word] => switch(word).map(|on| Self::Switch { on }),
            ["auto", word] => switch(word).map(|on| Self::OwnRounds { on }),
            ["set", name, ref values @ ..] => {
                let values = values.iter().map(|value| value.parse()).collect::<Result<_, _>>();
                let amount = Amount::ALL.into_iter().find(|amount| amount.slug() == name);
                amount.map(|amount| Self::Set(amount, values.unwrap_or_default()))
            }
            _ => None,
        };
        request.unwrap_or(Self::Overview)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_and_amounts_are_read_as_people_type_them() {
        let cases = [
            ("ON", AdminRequest::Switch { on: true }),
            ("auto  выкл", AdminRequest::OwnRounds { on: false }),
            ("set Shots 1, 2,3", AdminRequest::Set(Amount::Shots, vec![1, 2, 3])),
            ("set start many", AdminRequest::Set(Amount::Start, vec![])),
            ("set luck 5", AdminRequest::Overview),
        ];
        for (typed, request) in cases {
            assert_eq!(PixelRequest::read("pixel", typed), Some(PixelRequest::Admin(request)));
        }
        for (typed, amount) in [("1 000 💠", Some(1_000)), ("", None), ("1.5", None)] {
            assert_eq!(
                PixelRequest::read("bounty", typed),
                Some(PixelRequest::Play(PlayRequest::Bounty(amount)))
            );
        }
    }
}
