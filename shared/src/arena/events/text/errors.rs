//! Why an order was refused, and what the checklist warns of.

use crate::arena::events::{EventError, MAX_OWNED, MAX_ROSTER, Warning};
use crate::arena::rules::ITEM_SLOTS;
use crate::refusal::{ErrorCode, GameError};
use crate::team::Tag;
use crate::text::Lang;

texts! {
    roster_full(max) { ru: "Мест нет: ивент принимает до {max} игроков и заявок.", en: "There is no room: an event takes {max} players and applications." }
    owned_limit(max) { ru: "У вас уже {max} таких, это предел. Удалите ненужное.", en: "You have {max} of those, which is the limit. Remove one." }
    row_full(max) { ru: "В ряду помещается {max} предметов. Выберите другой.", en: "A row holds {max} items. Choose another." }
    applications(count) { ru: "Заявок без ответа:\u{A0}{count}", en: "Applications that wait for an answer:\u{A0}{count}" }
    teamless(count) { ru: "Не сыграют, пока не выберут команду:\u{A0}{count}", en: "Left out until they choose a team:\u{A0}{count}" }
    elsewhere(count) { ru: "Не сыграют, потому что заняты в другом турнире:\u{A0}{count}", en: "Left out, since they are in another tournament:\u{A0}{count}" }
    offline(count) { ru: "Не в сети и начнут со штрафного времени:\u{A0}{count}", en: "Offline, and so starting with penalty time:\u{A0}{count}" }
    no_kit(count) { ru: "Не хватит наборов из сундуков, без предметов останутся:\u{A0}{count}", en: "Players with no kit from a chest, and so no items:\u{A0}{count}" }
    unfit_respawn { ru: "Сектор респавна закрыт для игроков, они возродятся в храме", en: "The respawn sector is closed to the players, who will come back in the temple" }
    respawn_outside { ru: "Респавн вне сектора турнира: до возвращения будет идти штрафное время", en: "Players respawn outside the tournament's sector, with penalty time until they walk back" }
    unfit_end { ru: "Сектор для выбывших недоступен, они уйдут в храм", en: "The end region is out of reach, so players will leave for the temple" }
    no_region { ru: "Сектор не выбран: при старте появится новый", en: "No sector is chosen, so the start will make one" }
}

impl EventError {
    pub fn explain(self, lang: Lang) -> String {
        let (ru, en) = match self {
            Self::RosterFull => return roster_full(lang, MAX_ROSTER),
            Self::OwnedLimit => return owned_limit(lang, MAX_OWNED),
            Self::RowFull => return row_full(lang, ITEM_SLOTS),
            Self::CreatorOnly => {
                ("Это может только создатель ивента.", "Only the event's creator can do that.")
            }
            Self::TournamentActive => (
                "У ивента уже есть турнир. Сначала завершите или отмените его.",
                "The event already has a tournament. End or cancel it first.",
            ),
            Self::NoTournament => ("Сначала назначьте турнир.", "Plan a tournament first."),
            Self::TournamentRunning => (
                "Пока идёт турнир, этого не изменить.",
                "That cannot be changed while the tournament runs.",
            ),
            Self::NotRunning => ("Турнир сейчас не идёт.", "No tournament is running."),
            Self::FewTeams => (
                "Нужны хотя бы две команды с принятыми игроками.",
                "It takes two teams with accepted players.",
            ),
            Self::FewPlayers => {
                ("Нужны хотя бы два принятых игрока.", "It takes two accepted players.")
            }
            Self::OutsideHours => (
                "Турнир можно начать, только пока остров открыт.",
                "A tournament can start only while the island is open.",
            ),
            Self::TagTaken => ("Этот тег уже у другой команды.", "Another team has that tag."),
            Self::ColorTaken => {
                ("Этот цвет уже у другой команды.", "Another team has that colour.")
            }
            Self::TagNeeded => (
                "Турнир командный: назовите тег команды.",
                "The tournament is for teams, so name a team's tag.",
            ),
            Self::AlreadyAccepted => (
                "Вы уже приняты в команду. Чтобы сменить её, откажитесь от участия.",
                "You are already in a team. To change it, withdraw first.",
            ),
            Self::AmbiguousName => (
                "Так зовут нескольких игроков. Укажите номер игрока.",
                "Several players have that name. Give the player's id.",
            ),
            Self::Disqualified => (
                "Дисквалифицированные и ушедшие не побеждают.",
                "Those who were disqualified or left cannot win.",
            ),
            Self::NoEvent => ("Сначала создайте ивент.", "Create an event first."),
            Self::NameTaken => (
                "Сектор с таким названием уже есть, или это просто число.",
                "There is already a sector of that name, or it is only a number.",
            ),
            Self::NoSectorRights => (
                "У вас нет прав в этом секторе. Создайте свой или попросите админа.",
                "You have no rights in that sector. Make your own, or ask an admin.",
            ),
            Self::SectorBusy => {
                ("В этом секторе сейчас идёт турнир.", "A tournament is running in that sector.")
            }
            Self::KitIssued => (
                "Этот ряд выдан игроку и вернётся после турнира.",
                "That row is issued to a player until the tournament ends.",
            ),
        };
        lang.pick(ru, en).into()
    }
}

impl Warning {
    pub fn explain(&self, lang: Lang) -> String {
        let tagged = |tag: &Option<Tag>, text: String| match tag {
            Some(tag) => format!("[{tag}] {text}"),
            None => text,
        };
        match self {
            Self::NoRegion => no_region(lang).into(),
            Self::Applications { count } => applications(lang, count),
            Self::Teamless { count } => teamless(lang, count),
            Self::PlayingElsewhere { count } => elsewhere(lang, count),
            Self::Offline { count } => offline(lang, count),
            Self::NoKit { tag, count } => tagged(tag, no_kit(lang, count)),
            Self::UnfitRespawn { tag } => tagged(tag, unfit_respawn(lang).into()),
            Self::RespawnOutside { tag } => tagged(tag, respawn_outside(lang).into()),
            Self::UnfitEnd => unfit_end(lang).into(),
        }
    }
}

impl GameError for EventError {
    fn code(&self) -> ErrorCode {
        if *self == Self::CreatorOnly { ErrorCode::Forbidden } else { ErrorCode::of_rule(self) }
    }

    fn explanation(&self, lang: Lang) -> String {
        self.explain(lang)
    }
}
