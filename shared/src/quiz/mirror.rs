//! A client's copy of the game, kept current from fetched states and numbered news, in whatever
//! order they arrive.

use std::collections::BTreeMap;

use super::Skill;
use super::wire::{Broadcast, News, Phase, QuestionNews, SkillState, State};

/// About 20 s of news in the busiest room, which outlasts any fetch.
const BACKLOG: usize = 64;

/// Whether the copy needs a fetched state to be whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[must_use]
pub enum Freshness {
    Current,
    Stale,
}

#[derive(Clone, Debug)]
pub struct Mirror {
    state: State,
    /// Recent news, to lay over a fetched state that they overtook.
    backlog: BTreeMap<u64, News>,
}

impl Mirror {
    pub fn new(state: State) -> Self {
        Self { state, backlog: BTreeMap::new() }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn hear(&mut self, Broadcast { news, seq }: Broadcast) -> Freshness {
        if seq <= self.state.seq {
            return Freshness::Current;
        }
        self.backlog.insert(seq, news);
        if self.backlog.len() > BACKLOG {
            self.backlog.pop_first();
        }
        self.catch_up()
    }

    /// A state that would take the copy back in time is dropped.
    pub fn adopt(&mut self, fetched: State) -> Freshness {
        let shown = std::mem::replace(&mut self.state, fetched);
        let freshness = self.catch_up();
        if self.state.seq < shown.seq {
            self.state = shown;
            return Freshness::Stale;
        }
        freshness
    }

    /// Shows an acknowledged answer without waiting for a fetch.
    pub fn record_answer(&mut self, index: usize, options: &[usize], text: Option<String>) {
        let current = self.state.question.as_ref().is_some_and(|question| question.index == index);
        if let Some(me) = self.state.me.as_mut().filter(|_| current) {
            (me.answered, me.options, me.text) = (true, options.into(), text);
        }
    }

    /// The same for a skill. Its target is still to be fetched.
    pub fn record_skill(&mut self, index: usize, skill: Skill) {
        let open =
            self.state.question.as_ref().is_some_and(|it| it.index == index && it.reveal.is_none());
        if let Some(me) = &mut self.state.me {
            me.skills.insert(skill, if open { SkillState::Active } else { SkillState::Used });
        }
    }

    fn catch_up(&mut self) -> Freshness {
        let mut freshness = Freshness::Current;
        for (&seq, news) in self.backlog.range(self.state.seq + 1..) {
            if seq != self.state.seq + 1 {
                freshness = Freshness::Stale;
                // A question is whole by itself, and its clock is running.
                if !matches!(news, News::QuestionStart(_)) {
                    continue;
                }
            }
            freshness = freshness.max(apply(&mut self.state, news));
            self.state.seq = seq;
        }
        freshness
    }
}

fn apply(state: &mut State, news: &News) -> Freshness {
    match news {
        // The first question follows at once, and sets the phase.
        News::Phase { phase: Phase::Game, .. } | News::LuckyBonus { .. } => {}
        &News::Phase { phase, deadline, aborted, .. } => {
            (state.phase, state.deadline, state.aborted, state.question) =
                (phase, deadline, aborted, None);
            state.paused_ms = None;
            // It does not tell who the avatar is, or whether this player is still in.
            return Freshness::Stale;
        }
        News::QuestionStart(news) => {
            show_question(state, news);
            if let Some(me) = &mut state.me {
                (me.answered, me.options, me.text, me.target) = (false, Vec::new(), None, None);
            }
        }
        News::QuestionEnd(news) => {
            show_question(state, news);
            // The player's own score is never broadcast.
            return Freshness::Stale;
        }
        // Its deadline is not shown ahead of the pause or the added time that explains it.
        News::Update { .. } => return Freshness::Stale,
        News::Answers(news) => {
            if let Some(question) = state.question.as_mut().filter(|it| it.index == news.index) {
                question.answered_count = news.count;
            }
        }
        News::Roster(news) => {
            state.player_count = news.player_count;
            state.confirmed_count = news.confirmed_count;
            state.observer_count = news.observer_count;
            state.admitted_count = news.admitted_count;
            state.prize_places.clone_from(&news.prize_places);
        }
    }
    Freshness::Current
}

fn show_question(state: &mut State, news: &QuestionNews) {
    state.phase = Phase::Game;
    state.question = Some(news.question.clone());
    (state.deadline, state.paused_ms) = (news.deadline, None);
    for skill in state.me.iter_mut().flat_map(|me| me.skills.values_mut()) {
        if *skill == SkillState::Active {
            *skill = SkillState::Used;
        }
    }
}
