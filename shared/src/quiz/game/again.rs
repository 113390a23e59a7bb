//! Playing again with the same room.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{MAX_PLAYERS, QuizGame, Setup, Turn};
use crate::Millis;
use crate::account::UserId;
use crate::chance::Seed;
use crate::game::Change;
use crate::quiz::content::Quiz;
use crate::quiz::wire::{Person, Phase, Settings};
use crate::refusal::{Absence, Refusal};

/// The room as the last game left it. Check-in then finds out who has gone home.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Company {
    /// Everyone who has been in. The first `seated` are there now, in order of arrival.
    pub(super) people: Vec<Person>,
    seated: usize,
    kicked: BTreeSet<UserId>,
    renamed: BTreeSet<UserId>,
    /// Staff who have seen the keys, and go on watching.
    #[serde(default)]
    watchers: BTreeSet<UserId>,
    settings: Settings,
    #[serde(default)]
    sealing_chosen: bool,
    prize_places: Vec<usize>,
    /// So that the projector can follow.
    pub(super) screen_key: String,
}

impl Company {
    /// Each person, and whether they have a seat.
    pub fn members(&self) -> impl Iterator<Item = (UserId, bool)> {
        self.people.iter().enumerate().map(|(place, person)| (person.id, place < self.seated))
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
        self.require_host(by)?;
        self.require_phase(&[Phase::End])?;
        let roster = &self.roster;
        let is_real = |id: &&UserId| !id.is_bot() && !roster.erased.contains(id);
        let seated =
            Vec::from_iter(roster.arrivals.iter().chain(&roster.observers).filter(is_real));
        let away = roster.people.keys().filter(is_real).filter(|&&id| self.role(id).is_err());
        // The next room may be of another size.
        let sealed = self.settings.sealed && !self.seals_by_size();
        let company = Company {
            seated: seated.len().min(MAX_PLAYERS),
            people: seated.into_iter().chain(away).map(|&id| roster.person(id).clone()).collect(),
            kicked: roster.absent_for(Absence::Kicked).collect(),
            renamed: roster.renamed.clone(),
            watchers: &roster.watchers & &roster.observers,
            settings: Settings { sealed, ..self.settings },
            sealing_chosen: self.sealing_chosen || sealed,
            prize_places: self.prize_places.clone(),
            screen_key: self.screen_key(),
        };
        Ok(Setup {
            id: self.setup.link_secret("again"),
            code: self.setup.code.clone(),
            company: Some(company),
            venue: self.setup.venue,
            lineup: self.setup.lineup.clone(),
            ..Setup::new(self.setup.host.clone(), quiz, self.rules_choice(), seeds, now)
        })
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
        turn: &mut Turn,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        self.require_phase(&[Phase::End])?;
        if self.next_game.is_some() {
            return Ok(Change::None);
        }
        self.next_game = Some(game.into());
        Ok(self.announce_update(turn))
    }

    pub(super) fn seat_company(&mut self) {
        let Some(company) = &self.setup.company else { return };
        for (place, person) in company.people.iter().enumerate() {
            self.roster.introduce(person.id, &person.name);
            self.roster.people.entry(person.id).and_modify(|it| it.element = person.element);
            if company.kicked.contains(&person.id) {
                self.roster.absent.insert(person.id, Absence::Kicked);
            } else if company.watchers.contains(&person.id) {
                self.roster.observers.insert(person.id);
            } else if place < company.seated {
                self.roster.add_player(person.id);
            }
        }
        self.roster.renamed.clone_from(&company.renamed);
        self.prize_places.clone_from(&company.prize_places);
        self.roster.watchers.clone_from(&company.watchers);
        (self.settings, self.sealing_chosen) = (company.settings, company.sealing_chosen);
    }
}
