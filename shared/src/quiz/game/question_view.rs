//! How much of the current item the room may see.

use super::{QuizGame, Shown, Stage};
use crate::quiz::content::{Kind, Programme, Question, Slider};
use crate::quiz::wire::{Phase, QuestionStatus, QuestionView};

impl QuizGame {
    pub(super) fn status(&self) -> QuestionStatus {
        match self.stage {
            Stage::Showing { what: Shown::Topic, .. } => QuestionStatus::Wager,
            Stage::Showing { what: Shown::Reading, .. } => QuestionStatus::Reading,
            Stage::Showing { .. } | Stage::Asking(_) => QuestionStatus::Open,
            _ => QuestionStatus::Closed,
        }
    }

    pub(super) fn question_view(&self) -> Option<QuestionView> {
        let index = self.current_index().filter(|_| self.phase() == Phase::Game)?;
        let (quiz, status) = (&self.setup.quiz, self.status());
        let (question, round) = (&quiz.questions[index], quiz.round_of(index));
        let mut view = question.view_at(index, status);
        view.number = quiz.number_of(index);
        view.answered_count = self.answered_count().unwrap_or(0);
        if self.setup.rules.is_plain() {
            view.bonuses.clear();
        }
        if status != QuestionStatus::Wager {
            view.clip = question.clip.as_ref().map(|clip| self.clip_view(clip));
        }
        match &self.stage {
            Stage::Asking(round) => (view.time_s, view.held) = (round.time_s, round.is_held),
            Stage::Showing { what: Shown::Break { time_s }, .. } => view.time_s = *time_s,
            _ => {}
        }
        if let Some(reveal) = self.reveals.get(index) {
            (view.answered_count, view.reveal) = (reveal.answered_count(), Some(reveal.clone()));
            view.reveal_picture.clone_from(&question.reveal_picture);
            view.reveal_clip = question.reveal_clip.as_ref().map(|clip| self.clip_view(clip));
        }
        if let Some((number, items)) = round {
            (view.round, view.round_title) =
                (Some(number), quiz.questions[items.start].text.clone());
            view.ends_round = view.reveal.is_some() && self.ends_round(index);
        }
        Some(view)
    }
}

impl Question {
    /// Each status adds to the one before, so a field that is not named for it cannot slip out.
    pub fn view_at(&self, index: usize, status: QuestionStatus) -> QuestionView {
        let (kind, body) = (self.kind(), &self.body);
        let topic = QuestionView {
            index,
            status,
            kind,
            points: if kind.is_scored() { self.points } else { 0 },
            time_s: if kind.is_timed() { self.time_s } else { 0 },
            wager: self.wager,
            topic: if self.wager { self.topic.clone() } else { String::new() },
            ..QuestionView::default()
        };
        if status == QuestionStatus::Wager {
            return topic;
        }
        let bonuses =
            if kind.is_scored() && !self.wager { self.bonuses.clone() } else { Vec::new() };
        let reading = QuestionView {
            text: self.text.clone(),
            picture: self.picture.clone(),
            bonuses,
            ..topic
        };
        if status == QuestionStatus::Reading {
            return reading;
        }
        let Slider { min, max, step } = body.slider().map(Slider::plain).unwrap_or_default();
        QuestionView {
            options: body.options().into(),
            option_pictures: body.option_pictures().into(),
            matches: body.matches().into(),
            multiple: kind == Kind::Multiple,
            min,
            max,
            step,
            ..reading
        }
    }
}
