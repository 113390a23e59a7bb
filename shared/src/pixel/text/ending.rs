//! How a round's end is told, and the vote of hard mode.

use super::round::{step, turn_is_open};
use super::{lines, pixels};
use crate::chat::mention;
use crate::pixel::rules::{HARD_STAGES, MIN_VOTES, Pixels, STAGES, TURN_MS, VOTE_MS};
use crate::pixel::{Ballot, Defeat, Reveal, Verdict, Win};
use crate::text::Lang;
use crate::text::markup::{bold, plain};
use crate::text::numbers::{POINTS, span};

texts! {
    won(player) { ru: "🏆 Побеждает {player}!", en: "🏆 {player} wins!" }
    answer(title) { ru: "Ответ: {title}", en: "The answer: {title}" }
    earned(step, pixels, points) { ru: "{step}: +{pixels} и +{points} чемпионата.", en: "{step}: +{pixels} and +{points} in the championship." }
    unpaid {
        ru: "Без награды: лимит побед у этого ведущего за сутки исчерпан.",
        en: "This win pays nothing: this player and this host have had their paid wins for the day.",
    }
    pot(pixels) { ru: "Банк: +{pixels}.", en: "The pot: +{pixels}." }
    host(host, pixels, points) {
        ru: "{host}, за удачный скриншот: +{pixels} и +{points}.",
        en: "{host}, for a well-chosen screenshot: +{pixels} and +{points}.",
    }
    winner_next(time) {
        ru: "Следующий раунд за победителем, на это есть {time}. Отказаться: /skip",
        en: "The winner has {time} to start the next round. To decline: /skip",
    }
    out_of_tries { ru: "🤷 Последняя попытка мимо: никто не угадал.", en: "🤷 The last try has missed, and nobody wins." }
    silence { ru: "🤷 Догадок больше нет: никто не угадал.", en: "🤷 No more guesses have come, and nobody wins." }
    out_of_time { ru: "⌛ Время раунда вышло: никто не угадал.", en: "⌛ The round is out of time, and nobody wins." }
    gave_up(votes, needed) { ru: "🏳 Группа сдаётся: {votes}/{needed}.", en: "🏳 The group gives up: {votes}/{needed}." }
    stopped { ru: "🛑 Раунд остановлен.", en: "🛑 The round has been stopped." }
    pot_returned(pixels) { ru: "Банк, {pixels}, возвращён тем, кто его собрал.", en: "The pot of {pixels} has gone back to those who paid in." }
    all_returned(pixels) { ru: "Подсказки и банк возмещены полностью: {pixels}.", en: "Clues and the pot are refunded in full: {pixels}." }
    album { ru: "🖼 Подсказки этой игры", en: "🖼 This game's clues" }
}

texts! {
    vote(time, votes) {
        ru: "🗳 <b>Чья догадка ближе всех?</b>\nГолосование идёт {time}, не считая тихих часов. Чтобы победить, нужно не меньше {votes} голосов и больше, чем у любого другого варианта. За себя нельзя.",
        en: "🗳 <b>Whose guess was closest?</b>\nThe vote lasts {time}, not counting quiet hours. A winner needs at least {votes} votes, and more than any other button. Not your own.",
    }
    nobody { ru: "Никто не угадал", en: "Nobody got it" }
    voted { ru: "Голос учтён. Его можно изменить до конца голосования.", en: "Your vote is in. You can change it until the vote ends." }
    vote_over { ru: "🗳 <b>Голосование закрыто</b>", en: "🗳 <b>The vote is closed</b>" }
    no_winner { ru: "🗳 Голосование не выбрало победителя.", en: "🗳 The vote has chosen no winner." }
}

pub fn caption(lang: Lang, Reveal { title, verdict, .. }: &Reveal) -> String {
    let (opening, rest) = match verdict {
        Verdict::Won(win) => (won(lang, mention(&win.winner)), Some(rewards(lang, win))),
        Verdict::Unsolved { defeat, refunded } => {
            (defeat.tell(lang), Some(with_open_turn(lang, *refunded, pot_returned)))
        }
        Verdict::ToVote(defeat) => (defeat.tell(lang), None),
        Verdict::Stopped { refunded } => {
            (stopped(lang).into(), Some(with_open_turn(lang, *refunded, all_returned)))
        }
    };
    lines([Some(opening), Some(answer(lang, bold(title))), rest.map(|rest| format!("\n{rest}"))])
}

fn rewards(lang: Lang, win: &Win) -> String {
    let points = |points| POINTS.count(lang, points);
    let step = step(lang, win.hard, win.step, if win.hard { HARD_STAGES.len() } else { STAGES });
    let own = earned(lang, step, pixels(lang, win.prize), points(win.points));
    let hosts = |(user, bonus, gained): &(crate::account::User, Pixels, i64)| {
        host(lang, bold(&user.name), pixels(lang, *bonus), points(*gained))
    };
    lines([
        Some(if win.paid { own } else { unpaid(lang).into() }),
        (win.pot > 0).then(|| pot(lang, pixels(lang, win.pot))),
        win.host.as_ref().map(hosts),
        Some(format!("\n{}", winner_next(lang, span(lang, TURN_MS)))),
    ])
}

fn with_open_turn(lang: Lang, refunded: Pixels, refund: fn(Lang, String) -> String) -> String {
    lines([
        (refunded > 0).then(|| refund(lang, pixels(lang, refunded))),
        Some(turn_is_open(lang).into()),
    ])
}

pub fn stopped_quietly(lang: Lang, refunded: Pixels) -> String {
    format!("{}\n{}", stopped(lang), with_open_turn(lang, refunded, all_returned))
}

pub fn stopped_for_good(lang: Lang, refunded: Pixels) -> String {
    lines([
        Some(stopped(lang).into()),
        (refunded > 0).then(|| all_returned(lang, pixels(lang, refunded))),
    ])
}

pub fn vote_undecided(lang: Lang, refunded: Pixels) -> String {
    format!("{}\n{}", no_winner(lang), with_open_turn(lang, refunded, pot_returned))
}

impl Defeat {
    fn tell(self, lang: Lang) -> String {
        match self {
            Self::OutOfTries => out_of_tries(lang).into(),
            Self::Silence => silence(lang).into(),
            Self::OutOfTime => out_of_time(lang).into(),
            Self::GaveUp { votes, needed } => gave_up(lang, votes, needed),
        }
    }
}

impl Ballot {
    fn rows(&self) -> impl Iterator<Item = String> {
        self.guesses.iter().map(|guess| format!("{}: {}", bold(&guess.by.name), plain(&guess.text)))
    }

    pub fn invite(&self, lang: Lang) -> String {
        let head = vote(lang, span(lang, VOTE_MS), MIN_VOTES) + "\n";
        lines([head].into_iter().chain(self.rows()).map(Some))
    }

    pub fn tally(&self, lang: Lang, votes: &[usize]) -> String {
        let rows = self.rows().chain([nobody(lang).into()]).zip(votes);
        let rows = rows.map(|(row, votes)| format!("{row} — {votes}"));
        lines([vote_over(lang).into()].into_iter().chain(rows).map(Some))
    }
}
