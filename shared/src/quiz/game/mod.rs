//! A quiz from the lobby to the podium, as a pure state machine.
//!
//! Its parts own their state: the stage, the clock, the roster, the teams, the round, the ledger, the
//! feed and the prizes.
//! The other files are the moves that span several parts, and the views that read them.

mod again;
mod alone;
mod archive;
mod booking;
mod bot_answers;
mod bots;
mod briefing;
mod carried_roster;
mod ceremony;
mod clips;
mod clock;
mod cohosts;
mod command;
mod corrections;
mod demo;
mod element_race;
mod event_teams;
mod feed;
mod finale;
mod flow;
mod items;
mod latecomers;
mod ledger;
mod lists;
mod membership;
mod merging;
mod names;
mod personal;
mod places;
mod play;
mod prizes;
mod question_view;
mod record;
mod recording;
mod report;
mod rescoring;
mod review;
mod roster;
mod round;
mod round_tables;
mod settings;
mod setup;
mod sheets;
mod stage;
mod stakes;
mod state;
mod summons;
mod team_moves;
mod team_tables;
mod teams;
mod timing;
mod titles;
mod typed;
mod upgrade;
mod verdicts;
mod words;

use std::collections::{BTreeMap, BTreeSet};

pub use again::Pattern;
pub use alone::{LoneAnswer, LonePlayer};
pub use archive::Archive;
pub use carried_roster::CarriedRoster;
pub use clock::ABANDONED_AFTER_MS;
pub use command::{Action, Command, Notice, Output};
pub use demo::Demo;
pub use finale::{Finale, PODIUM, Placing, Winner};
pub use merging::Merging;
pub use places::Places;
pub use recording::{RecordedQuestion, Recording};
pub use report::Summary;
pub use setup::{Setup, Source};

use self::bots::Bots;
use self::ceremony::Ceremony;
use self::clock::Clock;
use self::feed::Feed;
use self::ledger::Ledger;
use self::play::Given;
use self::prizes::{Ending, Prizes};
use self::roster::Roster;
use self::round::Round;
use self::stage::{Shown, Stage};
use self::team_tables::TeamTables;
use self::teams::Teams;
use super::Points;
use super::content::Question;
use super::wire::{Activation, News, Phase, Reveal, Settings};
use crate::Millis;
use crate::account::{Caller, UserId};
use crate::game::{Change, Game};
use crate::refusal::Refusal;

pub const MAX_EXTENDED_S: i64 = 7_200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuizGame {
    setup: Setup,
    stage: Stage,
    roster: Roster,
    clock: Clock,
    prizes: Prizes,
    teams: Teams,
    team_tables: TeamTables,
    ledger: Ledger,
    ceremony: Ceremony,
    /// How many times the host has revoked the co-hosts' link.
    revoked_keys: u64,
    /// How many items have opened.
    opened: usize,
    /// One for each closed item. That of a card is empty.
    reveals: Vec<Reveal>,
    /// How many of those were scored.
    closed_count: usize,
    /// On the current question.
    stakes: BTreeMap<UserId, Points>,
    /// Each with the index of its cloud.
    hidden_words: BTreeSet<(usize, String)>,
    /// The skills played on the current question.
    activations: Vec<Activation>,
    feed: Feed,
    settings: Settings,
    /// The host has turned `sealed` on or off, so the size of the room does not.
    sealing_chosen: bool,
    next_game: Option<String>,
}

impl QuizGame {
    pub fn phase(&self) -> Phase {
        self.stage.phase()
    }

    /// The number of the latest news.
    pub fn seq(&self) -> u64 {
        self.feed.seq
    }

    /// Check-in has ended with someone in the room.
    pub fn has_started(&self) -> bool {
        self.opened > 0 || !self.roster.starters.is_empty()
    }

    fn round(&self) -> Option<&Round> {
        self.stage.round()
    }

    fn ending(&self) -> Option<&Ending> {
        self.stage.ending()
    }

    fn note_roster(&mut self, player: Option<UserId>, cx: &Context) {
        self.feed.note_roster(player, &self.roster, cx);
    }

    fn announce_update(&mut self, cx: &mut Context) -> Change {
        let news = News::Update { deadline: self.countdown(), server_time: cx.now };
        self.feed.broadcast(news, cx);
        Change::Made
    }

    fn flush_feed(&mut self, cx: &mut Context) {
        let progress = self.current_index().zip(self.answered_count());
        self.feed.flush(&self.roster, progress, &self.prizes.places, cx);
    }

