//! The views of corrections: what the host can correct, and what the room is told of it.

use super::QuizGame;
use super::ledger::{Amendment, Entry};
use crate::account::UserId;
use crate::quiz::QuizError;
use crate::quiz::content::Programme;
use crate::quiz::wire::{
    ClosedQuestion, ClosedQuestions, Correction, CorrectionKind, Corrections, Outcome,
    QuestionReport,
};
use crate::refusal::Refusal;

/// Enough to know a question by, in a list.
const EXCERPT_CHARS: usize = 120;

pub(super) fn excerpt(text: &str) -> String {
    text.char_indices()
        .nth(EXCERPT_CHARS)
        .map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}

impl QuizGame {
    pub fn closed_questions(&self, by: UserId) -> Result<ClosedQuestions, Refusal> {
        self.require_host(by)?;
        let closed = self.setup.quiz.questions.iter().zip(&self.reveals).enumerate();
        let scored = (1..).zip(closed.filter(|(_, (item, _))| item.kind().is_scored()));
        let questions = scored.map(|(number, (index, (item, reveal)))| ClosedQuestion {
            index,
            number,
            text: excerpt(&item.text),
            void: reveal.void,
            appeals: self.ledger.waiting_on(index),
        });
        Ok(ClosedQuestions { questions: questions.collect() })
    }

    pub fn review(&self, by: UserId, index: usize) -> Result<QuestionReport, Refusal> {
        self.require_host(by)?;
        let reveal = self.reveals.get(index).filter(|_| self.setup.quiz.number_of(index).is_some());
        Ok(self.question_report(index, reveal.ok_or(QuizError::NotClosed)?))
    }

    pub fn corrections(&self, user: UserId) -> Result<Corrections, Refusal> {
        self.role(user)?;
        Ok(Corrections {
            corrections: self.ledger.entries.iter().map(|it| self.correction(it, user)).collect(),
        })
    }

    fn correction(&self, entry: &Entry, reader: UserId) -> Correction {
        let (kind, text, user, points) = match &entry.amendment {
            Amendment::Void { on: true, .. } => (CorrectionKind::Void, String::new(), None, 0),
            Amendment::Void { .. } => (CorrectionKind::Restore, String::new(), None, 0),
            Amendment::Rekey { key, .. } => (CorrectionKind::Rekey, key.clone(), None, 0),
            Amendment::Accept { text, accepted: true, .. } => {
                (CorrectionKind::Accept, text.clone(), None, 0)
            }
            Amendment::Accept { text, .. } => (CorrectionKind::Reject, text.clone(), None, 0),
            Amendment::Adjust { user, points, reason } => {
                (CorrectionKind::Adjust, reason.clone(), Some(*user), *points)
            }
            Amendment::Move { user, to, .. } => {
                (CorrectionKind::Move, self.team_name(*to), Some(*user), 0)
            }
        };
        Correction {
            kind,
            question: entry.amendment.index().and_then(|index| self.setup.quiz.number_of(index)),
            text,
            person: user.map(|id| self.roster.person(id).clone()),
            points,
            rejudged: entry.verdicts.len(),
            own_points: entry.gains.get(&reader).copied().unwrap_or(0),
            own_outcome: entry
                .verdicts
                .get(&reader)
                .map(|&it| if it { Outcome::Right } else { Outcome::Wrong }),
        }
    }

    /// A closed question's correct answer in words, as it stands after any correction.
    pub(super) fn key_texts(&self, index: usize) -> Vec<String> {
        let question = &self.setup.quiz.questions[index];
        match self.reveals.get(index).filter(|_| question.takes_one_option()) {
            Some(reveal) => question.texts_of(&reveal.correct),
            None => question.key_texts(),
        }
    }

    /// How many closed questions are neither unscored nor void.
    pub(super) fn counted(&self) -> usize {
        self.closed_count - self.reveals.iter().filter(|it| it.void).count()
    }
}
