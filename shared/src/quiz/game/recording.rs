//! A finished game as others can play it later: its questions as corrected, and how the room did.

use std::collections::BTreeSet;

use super::QuizGame;
use super::roster::Player;
use crate::Millis;
use crate::account::UserId;
use crate::quiz::content::{Body, Question, Quiz};
use crate::quiz::wire::{Outcome, Reveal};
use crate::refusal::{Absence, Refusal};

pub struct Recording {
    /// It has only the questions that counted, each with its entry in `questions`.
    pub quiz: Quiz,
    pub questions: Vec<RecordedQuestion>,
    pub author: UserId,
    /// The rules gave nothing for speed.
    pub is_plain: bool,
    /// Everyone who could see the questions as they were played.
    pub witnesses: BTreeSet<UserId>,
}

pub struct RecordedQuestion {
    /// Where a player picks one option, any of these is right.
    pub correct: Vec<usize>,
    /// The keys of the typed answers that the host accepted.
    pub accepted: BTreeSet<String>,
    /// The winning guess at a closest number.
    pub best_guess: Option<String>,
    /// For each player who answered anything, in one order, how soon they were right.
    pub right_ms: Vec<Option<Millis>>,
}

impl QuizGame {
    pub fn recording(&self) -> Result<Recording, Refusal> {
        self.ending().filter(|it| !it.aborted).ok_or(Refusal::WrongPhase)?;
        let (roster, mut quiz) = (&self.roster, self.setup.quiz.clone());
        let players = Vec::from_iter(roster.players.values().filter(|it| it.has_answered()));
        let played = std::mem::take(&mut quiz.questions).into_iter().zip(&self.reveals).enumerate();
        let counted = played.filter(|(_, (it, reveal))| it.kind().is_scored() && !reveal.void);
        let questions;
        (questions, quiz.questions) = counted
            .map(|(index, (it, reveal))| (self.recorded(index, &it, reveal, &players), it))
            .unzip();
        // Someone who left the lobby, or missed check-in, saw nothing.
        let saw = |&id: &UserId| {
            roster.has_played(id)
                || roster.insiders.contains(&id)
                || roster.observers.contains(&id)
                || roster.absent.get(&id) == Some(&Absence::Kicked)
        };
        let witnesses = roster.people.keys().copied().filter(saw).chain([self.setup.host.id]);
        Ok(Recording {
            quiz,
            questions,
            author: self.setup.author(),
            is_plain: self.setup.rules.is_plain(),
            witnesses: witnesses.collect(),
        })
    }

    fn recorded(
        &self,
        index: usize,
        question: &Question,
        reveal: &Reveal,
        players: &[&Player],
    ) -> RecordedQuestion {
        let right_ms = |player: &&Player| {
            player.played(index).filter(|it| it.outcome() == Outcome::Right)?.at_ms()
        };
        let is_closest = matches!(question.body, Body::Closest(_));
        let best = self.answers_to(index).find(|it| is_closest && it.correct);
        RecordedQuestion {
            correct: reveal.correct.clone(),
            accepted: self.ledger.accepted.get(&index).cloned().unwrap_or_default(),
            best_guess: best.and_then(|it| it.text.clone()),
            right_ms: players.iter().map(right_ms).collect(),
        }
    }
}