    /// While the room answers, or stakes.
    fn answered_count(&self) -> Option<usize> {
        match &self.stage {
            Stage::Asking(round) => Some(round.answered_count(&self.roster)),
            stage => stage.is_staking().then_some(self.stakes.len()),
        }
    }

    fn aborted(&self) -> bool {
        self.ending().is_some_and(|ending| ending.aborted)
    }

    fn current_index(&self) -> Option<usize> {
        self.opened.checked_sub(1)
    }

    fn current_item(&self) -> Option<&Question> {
        self.setup.quiz.questions.get(self.current_index()?)
    }

    fn require_phase(&self, allowed: &[Phase]) -> Result<(), Refusal> {
        if allowed.contains(&self.phase()) { Ok(()) } else { Err(Refusal::WrongPhase) }
    }
}

/// The time of a change, and where its outputs go.
struct Context<'a> {
    now: Millis,
    outputs: &'a mut Vec<Output>,
}

impl Game for QuizGame {
    const KIND: &'static str = "quiz";

    type Setup = Setup;
    type Command = Command;
    type Output = Output;
    type Snapshot = Archive;

    fn new(setup: Setup) -> Self {
        let mut game = Self {
            settings: Settings::default(),
            sealing_chosen: false,
            next_game: None,
            stage: Stage::Waiting,
            roster: Roster::default(),
            prizes: Prizes::default(),
            teams: Teams::default(),
            team_tables: TeamTables::default(),
            ledger: Ledger::default(),
            ceremony: Ceremony::default(),
            revoked_keys: 0,
            opened: 0,
            reveals: Vec::new(),
            closed_count: 0,
            stakes: BTreeMap::new(),
            hidden_words: BTreeSet::new(),
            activations: Vec::new(),
            feed: Feed::new(0, setup.merging),
            clock: Clock::new(setup.created_at),
            setup,
        };
        if let Some(carried) = &game.setup.carried_roster {
            carried.seat(&mut game.roster);
            game.prizes.places.clone_from(&carried.prize_places);
            (game.settings, game.sealing_chosen) = (carried.settings, carried.sealing_chosen);
            game.teams.clone_from(&carried.teams);
        }
        if let Some(lineup) = game.setup.lineup.clone() {
            game.take_lineup(Some(lineup));
        }
        game
    }

