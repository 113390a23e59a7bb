//! What each person may see. A key or a verdict passes only through [`Solo::shows_keys`].

use std::collections::BTreeMap;

use super::attempt::{Answer, Attempt, Given, Tally};
use super::wire::{About, AnswerReply, Finish, Last, Next, Progress, Row};
use super::{Solo, SoloError};
use crate::Millis;
use crate::account::{ERASED_NAME, User, UserId};
use crate::chance::Seed;
use crate::paging::{Page, Window};
use crate::quiz::Effects;
use crate::quiz::clip_address::{clip_path, clip_secret};
use crate::quiz::content::Clip;
use crate::quiz::game::{self, LoneAnswer, LonePlayer, QuizGame};
use crate::quiz::rules::RulesChoice;
use crate::quiz::wire::{ClipView, Outcome, QuestionStatus, QuestionView, Reveal};
use crate::refusal::Refusal;
use crate::text::Lang;

impl Solo {
    fn shows_keys(&self) -> bool {
        self.setup.practice || self.is_closed
    }

    fn attempt(&self, user: UserId) -> Result<&Attempt, Refusal> {
        self.attempts.get(&user).ok_or(Refusal::WrongPhase)
    }

    pub fn about(&self, user: UserId, lang: Lang) -> About {
        let (setup, attempt) = (&self.setup, self.attempts.get(&user));
        let barred = self.check_entry(user).err().filter(|_| attempt.is_none());
        About {
            title: setup.quiz.title.clone(),
            cover: setup.quiz.cover.clone(),
            question_count: setup.quiz.questions.len(),
            closes_at: setup.closes_at,
            closed: self.is_closed,
            practice: setup.practice,
            rival_count: setup.rival_count(),
            finished_count: self.table.len(),
            is_host: user == setup.host,
            barred: barred.map(|it| it.message(lang)),
            progress: attempt.map(|it| self.progress(user, it)),
            club: None,
            url: None,
        }
    }

    fn progress(&self, user: UserId, attempt: &Attempt) -> Progress {
        let latest = attempt.answers.len().checked_sub(1);
        let last = |index: usize| {
            let answer = attempt.answers[index].as_ref();
            let outcome = match answer.map(|it| it.correct) {
                None => Some(Outcome::Abstained),
                Some(_) if !self.shows_keys() => None,
                Some(correct) => Some(if correct { Outcome::Right } else { Outcome::Wrong }),
            };
            let mut question = self.question_view(index, 0);
            if self.shows_keys() {
                question.reveal = Some(self.reveal(index));
                question
                    .reveal_picture
                    .clone_from(&self.setup.quiz.questions[index].reveal_picture);
            }
            let points = answer.filter(|_| self.shows_keys()).map(|it| it.points);
            Last { question, outcome, points }
        };
        Progress {
            done: attempt.answers.len(),
            deadline: self.deadline(attempt),
            last: latest.filter(|_| !self.is_closed).map(last),
            place: self.place(attempt),
            finish: self.finish(user, attempt),
        }
    }

    fn deadline(&self, attempt: &Attempt) -> Option<Millis> {
        attempt.deadline.map(|it| it.min(self.setup.closes_at))
    }

    /// In the recorded room, after the latest question that is over.
    fn place(&self, attempt: &Attempt) -> Option<usize> {
        self.setup.place_in_room(attempt.answers.len().checked_sub(1)?, attempt.tally())
    }

    fn finish(&self, user: UserId, attempt: &Attempt) -> Option<Finish> {
        let own = (attempt.tally(), user);
        let rank = self.table.partition_point(|it| *it < own) + 1;
        self.is_finished(attempt).then(|| Finish { total_points: attempt.total(), rank })
    }

    fn question_view(&self, index: usize, opened_at: Millis) -> QuestionView {
        let question = &self.setup.quiz.questions[index];
        let clip = |clip: &Clip| ClipView {
            url: clip_path(&clip_secret(&self.setup.seed, clip)),
            kind: clip.kind,
            duration_ms: clip.duration_ms(),
            starts_at: opened_at,
        };
        let view = question.view_at(index, QuestionStatus::Open);
        QuestionView { number: Some(index + 1), clip: question.clip.as_ref().map(clip), ..view }
    }

