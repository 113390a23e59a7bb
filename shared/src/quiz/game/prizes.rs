//! Prize places and the random prize.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Setup;
use super::roster::{Player, Roster};
use super::titles::Feat;
use crate::account::UserId;
use crate::quiz::draws;
use crate::quiz::teams::{TeamId, TeamStanding, team_winners};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Ending {
    pub aborted: bool,
    /// In order of place.
    pub winners: Vec<UserId>,
    pub random_winner: Option<UserId>,
    /// Games of format 7 gave a place its prize even if its holder had answered nothing.
    #[serde(default)]
    pub needs_answer: bool,
    #[serde(default)]
    pub feats: Vec<Feat>,
}

impl Ending {
    pub const ABORTED: Self = Self {
        aborted: true,
        winners: Vec::new(),
        random_winner: None,
        needs_answer: true,
        feats: Vec::new(),
    };
}

/// The places that win a prize, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Prizes {
    pub places: Vec<usize>,
}

impl Default for Prizes {
    fn default() -> Self {
        Self { places: vec![1, 2, 3] }
    }
}

impl Prizes {
    pub fn at(places: &[i64]) -> Self {
        let places = BTreeSet::from_iter(places.iter().map(|&place| place as usize));
        Self { places: places.into_iter().collect() }
    }

    /// Whether the player would win if the game ended after `closed` questions.
    pub fn is_held_by(&self, roster: &Roster, closed: usize, user: UserId, rank: usize) -> bool {
        !user.is_bot() && self.places.contains(&rank) && may_win(roster, closed, user)
    }

    /// For a game whose last question has closed.
    pub fn award(
        &self,
        Setup { seed, rules, .. }: &Setup,
        roster: &Roster,
        teams: Option<&[TeamStanding<TeamId>]>,
        closed: usize,
    ) -> Ending {
        let may_win = |id| roster.players.get(&id).is_some_and(Player::has_answered);
        let winners = match teams {
            Some(teams) => team_winners(teams, &self.places, may_win),
            None => draws::winners(&roster.standings, &self.places, may_win),
        };
        let players = roster.players.iter().map(|(&id, player)| (id, player.correct_count()));
        let random_winner = draws::random_winner(seed, rules, closed, players, &winners);
        Ending { aborted: false, winners, random_winner, ..Ending::ABORTED }
    }
}

/// Being in the room is not enough, once there has been something to answer.
pub(super) fn may_win(roster: &Roster, closed: usize, user: UserId) -> bool {
    closed == 0 || roster.players.get(&user).is_some_and(Player::has_answered)
}
