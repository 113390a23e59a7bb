//! Why a move is forbidden, and what to do instead.

use crate::arena::ArenaError;
use crate::refusal::{ErrorCode, GameError};
use crate::text::Lang;

impl ArenaError {
    pub fn explain(self, lang: Lang) -> &'static str {
        let (ru, en) = match self {
            Self::IslandClosed => ("Остров сейчас закрыт.", "The island is closed now."),
            Self::NotConnected => (
                "Нет постоянной связи с островом. Подождите немного или обновите страницу.",
                "You have no live connection to the island. Wait a moment, or reload the page.",
            ),
            Self::Dead => {
                ("Вы погибли. Дождитесь воскрешения.", "You are dead. Wait until you revive.")
            }
            Self::InFight => ("Сначала закончите свой бой.", "Finish your own fight first."),
            Self::NoBloodlust => (
                "Кровожадность на нуле. Она вернётся с новым днём.",
                "You have no bloodlust left. It comes back with the new day.",
            ),
            Self::SafePlace => {
                ("Здесь не сражаются. Выйдите в сектор.", "Nobody fights here. Go out to a sector.")
            }
            Self::OwnFaction => (
                "Нельзя сражаться против своей фракции.",
                "You cannot fight against your own faction.",
            ),
            Self::TargetOffline => {
                ("Противника здесь уже нет.", "That character is not here any more.")
            }
            Self::TargetDead => ("На погибших не нападают.", "The dead cannot be attacked."),
            Self::TargetSafe => (
                "В храме, в тюрьме и в частном секторе нападать нельзя.",
                "Nobody can be attacked in the temple, a prison or a private sector.",
            ),
            Self::TargetElsewhere => (
                "Это в другом секторе. Сначала перейдите туда.",
                "That is in another sector. Go there first.",
            ),
            Self::TargetInFight => (
                "Противник уже в бою. В открытый бой можно вмешаться.",
                "That character is already fighting. You can intervene in an open fight.",
            ),
            Self::NoPortal => (
                "У вас нет Портала Коварства. Он продаётся в храме.",
                "You have no Portal of Treachery. The temple sells it.",
            ),
            Self::NotAlone => (
                "С ботом тренируются там, где нет противников. Найдите пустой сектор.",
                "The bot spars only where no enemy is at hand. Find an empty sector.",
            ),
            Self::PvpOff => (
                "После турнира PvP выключено, пока персонаж не перейдёт в другое место.",
                "After a tournament PvP is off, until the character goes somewhere else.",
            ),
            Self::InTournament => (
                "В турнире сражаются только с его участниками.",
                "In a tournament you fight only its players.",
            ),
            Self::TargetInTournament => (
                "С участниками турнира сражаются только их соперники.",
                "Only their rivals can fight a tournament's players.",
            ),
            Self::OwnTeam => (
                "Нельзя сражаться против своей команды.",
                "You cannot fight against your own team.",
            ),
            Self::NotYourTeam => (
                "В турнире вмешиваются только на стороне своей команды.",
                "In a tournament you can intervene only on your own team's side.",
            ),
            Self::PrivateSector => (
                "Это частный сектор: вход только для участников.",
                "That sector is private: only its players can enter.",
            ),
            Self::NoIssuedArmour => (
                "Снять можно только броню, выданную на турнир.",
                "Only armour that a tournament has issued can be taken off.",
            ),
            Self::ItemsHidden => (
                "До конца турнира ваши вещи спрятаны, а выданные остаются при вас.",
                "Until the tournament ends your own items are hidden, and the issued ones stay with you.",
            ),
            Self::FightOver => ("Этот бой уже закончился.", "That fight is over."),
            Self::FightClosed => {
                ("Бой закрыт, вмешаться нельзя.", "The fight is closed, so nobody can intervene.")
            }
            Self::StatusPending => (
                "Статус боя ещё определяется. Вмешаться можно будет чуть позже.",
                "The fight's status is still being settled. You can intervene in a moment.",
            ),
            Self::AlreadyFought => {
                ("В этом бою вы уже участвовали.", "You have already been in this fight.")
            }
            Self::TargetOut => {
                ("Этого противника уже нет в бою.", "That character is not in the fight any more.")
            }
            Self::SideFull => ("На этой стороне нет мест.", "That side is full."),
            Self::StatusSettled => {
                ("Статус боя уже определён.", "The fight's status is already settled.")
            }
            Self::StatusFixed => {
                ("Статус этого боя изменить нельзя.", "This fight's status cannot be changed.")
            }
            Self::AttackerCannotOpen => {
                ("Нападающий может только закрыть бой.", "The attacker can only close the fight.")
            }
            Self::NoStatusChanges => (
                "Смены статуса на сегодня кончились. Их продают в храме.",
                "You have no status changes left today. The temple sells them.",
            ),
            Self::NotFighting => {
                ("Вы не сражаетесь в этом бою.", "You are not fighting in this fight.")
            }
            Self::NotPlayingYet => {
                ("Вы вступите со следующего раунда.", "You play from the next round.")
            }
            Self::NotAnEnemy => {
                ("Целью может быть только противник.", "Only an enemy can be your target.")
            }
            Self::ItemPassive => {
                ("Оружие и броня действуют сами.", "Weapons and armour work by themselves.")
            }
            Self::OnceAFight => (
                "За бой можно выпить одно зелье и прочесть один свиток.",
                "A fight allows one potion and one scroll.",
            ),
            Self::Unhurt => ("Вы и так здоровы.", "You are not hurt."),
            Self::FactionLocked => {
                ("Менять фракцию пока рано.", "It is too soon to change your faction.")
            }
            Self::NoWayIn => {
                ("В тюрьму попадают только за таймаут.", "Only a timeout leads to prison.")
            }
            Self::NotInTemple => {
                ("Покупать можно только в храме.", "You can buy only in the temple.")
            }
            Self::NoGold => ("Не хватает золота.", "You do not have enough gold."),
            Self::DailyPurchaseLimit => (
                "На сегодня больше смен статуса не купить.",
                "You cannot buy more status changes today.",
            ),
            Self::TooManyStatusChanges => (
                "Сначала потратьте те смены статуса, что есть.",
                "Spend the status changes that you have first.",
            ),
            Self::SlotsFull => {
                ("Все ячейки заняты. Выбросьте что-нибудь.", "Every slot is taken. Drop something.")
            }
            Self::OfferLimit => (
                "Больше квизов Арена не примет, или этот слишком велик.",
                "The Arena takes no more quizzes, or this one is too large.",
            ),
            Self::GuestsCannotOffer => (
                "Предлагать квизы можно, войдя через Telegram.",
                "Sign in through Telegram to offer a quiz.",
            ),
        };
        lang.pick(ru, en)
    }
}

impl GameError for ArenaError {
    fn code(&self) -> ErrorCode {
        ErrorCode::of_rule(self)
    }

    fn explanation(&self, lang: Lang) -> String {
        self.explain(lang).into()
    }
}
