//! A client's copy of the game, kept current from numbered news, briefings and fetched states, in
//! whatever order they arrive.

use std::collections::VecDeque;

use super::Skill;
use super::content::Point;
use super::wire::{
    AnswerReply, Briefing, Broadcast, Me, Moment, MyRank, News, Outcome, Phase, QuestionNews,
    Results, RosterEntry, SkillState, State, TableRow,
};

/// About 20 s of news in the busiest room, which outlasts any fetch.
const BACKLOG: usize = 64;

/// Whether the copy needs a fetched state to be whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[must_use]
pub enum Freshness {
    Current,
    Stale,
}

/// A player's answer: options, text or a point, as its kind takes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Given {
    pub options: Vec<usize>,
    pub text: Option<String>,
    pub point: Option<Point>,
}

impl From<&Me> for Given {
    fn from(me: &Me) -> Self {
        Self { options: me.options.clone(), text: me.text.clone(), point: me.point }
    }
}

#[derive(Clone, Debug)]
pub struct Mirror {
    state: State,
    rank: Option<MyRank>,
    names: Vec<RosterEntry>,
    /// With the index of the question after which they stood so.
    leaders: Option<(usize, Vec<TableRow>)>,
    results: Option<Results>,
    /// The latest acknowledged answer, which a briefing that set out before it must not hide.
    answer: Option<(usize, Given)>,
    /// Recent news, to lay over a fetched state that it overtook.
    backlog: VecDeque<(Broadcast, Briefing)>,
}

impl Mirror {
    pub fn new(state: State, rank: Option<MyRank>) -> Self {
        let (names, leaders, results, answer, backlog) = Default::default();
        Self { state, rank, names, leaders, results, answer, backlog }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// For a player, once questions have begun.
    pub fn rank(&self) -> Option<&MyRank> {
        self.rank.as_ref()
    }

    /// The players who came last, as the socket told them before the game.
    pub fn names(&self) -> &[RosterEntry] {
        &self.names
    }

    /// The top of the table, if the question on the screen has closed and the socket has told it.
    pub fn leaders(&self) -> Option<&[TableRow]> {
        let (index, rows) = self.leaders.as_ref()?;
        (self.state.moment().index == Some(*index)).then_some(rows)
    }

    /// The first page of them, if the socket has told it.
    pub fn results(&self) -> Option<&Results> {
        self.results.as_ref()
    }

    pub fn hear(&mut self, broadcast: Broadcast, mut briefing: Briefing) -> Freshness {
        let closed = match &broadcast.news {
            News::QuestionEnd(news) => Some(news.question.index),
            _ => None,
        };
        self.take_lists(closed, &mut briefing);
        if broadcast.seq <= self.state.seq {
            return Freshness::Current;
        }
        if self.backlog.len() == BACKLOG {
            self.backlog.pop_front();
        }
        self.backlog.push_back((broadcast, briefing));
        self.catch_up()
    }

    /// A briefing that comes with no news, or what a fetch brought. A state that would take the
    /// copy back in time is dropped.
    pub fn adopt(&mut self, mut briefing: Briefing) -> Freshness {
        self.take_lists(None, &mut briefing);
        let Some(state) = briefing.state else { return Freshness::Stale };
        let shown = std::mem::replace(&mut self.state, state);
        let freshness = self.catch_up();
        if self.state.seq < shown.seq {
            self.state = shown;
            return Freshness::Stale;
        }
        freshness
    }

    /// The socket says that this is the number of the latest news.
    pub fn check(&self, seq: u64) -> Freshness {
        if seq > self.state.seq { Freshness::Stale } else { Freshness::Current }
    }

    /// Shows an acknowledged answer, and its verdict unless that is sealed.
    pub fn record_answer(&mut self, index: usize, given: Given, reply: AnswerReply) {
        self.answer = Some((index, given));
        self.show_answer();
        // With an outcome it is already this answer's, or the close's, which is later.
        let awaited = self.rank.as_mut().filter(|it| {
            it.index < Some(index) || (it.index == Some(index) && it.outcome.is_none())
        });
        if let Some((rank, correct)) = awaited.zip(reply.correct) {
            rank.index = Some(index);
            rank.outcome = Some(if correct { Outcome::Right } else { Outcome::Wrong });
            rank.breakdown = reply.breakdown;
        }
    }

    /// The same for a skill. A briefing tells its target.
    pub fn record_skill(&mut self, index: usize, skill: Skill) {
        let open =
            self.state.question.as_ref().is_some_and(|it| it.index == index && it.reveal.is_none());
        if let Some(me) = &mut self.state.me {
            me.skills.insert(skill, if open { SkillState::Active } else { SkillState::Used });
        }
    }

    fn take_lists(&mut self, closed: Option<usize>, briefing: &mut Briefing) {
        let Moment { phase, index } =
            briefing.state.as_ref().map(State::moment).unwrap_or_default();
        if let Some(leaders) = closed.or(index).zip(briefing.leaders.take()) {
            self.leaders = Some(leaders);
        }
        if let Some(names) = briefing.names.take() {
            self.names = names;
        }
        if let Some(results) = briefing.results.take() {
            self.results = Some(results);
        }
        let progress = |rank: &MyRank| (rank.index, rank.closed_count, rank.outcome.is_some());
        // An older one may come late. Only the end takes an outcome back, when it voids a question.
        let known = self.rank.as_ref().filter(|_| phase != Some(Phase::End)).map(progress);
        if let Some(rank) = briefing.my_rank.take().filter(|it| known <= Some(progress(it))) {
            self.rank = Some(rank);
        }
    }

    fn catch_up(&mut self) -> Freshness {
        let mut freshness = Freshness::Current;
        for (Broadcast { news, seq }, briefing) in &self.backlog {
            if *seq <= self.state.seq {
                continue;
            }
            if let Some(state) = &briefing.state {
                (self.state, freshness) = (state.clone(), Freshness::Current);
                continue;
            }
            if *seq != self.state.seq + 1 {
                freshness = Freshness::Stale;
                // A question is whole by itself, and its clock is running.
                if !matches!(news, News::QuestionStart(_)) {
                    continue;
                }
            }
            freshness = freshness.max(apply(&mut self.state, news));
            if briefing.me.is_some() {
                self.state.me.clone_from(&briefing.me);
            }
            self.state.seq = *seq;
        }
        self.show_answer();
        freshness
    }

    fn show_answer(&mut self) {
        let current = self.state.moment().index;
        let answer = self.answer.as_ref().filter(|(index, _)| Some(*index) == current);
        if let Some((me, (_, given))) = self.state.me.as_mut().filter(|me| !me.answered).zip(answer)
        {
            (me.answered, me.options, me.text) = (true, given.options.clone(), given.text.clone());
            me.point = given.point;
        }
    }
}

fn apply(state: &mut State, news: &News) -> Freshness {
    match news {
        // These come with a state, except to someone who is no longer in the game.
        News::Phase { .. } | News::Update { .. } => return Freshness::Stale,
        News::LuckyBonus { .. } => {}
        News::QuestionStart(news) => {
            // One question starts up to three times: for the stakes, for reading and for answers.
            let is_same = state.moment().index == Some(news.question.index);
            state.may_enter &= news.question.index + 1 < state.question_count;
            show_question(state, news);
            if let Some(me) = &mut state.me {
                (me.point, me.stake) = (None, me.stake.filter(|_| is_same));
                (me.answered, me.options, me.text, me.target) = (false, Vec::new(), None, None);
            }
        }
        News::QuestionEnd(news) => show_question(state, news),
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