    fn apply(
        &mut self,
        command: &Command,
        now: Millis,
        outputs: &mut Vec<Output>,
    ) -> Result<Change, Refusal> {
        command.action.check()?;
        let (by, cx) = (command.by, &mut Context { now, outputs });
        let was_over = self.phase() == Phase::End;
        let change = match &command.action {
            Action::Join { name } => self.join(by, Some((name, command.alias())), cx),
            Action::Leave => self.leave(by.id, cx),
            Action::Observe => self.observe(by, cx),
            Action::Kick { user } => self.kick(by.id, *user, cx),
            Action::Readmit { user } => self.readmit(by.id, *user, cx),
            Action::BringBack { user } => self.bring_back(by.id, *user, cx),
            Action::Element { element } => {
                self.choose_element(by.id, (*element, command.level), cx)
            }
            Action::Prizes { places } => self.set_prize_places(by.id, places, cx),
            Action::Start => self.start(by.id, cx),
            Action::Confirm => self.confirm(by.id, command.telegram_id, cx),
            Action::Answer { index, options } => {
                self.answer(by.id, *index, Given::Options(options), cx)
            }
            Action::Pin { index, point } => self.answer(by.id, *index, Given::Point(*point), cx),
            Action::Wager { index, points } => self.stake(by.id, *index, *points, cx),
            Action::Open { index, from } => self.open(by.id, *index, *from, cx),
            Action::Replay { index } => self.replay_clip(by.id, *index, cx),
            Action::Hide { index, text, hidden } => {
                self.hide_word(by.id, *index, text, *hidden, cx)
            }
            Action::Skill { index, skill } => self.play_skill(by.id, *index, *skill, cx),
            Action::Close { index } => self.close(by.id, *index, cx),
            Action::Next { index } => self.next(by.id, *index, cx),
            Action::Abort => self.abort(by.id, cx),
            Action::Write { index, text, fits } => self.answer(
                by.id,
                *index,
                Given::Text(text.trim(), *fits, command.notice.as_ref()),
                cx,
            ),
            Action::Accept { index, text, accepted } => {
                self.accept(by.id, *index, text, *accepted, cx)
            }
            Action::Set { setting, on } => self.set(by.id, *setting, *on, cx),
            Action::Rules { rules, large_room_rules } => {
                self.set_rules(by.id, rules, large_room_rules.as_deref(), cx)
            }
            Action::Teams { lineup } => self.set_lineup(by.id, lineup.as_deref(), cx),
            Action::Begin => self.begin(by.id, cx),
            Action::Pause => self.pause(by.id, cx),
            Action::Resume => self.resume(by.id, cx),
            Action::Extend { index, time_s } => self.extend(by.id, *index, *time_s, cx),
            Action::Rename { user, name } => self.rename(by.id, *user, name, cx),
            Action::Admit { user } => self.admit(by.id, *user, command.telegram_id, cx),
            Action::AdmitAll { users } => self.admit_all(by.id, users, cx),
            Action::Enter { element } => {
                self.enter_late(by.id, (*element, command.level), command.telegram_id, cx)
            }
            Action::Void { index, on } => self.void(by.id, *index, *on, cx),
            Action::Rekey { index, correct, answers, fits } => {
                self.rekey(by.id, *index, (correct, answers), fits.as_ref(), cx)
            }
            Action::Adjust { user, points, reason } => {
                self.adjust(by.id, *user, *points, reason, cx)
            }
            Action::Appeal { index } => self.appeal(by.id, *index),
            Action::Assist { name } => self.assist(by.id, name, cx),
            Action::RevokeCohosts => self.revoke_cohosts(by.id, cx),
            Action::AddTeam { name } => self.add_team(by.id, name, cx),
            Action::RenameTeam { team, name } => self.rename_team(by.id, *team, name, cx),
            Action::RemoveTeam { team } => self.remove_team(by.id, *team, cx),
            Action::JoinTeam { team } => self.join_team(by.id, *team, cx),
            Action::MoveToTeam { user, team } => self.move_to_team(by.id, *user, *team, cx),
            Action::DealTeams { everyone } => self.deal_teams(by.id, *everyone, cx),
            Action::Refresh { quiz, revision } => self.refresh_quiz(by.id, quiz, *revision),
            Action::Podium { place } => self.show_place(by.id, *place, cx),
            Action::Again { game } => self.go_on_to(by.id, game, cx),
            Action::Postpone { starts_at } => self.postpone(*starts_at),
            Action::CallOff => self.call_off(cx),
            Action::Outage { since } => Ok(self.give_time_back(*since, cx)),
            Action::Forget => Ok(self.forget(by.id, cx)),
        }?;
        // Once the game is over, this is when it ended.
        if change == Change::Made && !was_over {
            self.clock.active_at = now;
        }
        if change == Change::Made {
            cx.outputs.push(Output::Moved { user: by.id, socket: command.socket });
        }
        Ok(change)
    }

    fn next_deadline(&self) -> Option<Millis> {
        let deadlines = [
            self.feed.due_at(),
            self.clock.next_deadline(&self.stage, self.setup.starts_at),
            self.ceremony.due_at,
        ];
        deadlines.into_iter().flatten().min()
    }

    fn expire(&mut self, now: Millis, outputs: &mut Vec<Output>) {
        let cx = &mut Context { now, outputs };
        if self.feed.due_at() == self.next_deadline() {
            return self.flush_feed(cx);
        }
        if self.ending().is_none() {
            self.clock.active_at = now;
        }
        match self.stage {
            Stage::Ended(_) => self.ceremony_is_due(cx),
            _ if self.countdown().is_none() => self.end(Ending::ABORTED, cx),
            Stage::Checking { .. } => self.end_check_in(cx),
            Stage::Starting { .. } => self.open_item(cx),
            Stage::Showing { .. } => self.end_showing(cx),
            Stage::Asking(_) => self.end_answering(cx),
            Stage::Waiting | Stage::Reviewing { .. } => self.move_on(cx),
        }
    }

    fn next_own_move(&self) -> Option<(Millis, Command)> {
        Bots { game: self }.next_move()
    }

    fn countdown(&self) -> Option<Millis> {
        self.clock.countdown(&self.stage)
    }

    fn after_outage(since: Millis) -> Option<Command> {
        Some(Command::new(Caller { id: UserId::SCREEN, staff: false }, Action::Outage { since }))
    }

    fn snapshot(&self) -> Option<Archive> {
        self.to_archive()
    }

    fn restore(archive: Archive) -> Self {
        archive.into()
    }
}
