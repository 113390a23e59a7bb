//! Pixel's commands, as people type them.

use stihia_shared::pixel::rules::{Amount, Pixels};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PixelOrder {
    Admin(AdminOrder),
    /// For the game's own topic.
    Play(PlayOrder),
    /// For the private chat.
    Private(PrivateOrder),
    /// For anywhere.
    Look(LookOrder),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AdminOrder {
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
pub enum PlayOrder {
    Guess(String),
    Status,
    Pass,
    Bounty(Option<Pixels>),
    /// With whom it names, if anyone.
    Correct(String),
    Skip(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrivateOrder {
    NewGame,
    Shop,
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LookOrder {
    Balance,
    Leaderboard,
    Achievements,
}

impl PixelOrder {
    pub fn read(name: &str, argument: &str) -> Option<Self> {
        let word = argument.to_lowercase();
        Some(match name {
            "pixel" => Self::Admin(AdminOrder::read(&word)),
            "quiethours" if switch(&word) == Some(false) => {
                Self::Admin(AdminOrder::QuietHours(None))
            }
            "quiethours" => Self::Admin(AdminOrder::QuietHours(Some(word))),
            "timezone" => Self::Admin(AdminOrder::Zone(word)),
            "guess" => Self::Play(PlayOrder::Guess(argument.into())),
            "status" => Self::Play(PlayOrder::Status),
            "pass" => Self::Play(PlayOrder::Pass),
            "bounty" => {
                let digits = word.replace(|c: char| c.is_whitespace() || c == '💠', "");
                Self::Play(PlayOrder::Bounty(digits.parse().ok()))
            }
            "correct" => Self::Play(PlayOrder::Correct(word)),
            "skip" => Self::Play(PlayOrder::Skip(word)),
            "newgame" => Self::Private(PrivateOrder::NewGame),
            "shop" => Self::Private(PrivateOrder::Shop),
            "stop" => Self::Private(PrivateOrder::Stop),
            "balance" => Self::Look(LookOrder::Balance),
            "leaderboard" => Self::Look(LookOrder::Leaderboard),
            "achievements" => Self::Look(LookOrder::Achievements),
            _ => return None,
        })
    }

    /// It still counts after the server has been down.
    pub fn lasts(&self) -> bool {
        matches!(self, Self::Admin(_) | Self::Play(PlayOrder::Guess(_)))
    }
}

fn switch(word: &str) -> Option<bool> {
    match word {
        "on" | "вкл" => Some(true),
        "off" | "выкл" => Some(false),
        _ => None,
    }
}

impl AdminOrder {
    /// Anything mistyped gets the overview, which shows every form.
    fn read(argument: &str) -> Self {
        let words = argument.split(|c: char| c.is_whitespace() || ",;".contains(c));
        let order = match Vec::from_iter(words.filter(|word| !word.is_empty()))[..] {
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
        order.unwrap_or(Self::Overview)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_and_amounts_are_read_as_people_type_them() {
        let cases = [
            ("ON", AdminOrder::Switch { on: true }),
            ("auto  выкл", AdminOrder::OwnRounds { on: false }),
            ("set Shots 1, 2,3", AdminOrder::Set(Amount::Shots, vec![1, 2, 3])),
            ("set start many", AdminOrder::Set(Amount::Start, vec![])),
            ("set luck 5", AdminOrder::Overview),
        ];
        for (typed, order) in cases {
            assert_eq!(PixelOrder::read("pixel", typed), Some(PixelOrder::Admin(order)));
        }
        for (typed, amount) in [("1 000 💠", Some(1_000)), ("", None), ("1.5", None)] {
            assert_eq!(
                PixelOrder::read("bounty", typed),
                Some(PixelOrder::Play(PlayOrder::Bounty(amount)))
            );
        }
    }
}
