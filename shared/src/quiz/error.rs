//! The refusals of a host's tools: corrections, co-hosts, latecomers and teams.

use super::teams::MAX_TEAMS;
use super::{MAX_COHOSTS, MAX_CORRECTIONS};
use crate::refusal::{ErrorCode, GameError};
use crate::text::Lang;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QuizError {
    /// A co-host has asked for what only the game's own host may do.
    OwnerOnly,
    StaleCohostKey,
    TooManyCohosts,
    HasSeenAnswers,
    /// Someone who was removed wants to play without the host's word.
    WasRemoved,
    NotClosed,
    NothingToAppeal,
    TooManyCorrections,
    TeamsOff,
    TeamsOfEvent,
    NoSuchTeam,
    TooManyTeams,
    /// A player wants another team once the game has begun.
    TeamIsSettled,
    /// The quiz was changed after its lobby opened. This says where it is at fault.
    Unplayable {
        ru: String,
        en: String,
    },
}

texts! {
    owner_only { ru: "Это может только тот, кто создал игру.", en: "Only the host who created the game can do that." }
    stale_cohost_key {
        ru: "Эта ссылка соведущего не действует. Попросите у ведущего новую.",
        en: "This co-host's link does not work. Ask the host for a new one.",
    }
    too_many_cohosts(max) { ru: "Соведущих может быть не больше {max}.", en: "A game can have at most {max} co-hosts." }
    has_seen_answers {
        ru: "Кто видел верные ответы, в этой игре уже не играет.",
        en: "Whoever has seen the correct answers can no longer play this game.",
    }
    was_removed {
        ru: "Вас исключали из игры, поэтому взять вас в игроки может только ведущий.",
        en: "You were removed from this game, so only the host can let you play.",
    }
    not_closed { ru: "Исправить можно только закрытый вопрос с очками.", en: "Only a scored question that has closed can be corrected." }
    nothing_to_appeal {
        ru: "Оспорить можно только свой введённый ответ, который не засчитали.",
        en: "You can appeal only an answer that you typed, and that was not accepted.",
    }
    too_many_corrections(max) { ru: "В одной игре может быть не больше {max} исправлений.", en: "A game can have at most {max} corrections." }
    teams_off { ru: "Эта игра идёт без команд.", en: "This game is not played in teams." }
    teams_of_event { ru: "Составы команд заданы в ивенте.", en: "The event decides who is in which team." }
    no_such_team { ru: "Такой команды в этой игре нет.", en: "This game has no such team." }
    too_many_teams(max) { ru: "Команд может быть не больше {max}.", en: "A game can have at most {max} teams." }
    team_is_settled { ru: "Игра уже идёт, и пересадить вас может только ведущий.", en: "The game has begun, so only the host can move you." }
    unplayable(fault) {
        ru: "Квиз изменили, и теперь в нём ошибка. {fault}",
        en: "The quiz has been changed, and now has a fault. {fault}",
    }
}

impl GameError for QuizError {
    fn code(&self) -> ErrorCode {
        match self {
            Self::OwnerOnly | Self::HasSeenAnswers | Self::WasRemoved | Self::TeamsOfEvent => {
                ErrorCode::Forbidden
            }
            Self::StaleCohostKey | Self::NoSuchTeam => ErrorCode::NotFound,
            Self::NotClosed | Self::NothingToAppeal | Self::TeamsOff | Self::TeamIsSettled => {
                ErrorCode::WrongPhase
            }
            Self::TooManyCohosts | Self::TooManyCorrections | Self::TooManyTeams => {
                ErrorCode::OverQuota
            }
            Self::Unplayable { .. } => ErrorCode::Invalid,
        }
    }

    fn explanation(&self, lang: Lang) -> String {
        match self {
            Self::OwnerOnly => owner_only(lang).into(),
            Self::StaleCohostKey => stale_cohost_key(lang).into(),
            Self::TooManyCohosts => too_many_cohosts(lang, MAX_COHOSTS),
            Self::HasSeenAnswers => has_seen_answers(lang).into(),
            Self::WasRemoved => was_removed(lang).into(),
            Self::NotClosed => not_closed(lang).into(),
            Self::NothingToAppeal => nothing_to_appeal(lang).into(),
            Self::TooManyCorrections => too_many_corrections(lang, MAX_CORRECTIONS),
            Self::TeamsOff => teams_off(lang).into(),
            Self::TeamsOfEvent => teams_of_event(lang).into(),
            Self::NoSuchTeam => no_such_team(lang).into(),
            Self::TooManyTeams => too_many_teams(lang, MAX_TEAMS),
            Self::TeamIsSettled => team_is_settled(lang).into(),
            Self::Unplayable { ru, en } => unplayable(lang, lang.pick(ru, en)),
        }
    }
}
