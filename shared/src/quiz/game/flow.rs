//! The way through the phases.

use super::prizes::Ending;
use super::{Context, Output, QuizGame, Setup, Stage};
use crate::account::UserId;
use crate::game::{Change, Game};
use crate::quiz::content::Quiz;
use crate::quiz::draws;
use crate::quiz::wire::{Moment, News, Phase, Settings};
use crate::refusal::Refusal;

impl QuizGame {
    /// A move that was held up on its way must not land on a later part of the game.
    pub fn require_moment(&self, by: UserId, moment: Moment) -> Result<(), Refusal> {
        self.require_host(by)?;
        let index = self.current_index().filter(|_| self.phase() == Phase::Game);
        let is_now = moment.phase.is_none_or(|it| it == self.phase())
            && moment.index.is_none_or(|it| Some(it) == index);
        if is_now { Ok(()) } else { Err(Refusal::MovedOn) }
    }

    pub fn check_start(&self, by: UserId) -> Result<(), Refusal> {
        self.setup_to_start(by)?;
        if self.roster.players.is_empty() { Err(Refusal::NoPlayers) } else { Ok(()) }
    }

    pub(super) fn start(&mut self, by: UserId, cx: &mut Context) -> Result<Change, Refusal> {
        self.check_start(by)?;
        self.enter(Stage::Checking { deadline: cx.now + self.setup.rules.check_in_ms }, cx);
        Ok(Change::Made)
    }

    /// What the lobby was opened with, for a host who is about to start.
    pub fn setup_to_start(&self, by: UserId) -> Result<&Setup, Refusal> {
        self.require_host(by)?;
        self.require_phase(&[Phase::Waiting])?;
        Ok(&self.setup)
    }

    /// The news of check-in, which follows it, tells the room.
    pub(super) fn refresh_quiz(
        &mut self,
        by: UserId,
        quiz: &Quiz,
        revision: i64,
    ) -> Result<Change, Refusal> {
        self.setup_to_start(by)?;
        match &mut self.setup.source {
            Some(source) if source.revision < revision => source.revision = revision,
            _ => return Ok(Change::None),
        }
        self.setup.quiz = quiz.clone();
        Ok(Change::Made)
    }

    pub(super) fn begin(&mut self, by: UserId, cx: &mut Context) -> Result<Change, Refusal> {
        self.require_host(by)?;
        self.require_phase(&[Phase::Checking])?;
        if self.roster.confirmed_count == 0 {
            return Err(Refusal::NoPlayers);
        }
        self.end_check_in(cx);
        Ok(Change::Made)
    }

    pub(super) fn confirm(
        &mut self,
        user: UserId,
        telegram_id: Option<i64>,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.player(user)?;
        self.require_phase(&[Phase::Checking])?;
        match self.roster.players.get_mut(&user) {
            Some(player) if !player.confirmed => player.confirmed = true,
            _ => return Ok(Change::None),
        }
        self.roster.confirmed_count += 1;
        self.roster.telegram_ids.extend(telegram_id.map(|id| (user, id)));
        self.note_roster(Some(user), cx);
        self.end_check_in_if_complete(cx);
        Ok(Change::Made)
    }

    pub(super) fn move_on(&mut self, cx: &mut Context) {
        if self.opened < self.setup.quiz.questions.len() {
            self.open_item(cx);
        } else {
            let teams = self.settings.teams.then_some(&self.team_tables.overall[..]);
            let ending = self.prizes.award(&self.setup, &self.roster, teams, self.counted());
            self.ceremony = self.plan_ceremony(cx.now);
            self.end(Ending { feats: self.find_feats(), ..ending }, cx);
        }
    }

    pub(super) fn abort(&mut self, by: UserId, cx: &mut Context) -> Result<Change, Refusal> {
        self.require_host(by)?;
        match self.ending() {
            Some(ending) if ending.aborted => return Ok(Change::None),
            Some(_) => return Err(Refusal::WrongPhase),
            None => self.end(Ending::ABORTED, cx),
        }
        Ok(Change::Made)
    }

    pub(super) fn end_check_in_if_complete(&mut self, cx: &mut Context) {
        let everyone_confirmed = self.roster.confirmed_count == self.roster.players.len();
        if self.phase() == Phase::Checking && everyone_confirmed && !self.clock.is_paused() {
            self.end_check_in(cx);
        }
    }

    pub(super) fn end_check_in(&mut self, cx: &mut Context) {
        if self.roster.confirmed_count == 0 {
            return self.enter(Stage::Waiting, cx);
        }
        let dropped = self.roster.drop_unconfirmed();
        for &user in &dropped {
            self.note_roster(Some(user), cx);
        }
        self.suit_room_size();
        self.suit_plain_rules();
        self.roster.starters = self.roster.players.keys().copied().collect();
        self.seat_loners();
        self.rank_teams();
        self.roster.avatar =
            draws::avatar(&self.setup.seed, &self.setup.rules, &self.roster.starters);
        if let Some(person) = self.roster.avatar.and_then(|id| self.roster.people.get_mut(&id)) {
            person.avatar = true;
        }
        let Settings { shuffle_questions, shuffle_options, .. } = self.settings;
        self.setup.quiz.arrange(&self.setup.seed, shuffle_questions, shuffle_options);
        self.enter(Stage::Starting { deadline: cx.now + self.setup.rules.start_card_ms }, cx);
        // After the news of the phase, so that it still reaches those who are out.
        cx.outputs.extend(dropped.into_iter().map(|user| Output::Seat { user, role: None }));
    }

    pub(super) fn end(&mut self, ending: Ending, cx: &mut Context) {
        self.roster.namesakes.clear();
        self.roster.telegram_ids.clear();
        // The record needs those who played and left: their answers moved other people's scores.
        self.roster.benched.retain(|_, player| !player.history.is_empty());
        self.roster.admitted.clear();
        self.roster.removed.clear();
        self.revoked_keys = 0;
        self.activations.clear();
        self.rank_rounds();
        self.enter(Stage::Ended(ending), cx);
        (self.stakes, self.clock.clip_at) = Default::default();
        cx.outputs.push(Output::Ended);
        cx.outputs.extend((self.ceremony.hidden == 0).then_some(Output::Crowned));
    }

    pub(super) fn enter(&mut self, stage: Stage, cx: &mut Context) {
        self.flush_feed(cx);
        let before = self.phase();
        self.stage = stage;
        self.clock.restart();
        let (phase, deadline, aborted) = (self.phase(), self.countdown(), self.aborted());
        if phase != before {
            let news = News::Phase { phase, deadline, server_time: cx.now, aborted };
            self.feed.broadcast(news, cx);
        }
    }
}
