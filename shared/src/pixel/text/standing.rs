//! Balances, the championship and achievements.

use super::{lines, pixels};
use crate::account::{User, UserId};
use crate::pixel::rules::VETERAN_ROUNDS;
use crate::pixel::{Achievement, Period, PixelGame};
use crate::text::Lang;
use crate::text::markup::{bold, plain, shortened};
use crate::text::numbers::number;

/// Thirty whole names might not fit in one message.
const NAME_CHARS: usize = 32;

texts! {
    balance_of(player, pixels) { ru: "{player}, у вас {pixels}.", en: "{player}, you have {pixels}." }
    championship { ru: "🏆 <b>Чемпионат «Пикселя»</b>", en: "🏆 <b>The Pixel championship</b>" }
    no_points { ru: "Побед пока нет.", en: "No wins yet." }
    achievements_of(player) { ru: "🏅 <b>Достижения</b> · {player}", en: "🏅 <b>Achievements</b> · {player}" }
    hidden { ru: "Скрытое достижение", en: "A hidden achievement" }
    achieved(player) { ru: "🏅 {player} получает:", en: "🏅 {player} earns:" }
    veteran(rounds) { ru: "провести {rounds} раундов", en: "host {rounds} rounds" }
}

pub fn balance(lang: Lang, game: &PixelGame, user: &User) -> String {
    balance_of(lang, bold(&user.name), pixels(lang, game.balance(user.id)))
}

/// The leaders of each period, with their names and points.
pub fn leaderboard(lang: Lang, tables: &[(Period, Vec<(String, i64)>)]) -> String {
    let table = |(period, leaders): &(Period, Vec<(String, i64)>)| {
        // Equal points share a place.
        let place = |points| 1 + leaders.iter().filter(|(_, other)| *other > points).count();
        let row = |(name, points): &(String, i64)| {
            Some(format!(
                "{}. {} — {}",
                place(*points),
                plain(&shortened(name, NAME_CHARS)),
                number(lang, *points)
            ))
        };
        let rows = if leaders.is_empty() {
            no_points(lang).into()
        } else {
            lines(leaders.iter().map(row))
        };
        format!("\n\n<b>{}</b>\n{rows}", period.name(lang))
    };
    String::from(championship(lang)) + &String::from_iter(tables.iter().map(table))
}

pub fn achievements(lang: Lang, game: &PixelGame, user: &User) -> String {
    let row = |user: UserId, achievement| match (game.has_earned(user, achievement), achievement) {
        (true, _) => format!("✅ {}", achievement.tell(lang)),
        (false, Achievement::TurnTaken) => format!("❔ {}", hidden(lang)),
        (false, _) => format!("▫️ {}", achievement.tell(lang)),
    };
    let rows = Achievement::ALL.map(|achievement| row(user.id, achievement));
    format!("{}\n{}", achievements_of(lang, plain(&user.name)), rows.join("\n"))
}

pub fn newly_earned(lang: Lang, user: &User, achievements: &[Achievement]) -> String {
    let rows = Vec::from_iter(achievements.iter().map(|achievement| achievement.tell(lang)));
    format!("{}\n{}", achieved(lang, bold(&user.name)), rows.join("\n"))
}

impl Period {
    fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Week => lang.pick("Эта неделя", "This week"),
            Self::Month => lang.pick("Этот месяц", "This month"),
            Self::AllTime => lang.pick("Всё время", "All time"),
        }
    }
}

impl Achievement {
    fn tell(self, lang: Lang) -> String {
        let rounds = veteran(lang, VETERAN_ROUNDS);
        let (name, deed) = match self {
            Self::FirstWin => {
                lang.pick(("Первый пиксель", "выиграть раунд"), ("First pixel", "win a round"))
            }
            Self::FirstStage => lang.pick(
                ("Орлиный глаз", "угадать на первом этапе"),
                ("Eagle eye", "win at the first stage"),
            ),
            Self::HardWin => lang
                .pick(("Крепкий орешек", "выиграть в хардмоде"), ("Tough nut", "win in hard mode")),
            Self::Veteran => (lang.pick("Киномеханик", "Projectionist"), rounds.as_str()),
            Self::TurnTaken => lang.pick(
                ("Угнали!", "уступить свою очередь боту"),
                ("Hijacked", "lose your turn to the bot"),
            ),
        };
        format!("<b>{name}</b> — {deed}")
    }
}
