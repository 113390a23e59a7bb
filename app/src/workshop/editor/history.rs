//! The steps that undo and redo go through.

use stihia_shared::quiz::content::QuizDraft;

/// Each is a whole quiz, so their number is bounded.
const MOST_STEPS: usize = 50;

/// The quiz, and the question that was open.
pub type Step = (QuizDraft, Option<usize>);

#[derive(Default)]
pub struct History {
    past: Vec<Step>,
    future: Vec<Step>,
    /// The field that the last change was typed in. More typing there is the same step.
    typing_in: Option<String>,
}

impl History {
    pub fn record(&mut self, before: impl FnOnce() -> Step, typing_in: Option<String>) {
        if typing_in.is_none() || typing_in != self.typing_in {
            self.past.drain(..self.past.len().saturating_sub(MOST_STEPS - 1));
            self.past.push(before());
        }
        (self.future, self.typing_in) = (Vec::new(), typing_in);
    }

    pub fn can_go(&self, back: bool) -> bool {
        !if back { &self.past } else { &self.future }.is_empty()
    }

    pub fn go(&mut self, back: bool, now: Step) -> Option<Step> {
        let Self { past, future, typing_in } = self;
        let (from, to) = if back { (past, future) } else { (future, past) };
        let step = from.pop()?;
        to.push(now);
        *typing_in = None;
        Some(step)
    }
}
