//! The fight screen and its log. Russian lines are in the present tense, which has no gender.

use crate::account::UserId;
use crate::arena::{Deed, Fate, Outcome};
use crate::text::Lang;

texts! {
    bot_name { ru: "Чучело", en: "Scarecrow" }
    sparring { ru: "Тренировка", en: "Sparring" }
    round(number) { ru: "Раунд {number}", en: "Round {number}" }
    open { ru: "Открытый", en: "Open" }
    closed { ru: "Закрытый", en: "Closed" }
    opens_in(left) { ru: "Вмешаться смогут через {left}", en: "Others can join in {left}" }
    stays_closed_in(left) { ru: "Бой закрыт. На решение {left}", en: "Closed. It can change for {left}" }
    close_fight { ru: "Закрыть бой", en: "Close the fight" }
    open_fight { ru: "Открыть бой", en: "Open the fight" }
    changes_left(left) { ru: "попыток: {left}", en: "tries left: {left}" }
    attackers { ru: "Нападение", en: "Attackers" }
    defenders { ru: "Защита", en: "Defenders" }
    standing(count, all) { ru: "{count} из {all}", en: "{count} of {all}" }
    army(side, count, all, health) {
        ru: "{side}: в строю {count} из {all}, здоровье {health}%",
        en: "{side}: {count} of {all} stand, with {health}% health",
    }
    has_answered { ru: "Ответ дан", en: "Has answered" }
    joins_next { ru: "вступает", en: "joining" }

    go_to_join { ru: "Перейти туда, чтобы вмешаться", en: "Go there to intervene" }
    join_side { ru: "За них", en: "Join them" }
    target { ru: "Цель", en: "Target" }
    weakest { ru: "Самый слабый", en: "The weakest" }
    weakest_hint { ru: "Удар получит противник с наименьшим здоровьем", en: "The enemy with the least health takes your hit" }
    sides { ru: "Бойцы", en: "Fighters" }
    nothing_usable {
        ru: "Сейчас применить нечего. Зелье пьют только раненые, а за бой можно применить одно зелье и один свиток. Их продают в храме.",
        en: "You have nothing to use now. A potion is for the wounded, and a fight allows one potion and one scroll. The temple sells both.",
    }
    log { ru: "Лог", en: "Log" }
    log_title { ru: "Лог боя", en: "Fight log" }
    earlier { ru: "Предыдущий раунд", en: "The round before" }
    later { ru: "Следующий раунд", en: "The round after" }
    surrender { ru: "Сдаться", en: "Surrender" }
    won_without_you { ru: "Ваша сторона победила без вас", en: "Your side won without you" }
    new_level(level) { ru: "Новый уровень: {level}", en: "New level: {level}" }
    sparring_surrender_hint { ru: "Тренировка закончится, и вы ничего не потеряете.", en: "The sparring ends, and you lose nothing." }
    surrender_hint {
        ru: "Вы выйдете из боя живым и не сможете в него вернуться. Бонус за эпический бой уменьшится вдвое.",
        en: "You leave the fight alive, and cannot come back to it. Any epic bonus is halved.",
    }

    answer_taken { ru: "Ответ принят", en: "Your answer is in" }
    awaiting(count) { ru: "Ещё не ответили: {count}", en: "Yet to answer: {count}" }
    hits_in(left) { ru: "Удары через {left}", en: "The hits land in {left}" }
    timeout_warning { ru: "Без ответа — поражение", en: "No answer is a loss" }
    hit { ru: "Попадание!", en: "A hit!" }
    miss { ru: "Промах", en: "A miss" }
    taken(damage) { ru: "Вам нанесли {damage}", en: "You took {damage}" }
    untouched { ru: "Вас не задели", en: "You were not touched" }
    next_round(left) { ru: "Следующий раунд через {left}", en: "Next round in {left}" }
    you_wait { ru: "Вы вступите со следующего раунда", en: "You play from the next round" }
    goes_on { ru: "Бой продолжается без вас", en: "The fight goes on without you" }
    won_by(side) { ru: "Победа: {side}", en: "{side} won" }
    no_reward {
        ru: "Без награды: её дают за убийства и эпические бои, в пределах дневных лимитов. За одного и того же противника платят раз в день.",
        en: "No reward: only kills and epic fights pay, within the daily limits. The same opponent pays once a day.",
    }
    experience { ru: "Опыт", en: "Experience" }
    to_island { ru: "На остров", en: "To the island" }
    again { ru: "Ещё раз", en: "Again" }

    attacked(by, whom) { ru: "{by} нападает: {whom}", en: "{by} attacks {whom}" }
    intervened(by, whom) { ru: "{by} вмешивается, противник: {whom}", en: "{by} intervenes against {whom}" }
    opened(by) { ru: "{by} открывает бой", en: "{by} opens the fight" }
    shut(by) { ru: "{by} закрывает бой", en: "{by} closes the fight" }
    healed(by, health) { ru: "{by} пьёт зелье: +{health}", en: "{by} drinks a potion: +{health}" }
    summoned(by, monster) { ru: "{by} читает свиток, появляется {monster}", en: "{by} summons a {monster}" }
    missed(by) { ru: "{by} промахивается", en: "{by} misses" }
    killed(whom) { ru: "{whom} погибает", en: "{whom} falls" }
    timed_out(whom) { ru: "{whom} проигрывает по таймауту", en: "{whom} loses by timeout" }
    credited(fall, killer) { ru: "{fall}. Убийца: {killer}", en: "{fall}. The kill goes to {killer}" }
    surrendered(by) { ru: "{by} сдаётся", en: "{by} surrenders" }
}

