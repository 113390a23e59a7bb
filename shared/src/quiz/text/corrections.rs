//! Corrections: the host's tools, and what the room is told.

use crate::quiz::wire::{Correction, CorrectionKind, Outcome};
use crate::text::Lang;
use crate::text::numbers::signed;

texts! {
    corrections { ru: "Исправления", en: "Corrections" }
    adjustment { ru: "От ведущего", en: "From the host" }
    corrected { ru: "Ведущий внёс исправление", en: "The host has made a correction" }
    voided(number) { ru: "Вопрос {number} снят и не считается никому.", en: "Question {number} is void, and counts for nobody." }
    restored(number) { ru: "Вопрос {number} снова считается.", en: "Question {number} counts again." }
    rekeyed(number, key) { ru: "В вопросе {number} теперь верно: {key}.", en: "In question {number}, the right answer is now: {key}." }
    accepted(number, text) { ru: "В вопросе {number} засчитан ответ «{text}».", en: "In question {number}, “{text}” is accepted." }
    rejected(number, text) { ru: "В вопросе {number} ответ «{text}» больше не засчитан.", en: "In question {number}, “{text}” is no longer accepted." }
    moved(name, team) { ru: "{name} теперь в команде «{team}».", en: "{name} is now in the team “{team}”." }
    now_right { ru: "Ваш ответ теперь верный.", en: "Your answer is now right." }
    now_wrong { ru: "Ваш ответ теперь неверный.", en: "Your answer is now wrong." }
    own_points(points) { ru: "К вашему счёту: {points}.", en: "Your total changes by {points}." }
    knock_on(points) { ru: "К вашему счёту: {points}, так как бонусы зависят и от чужих ответов.", en: "Your total changes by {points}, since bonuses depend on other people's answers too." }
    unchanged { ru: "Ваш счёт не изменился.", en: "Your total is unchanged." }
    still_disputed(count) {
        ru: "Спорных ответов без решения: {count}. После итогов исправить ничего нельзя.",
        en: "Disputed answers that you have not decided on: {count}. Nothing can be corrected after the results.",
    }
    understood { ru: "Понятно", en: "Got it" }

    appeal { ru: "Оспорить ответ", en: "Appeal" }
    appealed { ru: "Ведущий посмотрит ваш ответ", en: "The host will look at your answer" }
    turned_down { ru: "Ведущий посмотрел и не засчитал", en: "The host has looked, and did not accept it" }
    my_answers { ru: "Мои ответы", en: "My answers" }
    no_answers_yet { ru: "Ни один вопрос ещё не закрыт.", en: "No question has closed yet." }

    correct { ru: "Исправить", en: "Make a correction" }
    correct_a_question { ru: "Исправить вопрос", en: "Correct a question" }
    other_question { ru: "Другой вопрос", en: "Another question" }
    appeals(count) { ru: "Спорных ответов: {count}", en: "Appeals: {count}" }
    appeals_here(count) { ru: "оспаривают: {count}", en: "appealed by {count}" }
    turn_down { ru: "Отклонить", en: "Turn down" }
    key { ru: "Верный ответ", en: "The right answer" }
    any_option { ru: "Отметьте верные. Подойдёт любой из отмеченных.", en: "Mark the right ones. Any one of them will count." }
    all_options { ru: "Отметьте верные. Игроку нужны они все.", en: "Mark the right ones. A player needs all of them." }
    one_to_a_line { ru: "По одному на строке", en: "One to a line" }
    place_number(number) { ru: "Место {number}", en: "Place {number}" }
    this_game_only { ru: "Это меняет только эту игру. Сам квиз поправьте в редакторе.", en: "It changes this game only. Mend the quiz itself in the editor." }
    rescore { ru: "Пересчитать очки", en: "Score it again" }
    void { ru: "Снять вопрос", en: "Void the question" }
    void_hint { ru: "Он не посчитается никому и не прервёт серии. Это можно отменить.", en: "It will count for nobody, and break no streak. You can take that back." }
    restore { ru: "Вернуть вопрос", en: "Count it again" }
    adjust { ru: "Добавить или снять очки", en: "Add or take points" }
    points { ru: "Очки", en: "Points" }
    reason { ru: "Причина: её увидят все", en: "The reason, which everyone will see" }
    add { ru: "Добавить", en: "Add" }
    take { ru: "Снять", en: "Take" }
}

impl Correction {
    /// What was done, as everyone is told it.
    pub fn tell(&self, lang: Lang) -> String {
        let (number, text) = (self.question.unwrap_or(0), &self.text);
        let name = self.person.as_ref().map(|it| it.label()).unwrap_or_default();
        match self.kind {
            CorrectionKind::Void => voided(lang, number),
            CorrectionKind::Restore => restored(lang, number),
            CorrectionKind::Rekey => rekeyed(lang, number, text),
            CorrectionKind::Accept => accepted(lang, number, text),
            CorrectionKind::Reject => rejected(lang, number, text),
            CorrectionKind::Adjust if text.is_empty() => {
                format!("{name}: {}", signed(lang, self.points))
            }
            CorrectionKind::Adjust => format!("{name}: {} ({text})", signed(lang, self.points)),
            CorrectionKind::Move => moved(lang, name, text),
        }
    }

    /// What it did to the player who reads it.
    pub fn tell_own(&self, lang: Lang) -> String {
        let (points, is_rejudging) = (signed(lang, self.own_points), self.rejudged > 0);
        let total = match self.own_points {
            0 => unchanged(lang).into(),
            _ if is_rejudging && self.own_outcome.is_none() => knock_on(lang, points),
            _ => own_points(lang, points),
        };
        match self.own_outcome {
            Some(Outcome::Right) => format!("{} {total}", now_right(lang)),
            Some(_) => format!("{} {total}", now_wrong(lang)),
            None => total,
        }
    }
}
