//! What players typed, grouped for the host, who may accept a near miss.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::roster::Answer;
use super::{QuizGame, Stage, Turn};
use crate::account::UserId;
use crate::game::Change;
use crate::matcher::Phrase;
use crate::quiz::content::Kind;
use crate::quiz::wire::TypedAnswer;
use crate::refusal::Refusal;

/// More than a host can look through during a question.
const SHOWN_GROUPS: usize = 60;

impl QuizGame {
    /// Everyone who typed this, before or after, is right as of the time when they answered.
    pub(super) fn accept(
        &mut self,
        by: UserId,
        index: usize,
        text: &str,
        accepted: bool,
        turn: &mut Turn,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        self.open_round(index)?;
        let (question, key) = (&self.setup.quiz.questions[index], Phrase::new(text).key);
        let (Stage::Asking(round), Kind::Text) = (&mut self.stage, question.kind) else {
            return Err(Refusal::WrongPhase);
        };
        let changed =
            if accepted { round.accepted.insert(key) } else { round.accepted.remove(&key) };
        if !changed {
            return Ok(Change::None);
        }
        round.rejudge();
        Ok(self.announce_update(turn))
    }

    pub(super) fn typed_answers(&self, index: usize) -> Vec<TypedAnswer> {
        let question = &self.setup.quiz.questions[index];
        let mut spellings: BTreeMap<&str, (usize, usize, &Answer)> = BTreeMap::new();
        for answer in self.answers_to(index).filter(|_| question.kind.is_typed()) {
            let text = answer.text.as_deref().unwrap_or_default();
            let (count, first, _) = spellings.entry(text).or_insert((0, usize::MAX, answer));
            (*count, *first) = (*count + 1, answer.arrival.min(*first));
        }
        let mut spellings = Vec::from_iter(spellings);
        spellings.sort_by_key(|&(_, (count, ..))| Reverse(count));

        let mut groups = BTreeMap::new();
        for (text, (count, first, &Answer { correct, fits, .. })) in spellings {
            let group = groups.entry((Phrase::new(text).key, correct)).or_insert_with(|| {
                let accepted = correct && question.verdict_on(text, fits) != Ok(true);
                TypedAnswer { text: text.into(), first, count: 0, correct, accepted }
            });
            group.count += count;
            group.first = group.first.min(first);
        }
        let mut groups = Vec::from_iter(groups.into_values());
        groups.sort_by_key(|group| (Reverse(group.count), group.first));
        groups.truncate(SHOWN_GROUPS);
        groups
    }

    pub(super) fn answers_to(&self, index: usize) -> impl Iterator<Item = &Answer> {
        let open = self.round().filter(|round| round.index == index);
        let everyone = self.roster.players.values().chain(self.roster.benched.values());
        let closed = everyone.filter_map(move |it| it.played(index)?.answer.as_ref());
        open.into_iter().flat_map(|round| round.answers.values()).chain(closed)
    }
}