impl Outcome {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Won => lang.pick("Победа", "Victory"),
            Self::Lost => lang.pick("Поражение", "Defeat"),
            Self::Draw => lang.pick("Ничья", "A draw"),
        }
    }
}

impl Fate {
    /// Under a name.
    pub fn label(self, lang: Lang) -> Option<&'static str> {
        match self {
            Self::Standing => None,
            Self::Killed => Some(lang.pick("повержен", "fallen")),
            Self::TimedOut => Some(lang.pick("таймаут", "timed out")),
            Self::Surrendered => Some(lang.pick("сдача", "surrendered")),
        }
    }

    /// To the fighter.
    pub fn told(self, lang: Lang) -> Option<&'static str> {
        match self {
            Self::Standing => None,
            Self::Killed => Some(lang.pick("Вы погибли", "You have fallen")),
            Self::TimedOut => {
                Some(lang.pick("Вы не ответили вовремя", "You did not answer in time"))
            }
            Self::Surrendered => Some(lang.pick("Вы сдались", "You surrendered")),
        }
    }
}

impl Deed {
    /// A hit's damage is left to the caller, who sets it apart.
    pub fn wording(self, lang: Lang, name_of: impl Fn(UserId) -> String) -> String {
        // Isolated, so that a name written from right to left does not turn the line around.
        let name = |id| format!("\u{2068}{}\u{2069}", name_of(id));
        match self {
            Self::Attacked { by, whom } => attacked(lang, name(by), name(whom)),
            Self::Intervened { by, whom } => intervened(lang, name(by), name(whom)),
            Self::Status { by, open: true } => opened(lang, name(by)),
            Self::Status { by, open: false } => shut(lang, name(by)),
            Self::Healed { by, health } => healed(lang, name(by), health),
            Self::Summoned { by, scroll } => summoned(lang, name(by), scroll.monster(lang)),
            Self::Hit { by, whom, scroll, .. } => {
                let monster =
                    scroll.map(|it| format!(" ({})", it.monster(lang))).unwrap_or_default();
                format!("{}{monster} → {}", name(by), name(whom))
            }
            Self::Missed { by } => missed(lang, name(by)),
            Self::Fell { whom, killer, timeout } => {
                let fall =
                    if timeout { timed_out(lang, name(whom)) } else { killed(lang, name(whom)) };
                killer.map_or(fall.clone(), |killer| credited(lang, fall, name(killer)))
            }
            Self::Surrendered { by } => surrendered(lang, name(by)),
        }
    }
}
