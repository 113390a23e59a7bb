//! Why the bot says no. A button's notice shows no markup, so these have none.

use super::pixels;
use crate::account::User;
use crate::pixel::rules::DEFAULT;
use crate::pixel::{MAX_SHOTS, MAX_TITLE_CHARS, MAX_TITLES, PixelError};
use crate::refusal::{ErrorCode, GameError};
use crate::text::Lang;
use crate::text::bot::stale_button;
use crate::text::numbers::{CHARACTERS, number, span};

texts! {
    bad_amount(min, max, name, example) {
        ru: "Нужны целые числа от {min} до {max}, столько же, сколько здесь: /pixel set {name} {example}",
        en: "That takes whole numbers from {min} to {max}, as many as here: /pixel set {name} {example}",
    }
    drafting(player) { ru: "Раунд уже готовит {player}.", en: "{player} is already setting a round up." }
    not_your_turn(player) { ru: "Сейчас не ваша очередь: раунд начинает {player}.", en: "It is not your turn: {player} starts the next round." }
    long_title(max) { ru: "Слишком длинное название: предел — {max}.", en: "That title is too long: the limit is {max}." }
    many_titles(max) { ru: "Слишком много названий: предел — {max}.", en: "Too many names: the limit is {max}." }
    many_shots(max) { ru: "Слишком много скриншотов: предел — {max}.", en: "Too many screenshots: the limit is {max}." }
    too_soon(time) { ru: "⏱ Не так быстро: следующая догадка через {time}.", en: "⏱ Not so fast: your next guess is in {time}." }
    small_bounty(min) { ru: "В банк можно добавить от {min}.", en: "A bounty is at least {min}." }
    poor(needed, balance) { ru: "Не хватает: нужно {needed}, а у вас {balance}.", en: "That takes {needed}, and you have {balance}." }
}

impl PixelError {
    /// `show` makes a player's name safe for where the message goes.
    pub fn message(&self, lang: Lang, show: fn(&str) -> String) -> String {
        let name = |user: &User| show(&user.name);
        let (ru, en) = match self {
            Self::Stale => return stale_button(lang).into(),
            Self::BadAmount(amount) => {
                let (min, max) = amount.allowed().into_inner();
                let example = super::admin::spaced(&amount.values(&DEFAULT));
                return bad_amount(lang, min, number(lang, max), amount.slug(), example);
            }
            Self::Drafting(player) => return drafting(lang, name(player)),
            Self::NotYourTurn(player) => return not_your_turn(lang, name(player)),
            Self::LongTitle => return long_title(lang, CHARACTERS.count(lang, MAX_TITLE_CHARS)),
            Self::ManyTitles => return many_titles(lang, MAX_TITLES),
            Self::ManyShots => return many_shots(lang, MAX_SHOTS),
            Self::TooSoon(left) => return too_soon(lang, span(lang, *left)),
            Self::SmallBounty(min) => return small_bounty(lang, pixels(lang, *min)),
            Self::Poor { balance, needed } => {
                return poor(lang, pixels(lang, *needed), pixels(lang, *balance));
            }
            Self::Off => (
                "«Пиксель» в этой группе выключен. Администратор включает его командой /pixel on в нужной теме.",
                "Pixel is off in this group. An admin turns it on with /pixel on, in the topic for it.",
            ),
            Self::NoRound => (
                "Сейчас раунда нет. Кто загадывает: /status",
                "There is no round now. To see who is next: /status",
            ),
            Self::RoundRunning => {
                ("Раунд уже идёт: дождитесь его конца.", "A round is running: wait for its end.")
            }
            Self::Voting => {
                ("Ответ уже раскрыт, идёт голосование.", "The answer is out, and the vote is on.")
            }
            Self::OwnDraft => (
                "Вы уже готовите раунд. Закончите его у меня в личке или нажмите там «Отменить».",
                "You are already setting a round up. Finish it in private, or press Cancel there.",
            ),
            Self::TurnIsOpen => (
                "Пропускать нечего: очередь и так открыта для всех.",
                "There is nothing to skip: the turn is already open to all.",
            ),
            Self::ForeignMenu => ("Это чужое меню.", "That menu is someone else's."),
            Self::SkipToSelf => ("Очередь и так ваша.", "The turn is yours already."),
            Self::NoTitle => ("Сначала нужно название.", "It needs a title first."),
            Self::EmptyGuess => (
                "Напишите название после команды, например: /guess Наруто",
                "Put the title after the command, like this: /guess Naruto",
            ),
            Self::KnowsAnswer => (
                "Вы знаете ответ, так что этот раунд не для вас.",
                "You know the answer, so this round is not for you.",
            ),
            Self::CreatorOnly => (
                "Засчитать ответ может только тот, кто загадал раунд.",
                "Only whoever set the round can count an answer.",
            ),
            Self::NoCorrectionsInHardMode => (
                "В хардмоде ответы не засчитывают: спорные решает голосование.",
                "Hard mode has no corrections: the vote settles close guesses.",
            ),
            Self::NobodyGuessed => (
                "Догадок ещё не было, засчитывать нечего. Закончить раунд можно у меня в личке: /stop",
                "Nobody has guessed, so there is nothing to count. To end the round, send me /stop in private.",
            ),
            Self::WinnerKnewAnswer => (
                "Победу нельзя засчитать себе или тому, кто знал ответ.",
                "The win cannot go to you, or to someone who knew the answer.",
            ),
            Self::VoteForSelf => ("За себя голосовать нельзя.", "You cannot vote for yourself."),
            Self::CannotStop => (
                "Остановить раунд может его создатель или администратор группы.",
                "Only its creator or an admin of the group can stop a round.",
            ),
            Self::SoldOut => {
                ("Этой подсказки для вас больше нет.", "There is no more of that clue for you.")
            }
        };
        lang.pick(ru, en).into()
    }
}

impl GameError for PixelError {
    fn code(&self) -> ErrorCode {
        ErrorCode::WrongPhase
    }

    fn explanation(&self, lang: Lang) -> String {
        self.message(lang, str::to_owned)
    }
}
