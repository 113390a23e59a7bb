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

pub(super) fn grouped<'a>(
    question: &Question,
    answers: impl Iterator<Item = &'a Answer>,
) -> Vec<TypedAnswer> {
    let mut spellings: BTreeMap<&str, (usize, usize, &Answer)> = BTreeMap::new();
    for answer in answers.filter(|_| question.kind().is_typed()) {
        let text = answer.text.as_deref().unwrap_or_default();
        let (count, first, _) = spellings.entry(text).or_insert((0, usize::MAX, answer));
        (*count, *first) = (*count + 1, answer.arrival.min(*first));
    }
    let mut spellings = Vec::from_iter(spellings);
    spellings.sort_by_key(|&(_, (count, ..))| Reverse(count));

    let mut groups = BTreeMap::new();
    for (text, (count, first, &Answer { correct, fits, .. })) in spellings {
        let group = groups.entry((group_key(text), correct)).or_insert_with(|| {
            let accepted = correct && question.verdict_on(text, fits) != Ok(true);
            TypedAnswer { text: text.into(), first, count: 0, correct, accepted, hidden: false }
        });
        group.count += count;
        group.first = group.first.min(first);
    }
    let mut groups = Vec::from_iter(groups.into_values());
    groups.sort_by_key(|group| (Reverse(group.count), group.first));
    groups.truncate(SHOWN_GROUPS);
    groups
}
