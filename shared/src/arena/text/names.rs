//! The names of the Arena's things, and how its numbers are written.

use crate::arena::rules::{self, Rules, Scale};
use crate::arena::{AuraId, Faction, ItemKind, Place, Purpose, Ware};
use crate::quiz::Kit;
use crate::text::Lang;
use crate::text::numbers::tenths;

texts! {
    versus(one, other) { ru: "{one}\u{A0}на\u{A0}{other}", en: "{one}\u{A0}v\u{A0}{other}" }
    weapon(power) { ru: "+{power} к силе", en: "+{power} power" }
    armour(health) { ru: "+{health} к здоровью", en: "+{health} health" }
    healing(health) { ru: "Один раз лечит на {health}", en: "Heals {health}, once" }
    summoning(hit) { ru: "Монстр бьёт на {hit} каждый второй раунд", en: "A monster hits for {hit} every other round" }
    status_pack(count) { ru: "{count} попыток закрыть или открыть бой", en: "{count} tries to close or open a fight" }
}

pub fn faction_name(lang: Lang, faction: Faction) -> &'static str {
    Kit::of(Some(faction), false).name(lang)
}

/// With its sign, from tenths of a percent.
pub fn percent(lang: Lang, value: i64) -> String {
    format!("{}{}%", if value < 0 { '−' } else { '+' }, tenths(lang, value.unsigned_abs()))
}

impl Place {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Shore => lang.pick("Алый берег", "Red Shore"),
            Self::Forest => lang.pick("Глухой лес", "Deep Wood"),
            Self::Ruins => lang.pick("Руины", "Ruins"),
            Self::Marsh => lang.pick("Топи", "Marshes"),
            Self::Crater => lang.pick("Кратер", "Crater"),
            Self::Temple => lang.pick("Храм", "Temple"),
            Self::FirePrison => lang.pick("Тюрьма Огня", "Prison of Fire"),
            Self::WaterPrison => lang.pick("Тюрьма Воды", "Prison of Water"),
            Self::EarthPrison => lang.pick("Тюрьма Земли", "Prison of Earth"),
            Self::AirPrison => lang.pick("Тюрьма Воздуха", "Prison of Air"),
            Self::Private(_) => lang.pick("Частный сектор", "Private sector"),
        }
    }
}

impl AuraId {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Cornered => lang.pick("Загнанный в угол", "Cornered"),
            Self::TeamSpirit => lang.pick("Командный дух", "Team Spirit"),
            Self::FearOfLoneliness => lang.pick("Страх одиночества", "Fear of Loneliness"),
        }
    }
}

impl Scale {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Medium => lang.pick("Средний бой", "Medium fight"),
            Self::Large => lang.pick("Большой бой", "Large fight"),
            Self::Massive => lang.pick("Масштабный бой", "Massive fight"),
            Self::Epic => lang.pick("Эпический бой", "Epic fight"),
            Self::MeatGrinder => lang.pick("Мясорубка!", "Meat Grinder!"),
            Self::BreadSlicer => lang.pick("Хлеборезка!", "Bread Slicer!"),
        }
    }
}

impl ItemKind {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Dagger => lang.pick("Кинжал", "Dagger"),
            Self::Sword => lang.pick("Меч", "Sword"),
            Self::Jerkin => lang.pick("Кожаный доспех", "Leather armour"),
            Self::Mail => lang.pick("Кольчуга", "Chain mail"),
            Self::Potion => lang.pick("Зелье", "Potion"),
            Self::WolfScroll => lang.pick("Свиток волка", "Wolf scroll"),
            Self::GolemScroll => lang.pick("Свиток голема", "Golem scroll"),
        }
    }

    /// That of a scroll.
    pub fn monster(self, lang: Lang) -> &'static str {
        match self {
            Self::GolemScroll => lang.pick("голем", "golem"),
            _ => lang.pick("волк", "wolf"),
        }
    }
}

impl Ware {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::StatusChanges => lang.pick("Смены статуса", "Status changes"),
            Self::Portal => lang.pick("Портал Коварства", "Portal of Treachery"),
            Self::Item(kind) => kind.name(lang),
        }
    }

    pub fn effect(self, lang: Lang, rules: &Rules) -> String {
        match self {
            Self::StatusChanges => status_pack(lang, rules::STATUS_PACK),
            Self::Portal => lang
                .pick(
                    "Одно нападение в любом секторе, бой закрыт",
                    "One attack in any sector, closed for good",
                )
                .into(),
            Self::Item(kind) => {
                let strength = rules.item(kind).strength;
                match kind.purpose() {
                    Purpose::Weapon => weapon(lang, strength),
                    Purpose::Armour => armour(lang, strength),
                    Purpose::Healing => healing(lang, strength),
                    Purpose::Summoning => summoning(lang, strength),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::text::gold;

    #[test]
    fn gold_has_only_the_decimals_that_it_needs() {
        let written = [0, 1_000, 250, -5, 100_010].map(|amount| gold(Lang::En, amount));
        assert_eq!(written, ["0", "10", "2.5", "−0.05", "1,000.1"]);
        assert_eq!(
            [gold(Lang::Ru, 750), percent(Lang::Ru, 75), percent(Lang::En, -900)],
            ["7,5", "+7,5%", "−90%"]
        );
    }
}
