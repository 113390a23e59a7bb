//! Who is in the game besides the host, and how they stand.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::account::{UserId, name_key};
use crate::quiz::content::Point;
use crate::quiz::rules::Rules;
use crate::quiz::scoring::{Standing, TieOrder};
use crate::quiz::wire::{Outcome, Person, RosterEntry};
use crate::quiz::{Effects, KitLoss, Points, Skill};
use crate::refusal::Absence;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Player {
    pub confirmed: bool,
    pub total: Points,
    pub streak: u32,
    pub previous_rank: Option<usize>,
    /// The time of their right answers, where the rules count it.
    #[serde(default)]
    pub right_ms: Millis,
    /// One for each scored question that they were there for.
    pub history: Vec<Played>,
    /// Their answers to polls and clouds.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opinions: Vec<Played>,
}

/// One player's part in one question.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Played {
    pub index: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<Answer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub skill: Option<PlayedSkill>,
    pub effects: Effects,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kit_loss: Option<KitLoss>,
    /// As it was made, before any correction lowered the total behind it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stake: Option<Points>,
    /// Scoring again from this question starts from it.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub streak_before: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub void: bool,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Answer {
    pub options: Vec<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub point: Option<Point>,
    pub at_ms: Millis,
    pub correct: bool,
    /// The verdict on a typed answer or under a new key, before the host has accepted anything.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fits: Option<bool>,
    /// The judge found it wrong, but like a right one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub near: bool,
    /// How many answers came before it, which `at_ms` cannot tell within one millisecond.
    pub arrival: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PlayedSkill {
    pub skill: Skill,
    pub target: Option<UserId>,
    /// How many skills came before it on its question.
    pub arrival: usize,
}

