//! What differs between two versions of a quiz, for an author who must choose one.

use super::content::{Clip, OPTION_COUNT, Picture, QuestionDraft, QuizDraft};
use super::text::{files, workshop as t};
use crate::text::Lang;
use crate::text::numbers::seconds;

/// What one version has in a field. It is blank if that version has nothing there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Value {
    pub text: String,
    pub picture: Option<Picture>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// Such as "Question 2 · Time".
    pub place: String,
    pub mine: Value,
    pub theirs: Value,
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self { text, picture: None }
    }
}

impl From<Option<Picture>> for Value {
    fn from(picture: Option<Picture>) -> Self {
        Self { text: picture.as_ref().map(|it| it.alt.clone()).unwrap_or_default(), picture }
    }
}

fn answers(question: &QuestionDraft) -> String {
    let line = |(index, text): (usize, &String)| {
        let is_right = question.kind.is_typed() || question.correct.contains(&index);
        let pair = question.matches.get(index).map(|it| format!(" — {it}")).unwrap_or_default();
        format!("{} {text}{pair}", if is_right { '✓' } else { '·' })
    };
    Vec::from_iter(question.listed().iter().enumerate().map(line)).join("\n")
}

fn fields(question: &QuestionDraft, lang: Lang) -> Vec<(&'static str, Value)> {
    // Every field is named, so that a new one cannot be left out of the comparison.
    let QuestionDraft {
        kind,
        text,
        options: _,
        correct: _,
        answers: _,
        tolerance,
        exact,
        time_s,
        points,
        bonuses,
        explanation,
        picture,
        option_pictures: _,
        matches: _,
        min,
        max,
        step,
        target,
        clip,
        reveal_picture,
        reveal_clip,
        wager,
        topic,
        notes,
    } = question;
    let number = |value: i64| if value < 0 { String::new() } else { value.to_string() };
    let bonuses = Vec::from_iter(bonuses.iter().map(|it| it.name(lang))).join(", ");
    let yes = |holds: bool| Value::from(if holds { files::yes(lang) } else { "" }.to_owned());
    let span = |clip: &Option<Clip>| {
        // The start of its id tells two recordings apart.
        let told = |it: &Clip| {
            format!("{:.6}: {} – {}", it.id, seconds(lang, it.from_ms), seconds(lang, it.to_ms))
        };
        Value::from(clip.as_ref().map(told).unwrap_or_default())
    };
    let circle = target.map(|it| format!("{} ± {}%", it.centre().label(), it.radius.percent()));
    let option_picture =
        |option| (files::option_pictures(lang), question.option_picture(option).cloned().into());
    let fields = [
        (t::question_text(lang), text.clone().into()),
        (t::question_kind(lang), kind.name(lang).to_owned().into()),
        (files::answers(lang), answers(question).into()),
        (files::picture(lang), picture.clone().into()),
        (t::tolerance(lang), tolerance.clone().into()),
        (t::exact(lang), yes(*exact)),
        (t::time(lang), number(*time_s).into()),
        (files::points(lang), number(*points).into()),
        (files::explanation(lang), explanation.clone().into()),
        (files::bonuses(lang), bonuses.into()),
        (files::min(lang), min.clone().into()),
        (files::max(lang), max.clone().into()),
        (files::step(lang), step.clone().into()),
        (files::target(lang), circle.unwrap_or_default().into()),
        (files::clip(lang), span(clip)),
        (files::reveal_picture(lang), reveal_picture.clone().into()),
        (files::reveal_clip(lang), span(reveal_clip)),
        (files::wager(lang), yes(*wager)),
        (files::topic(lang), topic.clone().into()),
        (files::notes(lang), notes.clone().into()),
    ];
    fields.into_iter().chain((0..*OPTION_COUNT.end()).map(option_picture)).collect()
}

/// For each of `mine`, the place of the same question in `theirs`. Questions have no ids, so the
/// most alike are paired first.
fn pair_up(mine: &[QuestionDraft], theirs: &[QuestionDraft]) -> Vec<Option<usize>> {
    let likenesses: [fn(&QuestionDraft, &QuestionDraft) -> bool; 3] = [
        |one, other| one == other,
        |one, other| one.text == other.text,
        |one, other| one.listed() == other.listed(),
    ];
    let (mut pairs, mut taken) = (vec![None; mine.len()], vec![false; theirs.len()]);
    for alike in likenesses {
        // A question that has stayed in its place goes before its twins elsewhere.
        for anywhere in [false, true] {
            for (index, pair) in pairs.iter_mut().enumerate().filter(|(_, pair)| pair.is_none()) {
                *pair = (0..theirs.len()).find(|&at| {
                    (anywhere || at == index) && !taken[at] && alike(&mine[index], &theirs[at])
                });
                pair.iter().for_each(|&at| taken[at] = true);
            }
        }
    }
    // What is left in the same gap between pairs is one question that was rewritten.
    let mut next = 0;
    for pair in &mut pairs {
        if pair.is_none() && taken.get(next) == Some(&false) {
            (*pair, taken[next]) = (Some(next), true);
        }
        next = pair.map_or(next, |at| at + 1);
    }
    pairs
}

/// Of two quizzes in the editor's form. A question has its number in `mine`, if it is there.
pub fn differences(mine: &QuizDraft, theirs: &QuizDraft, lang: Lang) -> Vec<Difference> {
    let mut found = Vec::new();
    let mut compare = |place: String, mine: Value, theirs: Value| {
        found.extend((mine != theirs).then_some(Difference { place, mine, theirs }));
    };
    compare(t::title(lang).into(), mine.title.clone().into(), theirs.title.clone().into());
    compare(files::cover(lang).into(), mine.cover.clone().into(), theirs.cover.clone().into());

    let whole = |question: &QuestionDraft| Value {
        text: format!("{}\n{}", question.text, answers(question)),
        picture: question.picture.clone(),
    };
    let pairs = pair_up(&mine.questions, &theirs.questions);
    for (index, (question, pair)) in mine.questions.iter().zip(&pairs).enumerate() {
        let place = mine.name_of(index, lang);
        let Some(other) = pair.map(|at| &theirs.questions[at]) else {
            compare(place, whole(question), Value::default());
            continue;
        };
        for ((name, mine), (_, theirs)) in
            fields(question, lang).into_iter().zip(fields(other, lang))
        {
            compare(format!("{place} · {name}"), mine, theirs);
        }
    }
    for (at, question) in
        theirs.questions.iter().enumerate().filter(|it| !pairs.contains(&Some(it.0)))
    {
        compare(theirs.name_of(at, lang), Value::default(), whole(question));
    }

    let mut common =
        Vec::from_iter(pairs.iter().zip(1..).filter_map(|(at, number)| Some(((*at)?, number))));
    let order = |common: &[(usize, usize)]| {
        Vec::from_iter(common.iter().map(|(_, number)| number.to_string())).join(", ").into()
    };
    let my_order = order(&common);
    common.sort_unstable();
    compare(t::question_order(lang).into(), my_order, order(&common));
    found
}

/// `text` as what it begins with in common with `other`, what differs, and their common end.
pub fn split_at_change<'a>(text: &'a str, other: &str) -> [&'a str; 3] {
    fn common(pairs: impl Iterator<Item = (char, char)>) -> usize {
        pairs.take_while(|(one, other)| one == other).map(|(one, _)| one.len_utf8()).sum()
    }
    let (start, rest) = text.split_at(common(text.chars().zip(other.chars())));
    let end = common(rest.chars().rev().zip(other[start.len()..].chars().rev()));
    let (changed, end) = rest.split_at(rest.len() - end);
    [start, changed, end]
}
