//! A finished game in the form that is stored. It holds scores rather than moves, so history
//! never depends on later rules.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::ceremony::Ceremony;
use super::clock::Clock;
use super::feed::Feed;
use super::ledger::Ledger;
use super::prizes::{Ending, Prizes};
use super::roster::{Player, Roster};
use super::team_tables::TeamTables;
use super::teams::Teams;
use super::{QuizGame, Setup, Stage};
use crate::Millis;
use crate::account::UserId;
use crate::quiz::content::Programme;
use crate::quiz::scoring::TieOrder;
use crate::quiz::wire::{Person, Reveal, Settings};
use crate::refusal::Absence;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Archive {
    pub(super) setup: Setup,
    ending: Ending,
    active_at: Millis,
    seq: u64,
    prize_places: Vec<usize>,
    opened: usize,
    reveals: Vec<Reveal>,
    people: Vec<Person>,
    /// In order of arrival.
    players: Vec<(UserId, Player)>,
    observers: BTreeSet<UserId>,
    absent: BTreeMap<UserId, Absence>,
    renamed: BTreeSet<UserId>,
    erased: BTreeSet<UserId>,
    settings: Settings,
    next_game: Option<String>,
    starters: Vec<UserId>,
    benched: BTreeMap<UserId, Player>,
    #[serde(default)]
    ties: TieOrder,
    #[serde(default)]
    watchers: BTreeSet<UserId>,
    #[serde(default)]
    sealing_chosen: bool,
    #[serde(default)]
    hidden_words: BTreeSet<(usize, String)>,
    /// An event's are made from its lineup.
    #[serde(default)]
    teams: Teams,
    #[serde(default)]
    ledger: Ledger,
    #[serde(default)]
    ceremony: Ceremony,
    #[serde(default)]
    cohosts: BTreeSet<UserId>,
    #[serde(default)]
    insiders: BTreeSet<UserId>,
    #[serde(default)]
    masked: BTreeMap<UserId, String>,
}

impl Archive {
    pub(super) fn everyone_who_played(&self) -> Vec<UserId> {
        self.players.iter().map(|(id, _)| id).chain(self.benched.keys()).copied().collect()
    }
}

impl QuizGame {
    pub(super) fn to_archive(&self) -> Option<Archive> {
        let (ending, roster) = (self.ending()?.clone(), &self.roster);
        Some(Archive {
            setup: self.setup.clone(),
            ending,
            active_at: self.clock.active_at,
            seq: self.feed.seq,
            prize_places: self.prizes.places.clone(),
            opened: self.opened,
            reveals: self.reveals.clone(),
            people: roster.people.values().cloned().collect(),
            players: roster.arrivals.iter().map(|id| (*id, roster.players[id].clone())).collect(),
            observers: roster.observers.clone(),
            absent: roster.absent.clone(),
            renamed: roster.renamed.clone(),
            erased: roster.erased.clone(),
            settings: self.settings,
            next_game: self.next_game.clone(),
            starters: roster.starters.clone(),
            benched: roster.benched.clone(),
            ties: roster.ties.clone(),
            watchers: roster.watchers.clone(),
            sealing_chosen: self.sealing_chosen,
            hidden_words: self.hidden_words.clone(),
            teams: if self.setup.lineup.is_some() { Teams::default() } else { self.teams.clone() },
            ledger: self.ledger.clone(),
            ceremony: self.ceremony,
            cohosts: roster.cohosts.clone(),
            insiders: roster.insiders.clone(),
            masked: roster.masked.clone(),
        })
    }
}

impl From<Archive> for QuizGame {
    fn from(archive: Archive) -> Self {
        let mut roster = Roster::default();
        for person in archive.people {
            if person.avatar {
                roster.avatar = Some(person.id);
            }
            roster.people.insert(person.id, person);
        }
        for (id, player) in archive.players {
            roster.arrivals.push(id);
            roster.confirmed_count += usize::from(player.confirmed);
            roster.players.insert(id, player);
        }
        roster.observers = archive.observers;
        roster.absent = archive.absent;
        roster.renamed = archive.renamed;
        roster.erased = archive.erased;
        roster.starters = archive.starters;
        roster.benched = archive.benched;
        roster.ties = archive.ties;
        roster.watchers = archive.watchers;
        (roster.cohosts, roster.insiders) = (archive.cohosts, archive.insiders);
        roster.masked = archive.masked;
        roster.rank_players();
        let mut game = Self {
            closed_count: archive.setup.quiz.scored_before(archive.reveals.len()),
            teams: archive.setup.lineup.as_ref().map_or(archive.teams, Teams::from),
            team_tables: TeamTables::default(),
            ledger: archive.ledger,
            ceremony: archive.ceremony,
            revoked_keys: 0,
            stakes: BTreeMap::new(),
            hidden_words: archive.hidden_words,
            feed: Feed::new(archive.seq, archive.setup.merging),
            setup: archive.setup,
            stage: Stage::Ended(archive.ending),
            roster,
            prizes: Prizes { places: archive.prize_places },
            opened: archive.opened,
            reveals: archive.reveals,
            activations: Vec::new(),
            clock: Clock::new(archive.active_at),
            settings: archive.settings,
            sealing_chosen: archive.sealing_chosen,
            next_game: archive.next_game,
        };
        game.rank_rounds();
        game
    }
}