    fn reveal(&self, index: usize) -> Reveal {
        let question = &self.setup.quiz.questions[index];
        Reveal {
            correct: self.setup.key(index).into(),
            votes: vec![0; question.body.options().len()],
            answers: question.body.typed_key(),
            explanation: question.explanation.trim().into(),
            target: question.body.target(),
            ..Reveal::default()
        }
    }

    /// Right after [`super::Command::Next`].
    pub fn next_view(&self, user: UserId, now: Millis) -> Result<Next, Refusal> {
        let attempt = self.attempt(user)?;
        let index = attempt.answers.len();
        let question = attempt.deadline.map(|deadline| {
            self.question_view(index, deadline - self.setup.quiz.questions[index].time_ms())
        });
        let finish = self.finish(user, attempt);
        Ok(Next {
            question,
            deadline: self.deadline(attempt),
            server_time: now,
            finished: finish.is_some(),
            finish,
            place: self.place(attempt),
        })
    }

    /// Right after [`super::Command::Answer`].
    pub fn answer_reply(&self, user: UserId) -> Result<AnswerReply, Refusal> {
        let attempt = self.attempt(user)?;
        let answer = attempt.answers.last().and_then(Option::as_ref).filter(|_| self.shows_keys());
        Ok(AnswerReply {
            correct: answer.map(|it| it.correct),
            points: answer.map(|it| it.points),
            place: self.place(attempt),
            progress: self.progress(user, attempt),
        })
    }

    /// The rows have no names yet.
    pub fn table(&self, window: Window) -> Page<Row> {
        let row = |(place, &((total, _), id)): (usize, &(Tally, UserId))| Row {
            id,
            name: String::new(),
            rank: place + 1,
            total_points: total.0,
        };
        Page {
            items: window.cut(self.table.iter().enumerate()).map(row).collect(),
            total: self.table.len(),
        }
    }

    pub fn finishers(&self) -> Vec<UserId> {
        self.table.iter().map(|it| it.1).collect()
    }

    /// For the host's report, with everyone who has finished.
    pub fn as_game_for_host(
        &self,
        host: UserId,
        names: &BTreeMap<UserId, String>,
        now: Millis,
    ) -> Result<QuizGame, Refusal> {
        let user =
            |id| User { id, name: names.get(&id).map_or(ERASED_NAME, String::as_str).into() };
        match host == self.setup.host {
            true => Ok(self.as_game(host, self.finishers().into_iter().map(user).collect(), now)),
            false => Err(Refusal::HostOnly),
        }
    }

    /// For a player's own review, once they may know the keys.
    pub fn as_game_for_player(&self, id: UserId, now: Millis) -> Result<QuizGame, Refusal> {
        let attempt = self.attempts.get(&id).ok_or(SoloError::PlayersOnly)?;
        match self.shows_keys() && self.is_finished(attempt) {
            true => Ok(self.as_game(UserId::SCREEN, vec![User { id, name: String::new() }], now)),
            false => Err(Refusal::WrongPhase),
        }
    }

    fn as_game(&self, host: UserId, users: Vec<User>, now: Millis) -> QuizGame {
        let (setup, host) = (&self.setup, User { id: host, name: String::new() });
        let lone = |(index, answer): (usize, &Option<Answer>)| {
            let &Answer { ref given, at_ms, correct, .. } = answer.as_ref()?;
            let (options, text, point) = match given.clone() {
                Given::Options(options) => (options, None, None),
                Given::Text { text, .. } => (Vec::new(), Some(text), None),
                Given::Point(point) => (Vec::new(), None, Some(point)),
            };
            let effects = if correct { setup.effects(index, at_ms) } else { Effects::default() };
            Some(LoneAnswer { options, text, point, at_ms, correct, effects })
        };
        let player = |user: User| {
            let answers = self.attempts[&user.id].answers.iter().enumerate().map(lone).collect();
            LonePlayer { user, answers }
        };
        // A finished game reveals its seed, so it must not have the real one.
        let (seeds, ended_at) = ([Seed([0; 32]), Seed([0; 32])], now.min(setup.closes_at));
        QuizGame::of_lone_players(
            game::Setup::new(host, setup.quiz.clone(), RulesChoice::Plain, seeds, ended_at),
            (0..setup.quiz.questions.len()).map(|index| self.reveal(index)).collect(),
            users.into_iter().map(player).collect(),
        )
    }
}
