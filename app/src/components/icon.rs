//! Icons from the sprite in `public/icons.svg`.

use leptos::prelude::*;
use stihia_shared::arena::{AuraId, Faction};
use stihia_shared::quiz::text::Source;
use stihia_shared::quiz::{Bonus, EffectId, Kit, Skill};

#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! { <svg class="icon" aria-hidden="true"><use_ href=format!("#{name}") /></svg> }
}

/// Something with an icon. For a kit the same name picks its accent colour.
pub trait Symbol {
    fn symbol(self) -> &'static str;
}

impl Symbol for Kit {
    fn symbol(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Fire => "fire",
            Self::Water => "water",
            Self::Earth => "earth",
            Self::Air => "air",
            Self::Avatar => "avatar",
        }
    }
}

impl Symbol for Faction {
    fn symbol(self) -> &'static str {
        Kit::of(Some(self), false).symbol()
    }
}

impl Symbol for AuraId {
    fn symbol(self) -> &'static str {
        match self {
            Self::Cornered => "shield",
            Self::TeamSpirit => "people",
            Self::FearOfLoneliness => "fog",
        }
    }
}

impl Symbol for Skill {
    fn symbol(self) -> &'static str {
        match self {
            Self::Boost => "boost",
            Self::Shield => "shield",
            Self::Thief => "thief",
            Self::Gambit => "gambit",
            Self::Tide => "tide",
            Self::Fog => "fog",
        }
    }
}

impl Symbol for Bonus {
    fn symbol(self) -> &'static str {
        match self {
            Self::TopThree => "top-three",
            Self::BottomThree => "bottom-three",
            Self::BottomTwoByScorePlus => "bottom-two",
            Self::LuckyPlus => "lucky",
            Self::FirstAnswererLoseElement => "first-loses",
            Self::WrongAnswerDisableElement => "miss-disables",
            Self::ReverseScoring => "reverse",
            Self::AllElementsBoost => "elements",
            Self::Progressive => "progressive",
            Self::SequentialOrder => "sequential",
        }
    }
}

impl Symbol for EffectId {
    fn symbol(self) -> &'static str {
        match self.source() {
            Source::Knowledge => "check",
            Source::Stake => "gambit",
            Source::Speed => "speed",
            Source::Streak => "streak",
            Source::Lucky => "lucky",
            Source::Kit(kit) => kit.symbol(),
            Source::Bonus(bonus) => bonus.symbol(),
            Source::Skill(skill) => skill.symbol(),
        }
    }
}
