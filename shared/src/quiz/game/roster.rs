//! Who is in the game besides the host, and how they stand.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::account::UserId;
use crate::quiz::scoring::Standing;
use crate::quiz::wire::{Outcome, Person, RosterEntry};
use crate::quiz::{Effects, KitLoss, Points, Skill};
use crate::refusal::Absence;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Player {
    pub confirmed: bool,
    pub total: Points,
    pub streak: u32,
    pub previous_rank: Option<usize>,
    /// One for each closed question that they were there for.
    pub history: Vec<Played>,
}

/// One player's part in one question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Played {
    pub index: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<Answer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub skill: Option<PlayedSkill>,
    pub effects: Effects,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kit_loss: Option<KitLoss>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Answer {
    pub options: Vec<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    pub at_ms: Millis,
    pub correct: bool,
    /// How many answers came before it, which `at_ms` cannot tell within one millisecond.
    #[serde(default)]
    pub arrival: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PlayedSkill {
    pub skill: Skill,
    pub target: Option<UserId>,
    /// How many skills came before it on its question.
    #[serde(default)]
    pub arrival: usize,
}

impl Played {
    pub fn outcome(&self) -> Outcome {
        match &self.answer {
            Some(answer) if answer.correct => Outcome::Right,
            Some(_) => Outcome::Wrong,
            None => Outcome::Abstained,
        }
    }

    pub fn options(&self) -> &[usize] {
        self.answer.as_ref().map_or(&[], |answer| &answer.options)
    }

    pub fn text(&self) -> Option<String> {
        self.answer.as_ref()?.text.clone()
    }

    pub fn at_ms(&self) -> Option<Millis> {
        self.answer.as_ref().map(|answer| answer.at_ms)
    }
}

impl Player {
    pub fn played(&self, index: usize) -> Option<&Played> {
        let found = self.history.binary_search_by_key(&index, |played| played.index);
        found.ok().map(|position| &self.history[position])
    }

    pub fn correct_count(&self) -> usize {
        self.history.iter().filter(|played| played.outcome() == Outcome::Right).count()
    }

    pub fn has_spent(&self, skill: Skill) -> bool {
        self.history.iter().any(|played| played.skill.is_some_and(|play| play.skill == skill))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Roster {
    /// Everyone who ever joined, since a departed leader or avatar is still spoken of.
    pub people: BTreeMap<UserId, Person>,
    pub players: BTreeMap<UserId, Player>,
    pub observers: BTreeSet<UserId>,
    pub absent: BTreeMap<UserId, Absence>,
    pub avatar: Option<UserId>,
    /// Those among whom the avatar was drawn, in order of id.
    pub starters: Vec<UserId>,
    /// The players in order of arrival.
    pub arrivals: Vec<UserId>,
    /// As of the last close, so it keeps someone who left during the open question.
    pub standings: Vec<Standing>,
    pub confirmed_count: usize,
    /// How many have come under each name, in lower case. Not kept once the game is over.
    pub name_counts: BTreeMap<String, u32>,
    /// The scores of those who are out, in case the host lets them play on.
    pub benched: BTreeMap<UserId, Player>,
    /// Observers who play from the next question.
    pub admitted: BTreeSet<UserId>,
    /// Those whose name the host has chosen.
    pub renamed: BTreeSet<UserId>,
    /// Those who have deleted their account.
    pub erased: BTreeSet<UserId>,
}

impl Roster {
    /// Someone who returns under the same name keeps their number among namesakes.
    pub fn introduce(&mut self, id: UserId, name: &str) {
        self.absent.remove(&id);
        self.erased.remove(&id);
        self.people.entry(id).or_insert_with(|| Person {
            id,
            name: String::new(),
            namesake: None,
            element: None,
            avatar: false,
            bot: id.is_bot(),
        });
        if !self.renamed.contains(&id) {
            self.set_name(id, name);
        }
    }

    pub fn set_name(&mut self, id: UserId, name: &str) {
        if let Some(person) = self.people.get_mut(&id).filter(|person| person.name != name) {
            let count = self.name_counts.entry(name.to_lowercase()).or_default();
            *count += 1;
            (person.name, person.namesake) = (name.into(), (*count > 1).then_some(*count));
        }
    }

    pub fn add_player(&mut self, id: UserId) {
        self.benched.remove(&id);
        self.players.insert(id, Player::default());
        self.arrivals.push(id);
        let standing = Standing::new(id, 0);
        self.standings.insert(self.standings.partition_point(|&it| it < standing), standing);
    }

    /// Leaves the standings alone, like [`Self::remove`].
    pub fn seat_late(&mut self, id: UserId) {
        self.observers.remove(&id);
        let player = self.benched.remove(&id).unwrap_or_default();
        self.players.insert(id, Player { confirmed: true, previous_rank: None, ..player });
        self.confirmed_count += 1;
        self.arrivals.push(id);
    }

    pub fn present_or_benched(&mut self, id: UserId) -> Option<&mut Player> {
        self.players.get_mut(&id).or(self.benched.get_mut(&id))
    }

    /// Leaves the standings alone: see [`Self::rank_players`].
    pub fn remove(&mut self, id: UserId) {
        self.observers.remove(&id);
        self.admitted.remove(&id);
        if let Some(player) = self.players.remove(&id) {
            self.confirmed_count -= usize::from(player.confirmed);
            self.arrivals.retain(|&other| other != id);
            self.benched.insert(id, player);
        }
    }

    pub fn drop_unconfirmed(&mut self) -> Vec<UserId> {
        let (stay, dropped) = self.arrivals.iter().partition(|&id| self.players[id].confirmed);
        self.arrivals = stay;
        self.players.retain(|_, player| player.confirmed);
        self.absent.extend(dropped.iter().map(|&id| (id, Absence::MissedCheckIn)));
        self.rank_players();
        dropped
    }

    pub fn rank_players(&mut self) {
        let standings = self.players.iter().map(|(&id, player)| Standing::new(id, player.total));
        self.standings = standings.collect();
        self.standings.sort_unstable();
    }

    /// From 1.
    pub fn rank(&self, id: UserId, player: &Player) -> usize {
        self.standings.partition_point(|&it| it < Standing::new(id, player.total)) + 1
    }

    pub fn absent_for(&self, reason: Absence) -> impl Iterator<Item = UserId> {
        self.absent.iter().filter(move |&(_, &why)| why == reason).map(|(&id, _)| id)
    }

    pub fn person(&self, id: UserId) -> &Person {
        self.people.get(&id).expect("everyone is introduced before they are seated")
    }

    pub fn entry(&self, id: UserId) -> RosterEntry {
        let confirmed =
            self.players.get(&id).map_or(self.admitted.contains(&id), |it| it.confirmed);
        RosterEntry { person: self.person(id).clone(), confirmed }
    }

    pub fn size(&self) -> usize {
        self.players.len() + self.observers.len()
    }
}