impl Played {
    pub fn outcome(&self) -> Outcome {
        match &self.answer {
            _ if self.void => Outcome::Void,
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

    /// What it adds to the time that orders equal totals.
    pub fn right_ms(&self, rules: &Rules) -> Millis {
        self.at_ms().filter(|_| rules.is_plain() && self.outcome() == Outcome::Right).unwrap_or(0)
    }

    pub fn at_ms(&self) -> Option<Millis> {
        self.answer.as_ref().map(|answer| answer.at_ms)
    }
}

impl Player {
    pub fn played(&self, index: usize) -> Option<&Played> {
        [&self.history, &self.opinions].into_iter().find_map(|list| {
            list.get(list.binary_search_by_key(&index, |played| played.index).ok()?)
        })
    }

    /// The scored questions among these items.
    pub fn played_in(&self, items: &Range<usize>) -> &[Played] {
        let place = |index| self.history.partition_point(|played| played.index < index);
        &self.history[place(items.start)..place(items.end)]
    }

    pub fn correct_count(&self) -> usize {
        self.history.iter().filter(|played| played.outcome() == Outcome::Right).count()
    }

    pub fn has_answered(&self) -> bool {
        self.history.iter().any(|played| played.answer.is_some())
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
    /// The players, by their totals at the last close.
    pub standings: Vec<Standing>,
    /// The same within each round that has opened.
    pub round_tables: Vec<Vec<Standing>>,
    pub ties: TieOrder,
    /// What `ties` is made from. Not kept once the game is over.
    pub telegram_ids: BTreeMap<UserId, i64>,
    /// Staff who came to watch, and so see the keys.
    pub watchers: BTreeSet<UserId>,
    pub cohosts: BTreeSet<UserId>,
    /// Those who have been co-hosts, and so can never play.
    pub insiders: BTreeSet<UserId>,
    /// Those whom the host has removed. They may be let back to watch, but only the host lets them play.
    pub removed: BTreeSet<UserId>,
    /// The obscene names of those whom the room knows by a generated one.
    pub masked: BTreeMap<UserId, String>,
    pub confirmed_count: usize,
    /// The numbers in use under each name. Not kept once the game is over.
    pub namesakes: BTreeMap<String, BTreeSet<u32>>,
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
    pub fn introduce(&mut self, id: UserId, name: &str, alias: Option<&str>) {
        self.absent.remove(&id);
        self.erased.remove(&id);
        self.people.entry(id).or_insert_with(|| Person {
            id,
            name: String::new(),
            namesake: None,
            element: None,
            level: None,
            avatar: false,
            bot: id.is_bot(),
        });
        if !self.renamed.contains(&id) {
            self.set_name(id, alias.unwrap_or(name));
            self.masked.extend(alias.map(|_| (id, name.into())));
        }
    }

    /// Namesakes take the first free number. Another spelling of one's own name keeps it.
    pub fn set_name(&mut self, id: UserId, name: &str) {
        let Some(person) = self.people.get_mut(&id) else { return };
        self.masked.remove(&id);
        let (old, new) =
            (name_key(&std::mem::replace(&mut person.name, name.into())), name_key(name));
        if old == new {
            return;
        }
        if let Some(numbers) = self.namesakes.get_mut(&old) {
            numbers.remove(&person.namesake.unwrap_or(1));
        }
        let numbers = self.namesakes.entry(new).or_default();
        let next = numbers.len() as u32 + 1;
        let gaps = if numbers.last().is_some_and(|&last| last >= next) { 1..next } else { 0..0 };
        let number = gaps.into_iter().find(|number| !numbers.contains(number)).unwrap_or(next);
        numbers.insert(number);
        person.namesake = (number > 1).then_some(number);
    }

    pub fn add_player(&mut self, id: UserId) {
        self.benched.remove(&id);
        self.removed.remove(&id);
        self.players.insert(id, Player::default());
        self.arrivals.push(id);
        let standing = self.ties.standing(id, 0);
        self.standings.insert(self.standings.partition_point(|&it| it < standing), standing);
    }

    /// Leaves the standings to [`Self::order_ties`].
    pub fn seat_late(&mut self, id: UserId) {
        self.observers.remove(&id);
        self.watchers.remove(&id);
        let player = self.benched.remove(&id).unwrap_or_default();
        self.players.insert(id, Player { confirmed: true, previous_rank: None, ..player });
        self.confirmed_count += 1;
        self.arrivals.push(id);
    }

    pub fn present_or_benched(&mut self, id: UserId) -> Option<&mut Player> {
        self.players.get_mut(&id).or(self.benched.get_mut(&id))
    }

    /// The players, and then those who are out.
    pub fn everyone(&self) -> impl Iterator<Item = (UserId, &Player)> {
        self.players.iter().chain(&self.benched).map(|(&id, player)| (id, player))
    }

    pub fn everyone_mut(&mut self) -> impl Iterator<Item = (UserId, &mut Player)> {
        self.players.iter_mut().chain(&mut self.benched).map(|(&id, player)| (id, player))
    }

    /// To a scored question that has closed.
    pub fn answers_mut(&mut self, index: usize) -> Vec<(UserId, &mut Answer)> {
        let answers = self.everyone_mut().filter_map(|(id, player)| {
            let place = player.history.binary_search_by_key(&index, |it| it.index).ok()?;
            Some((id, player.history[place].answer.as_mut()?))
        });
        answers.collect()
    }

    /// They have had a seat since the start, or since they were let in.
    pub fn has_played(&self, id: UserId) -> bool {
        self.players.contains_key(&id) || self.benched.contains_key(&id)
    }

    /// Whoever has played counts for their team to the end, or the weakest could lift its mean by
    /// leaving. Only the host can strike someone out.
    pub fn team_player(&self, id: UserId) -> Option<&Player> {
        let departed =
            || self.benched.get(&id).filter(|it| !it.history.is_empty() && !self.is_kicked(id));
        self.players.get(&id).or_else(departed)
    }

    pub fn remove(&mut self, id: UserId) {
        self.cohosts.remove(&id);
        self.observers.remove(&id);
        self.admitted.remove(&id);
        if let Some(player) = self.players.remove(&id) {
            self.confirmed_count -= usize::from(player.confirmed);
            self.arrivals.retain(|&other| other != id);
            for table in self.round_tables.iter_mut().chain([&mut self.standings]) {
                table.retain(|standing| standing.id() != id);
            }
            self.benched.insert(id, player);
        }
    }

    pub fn drop_unconfirmed(&mut self) -> Vec<UserId> {
        let (stay, dropped) = self.arrivals.iter().partition(|&id| self.players[id].confirmed);
        self.arrivals = stay;
        self.players.retain(|_, player| player.confirmed);
        // Those who left the lobby have played nothing.
        self.benched.clear();
        self.absent.extend(dropped.iter().map(|&id| (id, Absence::MissedCheckIn)));
        self.order_ties();
        dropped
    }

    /// After new players have sat down for good.
    pub fn order_ties(&mut self) {
        let mut listed = Vec::from_iter(self.telegram_ids.keys().copied());
        listed.sort_by_key(|user| self.telegram_ids[user]);
        self.ties = listed.into();
        self.rank_players();
    }

    pub fn rank_players(&mut self) {
        let standings = self.players.iter().map(|(&id, player)| self.standing(id, player));
        self.standings = standings.collect();
        self.standings.sort_unstable();
    }

    pub fn standing(&self, id: UserId, player: &Player) -> Standing {
        self.ties.standing(id, player.total).timed(player.right_ms)
    }

    /// From 1.
    pub fn rank(&self, id: UserId, player: &Player) -> usize {
        let own = self.standing(id, player);
        self.standings.partition_point(|&it| it < own) + 1
    }

    /// Those who played a question and are out now.
    pub fn departed(&self) -> impl Iterator<Item = (UserId, &Player)> {
        self.benched.iter().map(|(&id, player)| (id, player)).filter(|it| !it.1.history.is_empty())
    }

    pub fn is_kicked(&self, id: UserId) -> bool {
        self.absent.get(&id) == Some(&Absence::Kicked)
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
        RosterEntry { person: self.person(id).clone(), confirmed, given_name: None, team: None }
    }

    pub fn size(&self) -> usize {
        self.players.len() + self.observers.len()
    }
}
