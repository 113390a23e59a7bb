//! The way through one item: its stakes, its reading, its answers and its close.

use super::roster::Played;
use super::round::Round;
use super::verdicts::SHOWN_PINS;
use super::{Context, QuizGame, Shown, Stage};
use crate::account::UserId;
use crate::game::{Change, Game};
use crate::quiz::EffectId;
use crate::quiz::content::Kind;
use crate::quiz::wire::{Lucky, News, Phase, QuestionNews, QuestionStatus, Reveal};
use crate::refusal::Refusal;

impl QuizGame {
    pub(super) fn open(
        &mut self,
        by: UserId,
        index: usize,
        from: Option<QuestionStatus>,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        self.require_phase(&[Phase::Game])?;
        let current = self.current_index().filter(|&it| index <= it).ok_or(Refusal::WrongPhase)?;
        let is_due = self.stage.is_before_answers() && from.is_none_or(|it| it == self.status());
        if index < current || !is_due {
            return Ok(Change::None);
        }
        self.go_on(cx);
        Ok(Change::Made)
    }

    pub(super) fn close(
        &mut self,
        by: UserId,
        index: usize,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        if index < self.reveals.len() {
            return Ok(Change::None);
        }
        self.round().filter(|round| round.index == index).ok_or(Refusal::WrongPhase)?;
        self.close_question(cx);
        Ok(Change::Made)
    }

    pub(super) fn next(
        &mut self,
        by: UserId,
        index: usize,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        let current = self.current_index().filter(|&it| index <= it).ok_or(Refusal::WrongPhase)?;
        if index < current || (self.phase() == Phase::End && !self.aborted()) {
            return Ok(Change::None);
        }
        self.require_phase(&[Phase::Game])?;
        // Everyone would lose a stake, or a streak, on a question that nobody could answer.
        if self.stage.is_before_answers() {
            return Err(Refusal::WrongPhase);
        }
        self.go_on(cx);
        Ok(Change::Made)
    }

    /// From the stakes or the reading to the next step, and from anything else to the next item.
    fn go_on(&mut self, cx: &mut Context) {
        match self.stage {
            Stage::Showing { what: Shown::Topic, .. } => {
                self.clock.restart();
                self.clock.start_clip(cx.now);
                return self.present(self.reading(), cx);
            }
            Stage::Showing { what: Shown::Reading, .. } => return self.present(None, cx),
            Stage::Showing { .. } => self.reveals.push(Reveal::default()),
            _ => self.close_question(cx),
        }
        self.move_on(cx);
    }

    /// Its countdown has run out. Unless the game advances by itself, that is a break's.
    pub(super) fn end_showing(&mut self, cx: &mut Context) {
        match &mut self.stage {
            Stage::Showing { deadline, .. } if !self.settings.auto_advance => {
                *deadline = None;
                self.announce_update(cx);
            }
            _ => self.go_on(cx),
        }
    }

    /// A cloud waits for the host, who may have yet to read its last words. Only a demo has
    /// no strangers in it, and may have no host. Near misses wait for a host who is in control.
    pub(super) fn end_answering(&mut self, cx: &mut Context) {
        let is_cloud = self.current_item().is_some_and(|it| it.kind() == Kind::Cloud);
        let is_manual = !self.settings.auto_advance;
        let waits_for_cloud = is_cloud && (is_manual || self.setup.demo.is_none());
        match &mut self.stage {
            Stage::Asking(round) if waits_for_cloud || (is_manual && round.has_near_misses()) => {
                round.is_held = true;
                self.announce_update(cx);
            }
            _ => self.close_question(cx),
        }
    }

    pub(super) fn open_item(&mut self, cx: &mut Context) {
        let seated = self.seat_admitted(cx);
        let item = &self.setup.quiz.questions[self.opened];
        let (kind, time_s, wager) = (item.kind(), item.time_s, item.wager);
        self.opened += 1;
        self.activations.clear();
        self.stakes.clear();
        if seated || kind == Kind::Round {
            self.rank_rounds();
        }
        let shown = match kind {
            Kind::Break => Some(Shown::Break { time_s }),
            _ if kind.is_card() => Some(Shown::Card),
            _ if wager => Some(Shown::Topic),
            _ => self.reading().filter(|_| kind.is_scored()),
        };
        self.clock.restart();
        self.clock.start_clip(cx.now);
        self.present(shown, cx);
        if seated {
            self.announce_update(cx);
        }
    }

