//! The game as one member sees it.

use super::QuizGame;
use super::roster::Player;
use crate::Millis;
use crate::account::{Caller, UserId};
use crate::game::Game;
use crate::quiz::Skill;
use crate::quiz::content::{Kind, Question};
use crate::quiz::rules::FORMER_BALANCED;
use crate::quiz::wire::{GameSummary, Me, Phase, QuestionStatus, QuestionView, SkillState, State};
use crate::refusal::{Absence, Refusal};

impl QuizGame {
    pub fn state(&self, by: Caller, now: Millis) -> Result<State, Refusal> {
        let (setup, roster) = (&self.setup, &self.roster);
        // Why someone is out stops mattering once there is nothing to come back to.
        let role = self.role(by.id).map_err(|refusal| match refusal {
            Refusal::Absent(_) if self.phase() == Phase::End => Refusal::Absent(Absence::GameOver),
            refusal => refusal,
        })?;
        Ok(State {
            role,
            game: setup.id.clone(),
            code: setup.code.clone(),
            seq: self.feed.seq,
            phase: self.phase(),
            server_time: now,
            deadline: self.countdown(),
            player_count: roster.players.len(),
            element_avatar_id: roster.avatar,
            question: self.question_view(),
            me: roster.players.get(&by.id).map(|player| self.me(by.id, player)),
            aborted: self.aborted(),
            title: setup.quiz.title.clone(),
            host_name: setup.host.name.clone(),
            question_count: setup.quiz.questions.len(),
            confirmed_count: roster.confirmed_count,
            observer_count: roster.observers.len(),
            admitted_count: roster.admitted.len(),
            prize_places: self.prizes.places.clone(),
            rules: if self.has_started() { setup.rules.name.into() } else { self.rules_choice() },
            former_rules: setup.rules == FORMER_BALANCED,
            seals_by_size: self.seals_by_size(),
            avatar: roster.avatar.map(|id| roster.person(id).clone()),
            demo: setup.demo.is_some(),
            has_teams: setup.lineup.is_some(),
            staff: by.staff,
            settings: self.settings,
            paused_ms: self.clock.paused_ms(&self.stage),
            cover: setup.quiz.cover.clone(),
            admitted: roster.admitted.contains(&by.id),
            next_game: self.next_game.clone(),
            seed_hash: setup.seed.hash().to_string(),
            seed: self.ending().map(|_| setup.seed.reveal()),
        })
    }

    pub fn summary(&self, user: UserId) -> Result<GameSummary, Refusal> {
        Ok(GameSummary {
            role: self.role(user)?,
            game: self.setup.id.clone(),
            code: self.setup.code.clone(),
            title: self.setup.quiz.title.clone(),
            phase: self.phase(),
        })
    }

    /// The secret in the projector's link. It lets its holder look, and nothing more.
    pub fn screen_key(&self) -> String {
        self.setup.screen_key()
    }

    pub(super) fn question_view(&self) -> Option<QuestionView> {
        let index = self.current_index().filter(|_| self.phase() == Phase::Game)?;
        let question = &self.setup.quiz.questions[index];
        let reveal = self.reveals.get(index).cloned();
        let (status, answered_count) = match &reveal {
            Some(reveal) => (QuestionStatus::Closed, reveal.stats.right + reveal.stats.wrong),
            None => (QuestionStatus::Open, self.round()?.answered_count(&self.roster)),
        };
        let time_s = self.round().map_or(question.time_s, |round| round.time_s);
        Some(QuestionView { status, time_s, answered_count, reveal, ..question.view(index) })
    }

    pub(super) fn me(&self, user: UserId, player: &Player) -> Me {
        let played = self.current_play(user, player);
        let options = played.as_ref().map(|played| played.options().to_vec()).unwrap_or_default();
        let text = played.as_ref().and_then(|played| played.text());
        let play = played.and_then(|played| played.skill);
        let skill_state = |skill| {
            if player.has_spent(skill) {
                SkillState::Used
            } else if play.is_some_and(|play| play.skill == skill) {
                SkillState::Active
            } else {
                SkillState::Available
            }
        };
        Me {
            person: self.roster.person(user).clone(),
            answered: !options.is_empty() || text.is_some(),
            text,
            skills: Skill::ALL.into_iter().map(|skill| (skill, skill_state(skill))).collect(),
            confirmed: player.confirmed,
            options,
            attack_lock: self.attack_lock(user),
            target: play.and_then(|play| play.target).map(|id| self.roster.person(id).clone()),
        }
    }
}

impl Question {
    /// As it opens.
    pub fn view(&self, index: usize) -> QuestionView {
        QuestionView {
            index,
            status: QuestionStatus::Open,
            kind: self.kind(),
            text: self.text.clone(),
            picture: self.picture.clone(),
            options: self.body.options().into(),
            points: self.points,
            bonuses: self.bonuses.clone(),
            time_s: self.time_s,
            multiple: self.kind() == Kind::Multiple,
            answered_count: 0,
            reveal: None,
        }
    }
}
