//! The games around the quiz, each of which a site's owner can turn off.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SideGame {
    Hook,
    Pixel,
    Arena,
    Events,
}

impl SideGame {
    pub const ALL: [Self; 4] = [Self::Hook, Self::Pixel, Self::Arena, Self::Events];

    pub fn id(self) -> &'static str {
        match self {
            Self::Hook => "hook",
            Self::Pixel => "pixel",
            Self::Arena => "arena",
            Self::Events => "events",
        }
    }

    /// The first part of the names of its calls, as in `event/create`.
    fn call_prefix(self) -> &'static str {
        if self == Self::Events { "event" } else { self.id() }
    }

    pub fn of_call(name: &str) -> Option<Self> {
        let (prefix, _) = name.split_once('/')?;
        Self::ALL.into_iter().find(|game| game.call_prefix() == prefix)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GamesOff(Vec<SideGame>);

impl GamesOff {
    /// From a list such as `hook, Pixel`. The error is the name that is no game's.
    pub fn read(list: &str) -> Result<Self, &str> {
        let names = list.split([',', ';', ' ']).filter(|name| !name.is_empty());
        let game = |name| {
            SideGame::ALL.into_iter().find(|it| it.id().eq_ignore_ascii_case(name)).ok_or(name)
        };
        names.map(game).collect::<Result<_, _>>().map(Self)
    }

    /// Events are fought in the Arena, and go with it.
    pub fn allow(&self, game: SideGame) -> bool {
        !self.0.contains(&game) && (game != SideGame::Events || self.allow(SideGame::Arena))
    }
}

impl fmt::Display for GamesOff {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Vec::from_iter(self.0.iter().map(|game| game.id())).join(","))
    }
}
