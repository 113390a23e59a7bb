//! Playing again with the same room.

use super::{CarriedRoster, Context, QuizGame, Setup, Source};
use crate::Millis;
use crate::account::UserId;
use crate::chance::Seed;
use crate::game::Change;
use crate::quiz::MAX_PLAYERS;
use crate::quiz::content::Quiz;
use crate::quiz::rules::RulesChoice;
use crate::quiz::wire::{Phase, Settings};
use crate::refusal::{Absence, Refusal};

/// How a game was set up, without its people.
pub struct Pattern {
    pub rules: RulesChoice,
    carried: CarriedRoster,
}

impl Pattern {
    pub fn apply(self, setup: &mut Setup) {
        let (screen_key, settings) =
            (setup.screen_key(), Settings { locked: false, ..self.carried.settings });
        setup.carried_roster = Some(CarriedRoster { screen_key, settings, ..self.carried });
    }
}

impl QuizGame {
    /// The next game. Its id follows from this one, so that a repeat finds the same game.
    pub fn sequel(
        &self,
        by: UserId,
        quiz: Quiz,
        seeds: [Seed; 2],
        now: Millis,
    ) -> Result<Setup, Refusal> {
        self.require_owner(by)?;
        self.require_phase(&[Phase::End])?;
        let roster = &self.roster;
        let is_real = |id: &&UserId| !id.is_bot() && !roster.erased.contains(id);
        let seated = Vec::from_iter(
            roster.arrivals.iter().chain(&roster.observers).chain(&roster.cohosts).filter(is_real),
        );
        let away = roster.people.keys().filter(is_real).filter(|&&id| self.role(id).is_err());
        let carried = CarriedRoster {
            seated: seated.len().min(MAX_PLAYERS),
            people: seated.into_iter().chain(away).map(|&id| roster.person(id).clone()).collect(),
            kicked: roster.absent_for(Absence::Kicked).collect(),
            renamed: roster.renamed.clone(),
            watchers: &(&(&roster.watchers | &roster.insiders) & &roster.observers)
                | &roster.cohosts,
            masked: roster.masked.clone(),
            teams: self.teams.carried(|id| roster.players.contains_key(&id) && !id.is_bot()),
            screen_key: self.screen_key(),
            ..self.pattern().carried
        };
        Ok(Setup {
            id: self.setup.link_seed.secret("again"),
            code: self.setup.code.clone(),
            carried_roster: Some(carried),
            venue: self.setup.venue,
            club: self.setup.club.clone(),
            lineup: self.setup.lineup.clone(),
            ..Setup::new(self.setup.host.clone(), quiz, self.rules_choice(), seeds, now)
        })
    }

    /// Gives a game for other people this one's settings, prizes and empty tables.
    pub fn pattern(&self) -> Pattern {
        // The next room may be of another size, or play by other rules.
        let sealed = self.settings.sealed && !self.seals_by_size() && !self.setup.rules.is_plain();
        let teams = if self.setup.lineup.is_none() {
            self.teams.carried(|_| false)
        } else {
            Default::default()
        };
        let settings = Settings { sealed, ..self.settings };
        Pattern {
            rules: self.rules_choice(),
            carried: CarriedRoster {
                teams,
                settings,
                sealing_chosen: self.sealing_chosen || sealed,
                prize_places: self.prizes.places.clone(),
                ..CarriedRoster::default()
            },
        }
    }

    pub fn source(&self) -> Option<&Source> {
        self.setup.source.as_ref()
    }

    pub fn author(&self) -> UserId {
        self.setup.author()
    }

    /// The quiz as the host brought it, before any shuffling.
    pub fn brought_quiz(&self) -> Quiz {
        let (mut quiz, settings) = (self.setup.quiz.clone(), self.settings);
        if self.has_started() {
            quiz.unarrange(&self.setup.seed, settings.shuffle_questions, settings.shuffle_options);
        }
        quiz
    }

    pub(super) fn go_on_to(
        &mut self,
        by: UserId,
        game: &str,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_owner(by)?;
        self.require_phase(&[Phase::End])?;
        if self.next_game.is_some() {
            return Ok(Change::None);
        }
        self.show_down_to(1, cx);
        self.next_game = Some(game.into());
        Ok(self.announce_update(cx))
    }
}
