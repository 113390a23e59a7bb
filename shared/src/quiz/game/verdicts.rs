//! What an answer counts as, the same at the close and after a correction.

use std::collections::BTreeSet;

use super::roster::Answer;
use crate::matcher::Phrase;
use crate::quiz::content::{Body, Question};

/// As many as a picture can show apart.
pub(super) const SHOWN_PINS: usize = 60;

/// `accepted` has the keys of the typed answers that the host has accepted.
pub(super) fn is_accepted(answer: &Answer, accepted: &BTreeSet<String>) -> bool {
    !accepted.is_empty()
        && answer.text.as_ref().is_some_and(|it| accepted.contains(&Phrase::new(it).key))
}

pub(super) fn is_right(answer: &Answer, accepted: &BTreeSet<String>) -> bool {
    answer.fits == Some(true) || is_accepted(answer, accepted)
}

/// Marks the guesses that fit a closest number, which takes every answer to tell.
pub(super) fn find_closest<'a>(question: &Question, answers: impl Iterator<Item = &'a mut Answer>) {
    let Body::Closest(key) = &question.body else { return };
    let measured = Vec::from_iter(
        answers.map(|it| (it.text.as_ref().and_then(|text| key.distance(text)), it)),
    );
    let nearest = measured.iter().filter_map(|it| it.0).min();
    for (distance, answer) in measured {
        answer.fits = Some(nearest.is_some() && distance == nearest);
    }
}

pub(super) fn count_votes(body: &Body, answer: &Answer, votes: &mut [usize]) {
    for (place, &pick) in answer.options.iter().enumerate() {
        body.vote(place, pick).into_iter().for_each(|bar| votes[bar] += 1);
    }
}
