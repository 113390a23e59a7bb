//! The error for a character, a fight or anything else that is not there.

use crate::refusal::{ErrorCode, GameError};
use crate::text::Lang;

/// What a call has named, and is not there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    Character,
    Fight,
    Item,
    Event,
    Tournament,
    Team,
    Player,
    Sector,
    Chest,
    ChestItem,
    Org,
}

impl Missing {
    fn explain(self, lang: Lang) -> &'static str {
        match self {
            Self::Character => lang.pick(
                "На Арене нет такого персонажа. Чтобы войти, выберите фракцию.",
                "The Arena has no such character. To enter it, choose a faction.",
            ),
            Self::Fight => lang.pick(
                "Такого боя нет, или он был слишком давно.",
                "There is no such fight, or it was too long ago.",
            ),
            Self::Item => lang.pick("Такого предмета у вас нет.", "You have no such item."),
            Self::Event => lang.pick("Такого ивента нет.", "There is no such event."),
            Self::Tournament => lang.pick(
                "У ивента нет такого завершённого турнира.",
                "The event has no such finished tournament.",
            ),
            Self::Team => {
                lang.pick("Здесь нет команды с таким тегом.", "No team here has that tag.")
            }
            Self::Player => lang.pick("Здесь нет такого игрока.", "There is no such player here."),
            Self::Sector => lang.pick(
                "Такого сектора нет. Свой нужно сначала создать.",
                "There is no such sector. One of your own has to be made first.",
            ),
            Self::Chest => lang.pick("У вас нет такого сундука.", "You have no such chest."),
            Self::ChestItem => {
                lang.pick("В сундуке нет такого предмета.", "The chest holds no such item.")
            }
            Self::Org => {
                lang.pick("У вас нет такой организации.", "You have no such organisation.")
            }
        }
    }
}

impl GameError for Missing {
    fn code(&self) -> ErrorCode {
        ErrorCode::NotFound
    }

    fn explanation(&self, lang: Lang) -> String {
        self.explain(lang).into()
    }
}
