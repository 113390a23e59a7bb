//! Which of the items that were read the host takes.

use leptos::prelude::*;
use stihia_shared::quiz::content::{Kind, QuestionDraft, QuizDraft};
use stihia_shared::quiz::wire::Imported;
use web_sys::js_sys::Math;

#[derive(Clone, Copy)]
pub struct Choice {
    pub read: StoredValue<Imported>,
    pub title: RwSignal<String>,
    pub room: usize,
    /// By item. A round's title is taken with any of its items, so its own tick is not kept.
    ticks: RwSignal<Vec<bool>>,
    pub taken: Memo<Vec<bool>>,
}

/// Where each item's round begins.
fn titles(read: &Imported) -> Vec<Option<usize>> {
    let title = |last: &mut Option<usize>, (index, item): (usize, &QuestionDraft)| {
        *last = (item.kind == Kind::Round).then_some(index).or(*last);
        Some(*last)
    };
    read.items().enumerate().scan(None, title).collect()
}

impl Choice {
    /// It begins with as many as there is room for.
    pub fn new(read: Imported, title: RwSignal<String>, room: usize) -> Self {
        let (titles, ticks) = (
            titles(&read),
            RwSignal::new(Vec::from_iter((0..read.items().count()).map(|it| it < room))),
        );
        let taken = Memo::new(move |_| {
            let mut taken = ticks.get();
            // A title with no items keeps its own tick.
            let mut is_wanted = None;
            for (index, title) in titles.iter().enumerate().rev() {
                match *title == Some(index) {
                    true => taken[index] = is_wanted.take().unwrap_or(taken[index]),
                    false => is_wanted = Some(is_wanted == Some(true) || taken[index]),
                }
            }
            taken
        });
        Self { read: StoredValue::new(read), title, room, ticks, taken }
    }

    pub fn count(self) -> usize {
        self.taken.read().iter().filter(|&&it| it).count()
    }

    pub fn fits(self) -> bool {
        (1..=self.room).contains(&self.count())
    }

    pub fn quiz(self) -> QuizDraft {
        let (read, taken) = (self.read.read_value(), self.taken.read_untracked());
        let questions = read
            .items()
            .zip(taken.iter())
            .filter(|(_, it)| **it)
            .map(|(it, _)| it.clone())
            .collect();
        QuizDraft { title: self.title.get_untracked(), questions, cover: read.quiz.cover.clone() }
    }

    /// A round's title takes its items along.
    pub fn set(self, index: usize, on: bool) {
        let titles = titles(&self.read.read_value());
        let is_meant = |at: usize| at == index || titles[at] == Some(index);
        self.ticks.update(|ticks| {
            ticks
                .iter_mut()
                .enumerate()
                .filter(|(at, _)| is_meant(*at))
                .for_each(|(_, it)| *it = on)
        });
    }

    /// In place of what was chosen.
    pub fn take(self, indexes: impl IntoIterator<Item = usize>) {
        self.ticks.update(|ticks| {
            ticks.fill(false);
            indexes.into_iter().for_each(|index| ticks[index] = true);
        });
    }

    pub fn take_at_random(self, among: &[usize], count: usize) {
        let kinds = Vec::from_iter(self.read.read_value().items().map(|it| it.kind));
        let mut left = Vec::from_iter(among.iter().copied().filter(|&it| !kinds[it].is_card()));
        let draw = |_| {
            (!left.is_empty())
                .then(|| left.swap_remove((Math::random() * left.len() as f64) as usize))
        };
        self.take((0..count).map_while(draw));
    }
}
