//! What players typed, grouped for the host, who may accept a near miss.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::roster::Answer;
use crate::matcher::Phrase;
use crate::quiz::content::Question;
use crate::quiz::wire::TypedAnswer;

/// More than a host can look through during a question.
const SHOWN_GROUPS: usize = 60;

/// The same for two spellings of one answer. Signs and emoji are an answer of their own.
pub(super) fn group_key(text: &str) -> String {
    Some(Phrase::new(text).key).filter(|key| !key.is_empty()).unwrap_or_else(|| text.trim().into())
}

/// Each answer comes with whether its appeal waits for the host.
pub(super) fn grouped<'a>(
    question: &Question,
    answers: impl Iterator<Item = (&'a Answer, bool)>,
) -> Vec<TypedAnswer> {
    let mut spellings: BTreeMap<&str, TypedAnswer> = BTreeMap::new();
    for (answer, is_appealed) in answers.filter(|_| question.kind().is_typed()) {
        let text = answer.text.as_deref().unwrap_or_default();
        let spelling = spellings.entry(text).or_insert_with(|| TypedAnswer {
            text: text.into(),
            first: usize::MAX,
            count: 0,
            correct: answer.correct,
            accepted: answer.correct && question.verdict_on(text, answer.fits) != Ok(true),
            hidden: false,
            near: answer.near && answer.fits != Some(true),
            appeals: 0,
        });
        spelling.count += 1;
        spelling.first = spelling.first.min(answer.arrival);
        spelling.appeals += usize::from(is_appealed);
    }
    let mut spellings = Vec::from_iter(spellings.into_values());
    spellings.sort_by_key(|it| Reverse(it.count));

    let mut groups: BTreeMap<_, TypedAnswer> = BTreeMap::new();
    for it in spellings {
        let add = |group: &mut TypedAnswer| {
            (group.count, group.appeals) = (group.count + it.count, group.appeals + it.appeals);
            group.first = group.first.min(it.first);
        };
        groups.entry((group_key(&it.text), it.correct)).and_modify(add).or_insert(it);
    }
    let mut groups = Vec::from_iter(groups.into_values());
    groups.sort_by_key(|it| (it.appeals == 0, !it.is_disputed(), Reverse(it.count), it.first));
    groups.truncate(SHOWN_GROUPS);
    groups
}