    fn reading(&self) -> Option<Shown> {
        self.settings.read_first.then_some(Shown::Reading)
    }

    /// With nothing to be `shown` first, the current item takes answers.
    fn present(&mut self, shown: Option<Shown>, cx: &mut Context) {
        let stage = match shown {
            Some(what) => Stage::Showing { what, deadline: self.showing_deadline(what, cx.now) },
            None => {
                let place = (self.opened - 1, self.closed_count);
                Stage::Asking(
                    Round::open(&self.setup, &self.roster, place, &self.stakes, cx.now).into(),
                )
            }
        };
        self.enter(stage, cx);
        self.announce_question(News::QuestionStart, cx);
    }

    /// Scores the open question, if there is one.
    fn close_question(&mut self, cx: &mut Context) {
        self.flush_feed(cx);
        let Stage::Asking(round) = &mut self.stage else { return };
        let (index, question) = (round.index, &self.setup.quiz.questions[round.index]);
        round.settle(question);
        let mut reveal = Reveal {
            correct: question.body.key().into(),
            stats: round.stats(),
            votes: std::mem::take(&mut round.votes),
            answers: question.body.typed_key(),
            explanation: question.explanation.trim().into(),
            target: question.body.target(),
            pins: round.answers.values().filter_map(|it| it.point).take(SHOWN_PINS).collect(),
            ..Reveal::default()
        };
        if !round.accepted.is_empty() {
            self.ledger.accepted.insert(index, std::mem::take(&mut round.accepted));
        }
        if question.kind().is_scored() {
            reveal.lucky = self.pay_out();
        } else {
            (reveal.respondents, reveal.stats.wrong) = (Some(round.answers.len()), 0);
            for (id, answer) in std::mem::take(&mut round.answers) {
                let Some(player) = self.roster.present_or_benched(id) else { continue };
                player.opinions.push(Played { index, answer: Some(answer), ..Played::default() });
            }
        }
        let lucky = reveal.lucky.clone();
        self.reveals.push(Reveal { words: self.shown_words(index), ..reveal });

        let was_paused = self.clock.is_paused();
        self.clock.restart();
        self.clock.start_clip(cx.now);
        let deadline = self.review_deadline(cx.now);
        self.enter(Stage::Reviewing { deadline }, cx);
        // A host who has paused does not want the next question to open by itself.
        if was_paused && deadline.is_some() {
            self.clock.pause(cx.now);
        }
        self.announce_question(News::QuestionEnd, cx);
        if let Some(Lucky { winner, points }) = lucky {
            let news = News::LuckyBonus { index, user: winner.id, name: winner.label(), points };
            self.feed.broadcast(news, cx);
        }
    }

    /// Moves the open question into its players' totals, and says who won Lucky.
    fn pay_out(&mut self) -> Option<Lucky> {
        let Stage::Asking(round) = &mut self.stage else { return None };
        let (index, scored) = (round.index, round.sheet.score());
        let lucky = scored.lucky.map(|winner| &scored.rows[winner]).map(|row| Lucky {
            winner: self.roster.person(row.id).clone(),
            points: row.effects.get(EffectId::LuckyBonus),
        });
        for (place, standing) in round.standings.iter().enumerate() {
            if let Some(player) = self.roster.players.get_mut(&standing.id()) {
                player.previous_rank = (self.closed_count > 0).then_some(place + 1);
            }
        }
        for row in scored.rows {
            let Some(player) = self.roster.present_or_benched(row.id) else { continue };
            let played = Played {
                index,
                answer: round.answers.remove(&row.id),
                skill: round.skills.remove(&row.id),
                effects: row.effects,
                kit_loss: row.kit_loss,
                stake: self.stakes.get(&row.id).copied(),
                streak_before: player.streak,
                void: false,
            };
            player.total += played.effects.sum();
            player.right_ms += played.right_ms(&self.setup.rules);
            player.streak = row.streak;
            player.history.push(played);
        }
        self.closed_count += 1;
        self.roster.rank_players();
        self.rank_current_round();
        self.rank_teams();
        lucky
    }

    fn announce_question(&mut self, kind: fn(QuestionNews) -> News, cx: &mut Context) {
        if let Some(question) = self.question_view() {
            let news = QuestionNews { question, deadline: self.countdown(), server_time: cx.now };
            self.feed.broadcast(kind(news), cx);
        }
    }
}
