//! The game as one member sees it.

use super::QuizGame;
use super::roster::Player;
use crate::Millis;
use crate::account::{Caller, UserId};
use crate::game::Game;
use crate::quiz::content::Programme;
use crate::quiz::rules::FORMER_BALANCED;
use crate::quiz::wire::{GameSummary, Me, Phase, SkillState, State};
use crate::quiz::{EffectId, Skill, highest_stake};
use crate::refusal::{Absence, Refusal};
use crate::text::Lang;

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
            scored_count: setup.quiz.scored_count(),
            has_programme: !setup.quiz.is_simple(),
            has_clips: setup.quiz.clips().next().is_some(),
            has_club: setup.club.is_some(),
            confirmed_count: roster.confirmed_count,
            observer_count: roster.observers.len(),
            admitted_count: roster.admitted.len(),
            prize_places: self.prizes.places.clone(),
            rules: if self.has_started() { setup.rules.name.into() } else { self.rules_choice() },
            former_rules: setup.rules == FORMER_BALANCED,
            seals_by_size: self.seals_by_size(),
            avatar: roster.avatar.map(|id| roster.person(id).clone()),
            demo: setup.demo.is_some(),
            has_teams: self.has_teams(),
            staff: by.staff,
            settings: self.settings,
            paused_ms: self.clock.paused_ms(&self.stage),
            cover: setup.quiz.cover.clone(),
            admitted: roster.admitted.contains(&by.id),
            may_enter: self.may_enter(by.id),
            cohost: roster.cohosts.contains(&by.id),
            correction_count: self.ledger.entries.len(),
            hidden_places: self.ceremony.hidden,
            next_game: self.next_game.clone(),
            seed_hash: setup.seed.hash().to_string(),
            seed: self.ending().map(|_| setup.seed.reveal()),
        })
    }

    pub(super) fn may_enter(&self, user: UserId) -> bool {
        self.roster.observers.contains(&user) && self.check_entry(user).is_ok()
    }

    /// That of the quiz, which the room reads.
    pub fn lang(&self) -> Lang {
        let first = self.setup.quiz.questions.first();
        Lang::of_text(first.map_or(&self.setup.quiz.title, |it| &it.text))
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

    pub(super) fn me(&self, user: UserId, player: &Player) -> Me {
        let played = self.current_play(user, player);
        let options = played.as_ref().map(|played| played.options().to_vec()).unwrap_or_default();
        let text = played.as_ref().and_then(|played| played.text());
        let answer = played.as_ref().and_then(|played| played.answer.as_ref());
        let (answered, point) = (answer.is_some(), answer.and_then(|it| it.point));
        // A correction may have lowered what can be staked.
        let played_stake = played.as_ref().map(|it| it.effects.get(EffectId::Stake).abs());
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
        let most = match self.current_item().filter(|_| self.reveals.len() < self.opened) {
            Some(item) => highest_stake(player.total, item.points),
            None => played_stake.unwrap_or(0),
        };
        Me {
            person: self.roster.person(user).clone(),
            answered,
            point,
            stake: self.stakes.get(&user).map(|&it| it.min(most)),
            masked: self.roster.masked.contains_key(&user),
            text,
            skills: Skill::ALL.into_iter().map(|skill| (skill, skill_state(skill))).collect(),
            confirmed: player.confirmed,
            options,
            attack_lock: self.attack_lock(user),
            target: play.and_then(|play| play.target).map(|id| self.roster.person(id).clone()),
        }
    }
}
