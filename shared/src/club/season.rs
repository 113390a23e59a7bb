//! How the nights of a season become its table.

use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;
use std::hash::Hash;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::account::{UserId, name_key};
use crate::quiz::Points;
use crate::quiz::game::Places;

pub const PLACE_POINTS: [Points; 10] = [25, 18, 15, 12, 10, 8, 6, 4, 3, 2];
/// For everyone else who answered.
pub const TAKING_PART_POINTS: Points = 1;
pub const BEST_NIGHTS: RangeInclusive<i64> = 1..=1_000;
/// Behind every place, for someone who left before the end.
pub const NO_PLACE: usize = u32::MAX as usize;

pub fn points_for(place: usize) -> Points {
    PLACE_POINTS.get(place.wrapping_sub(1)).copied().unwrap_or(TAKING_PART_POINTS)
}

/// One row of a table. `Who` is a player's id or a team's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line<Who> {
    pub who: Who,
    /// Those whom nothing tells apart share one.
    pub rank: usize,
    /// Before the latest night, unless that was their first.
    pub previous_rank: Option<usize>,
    pub points: Points,
    pub nights: usize,
    pub wins: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standings {
    pub players: Vec<Line<UserId>>,
    pub teams: Vec<Line<String>>,
    pub night_count: usize,
}

/// Everyone who gets points for a night, with their place.
pub fn placed(night: &Places) -> impl Iterator<Item = (UserId, usize)> {
    night.players.iter().copied().chain(night.departed.iter().map(|&id| (id, NO_PLACE)))
}

impl Standings {
    /// `nights` are in the order of play. Only the players for whom `is_listed` holds get a row.
    pub fn of(nights: &[Places], best: Option<usize>, is_listed: impl Fn(UserId) -> bool) -> Self {
        let players = nights.iter().map(|night| placed(night).filter(|it| is_listed(it.0)));
        let teams = || nights.iter().map(|night| night.teams.iter());
        // A team goes by its latest spelling.
        let names: HashMap<_, _> =
            teams().flatten().map(|(name, _)| (team_key(name), name)).collect();
        let teams = teams()
            .map(|night| night.map(|(name, place)| (names[&team_key(name)].clone(), *place)));
        Self { players: table(players, best), teams: table(teams, best), night_count: nights.len() }
    }
}

fn team_key(name: &str) -> String {
    name_key(name).replace('ё', "е")
}

/// Someone's nights in the order of play: each one's number, and their place in it.
type Results = [(usize, Reverse<usize>)];

#[derive(Clone, Copy)]
struct Score<'a> {
    points: Points,
    wins: usize,
    results: &'a Results,
}

impl<'a> Score<'a> {
    fn of(results: &'a Results, best: Option<usize>) -> Self {
        let mut points = Vec::from_iter(results.iter().map(|it| points_for(it.1.0)));
        points.sort_unstable_by_key(|&it| Reverse(it));
        let wins = results.iter().filter(|it| it.1.0 == 1).count();
        Self { points: points.iter().take(best.unwrap_or(usize::MAX)).sum(), wins, results }
    }

    /// The better first: by points, by wins, and then by the latest night in which the two differ.
    /// Any place in a night beats missing it.
    fn order(&self, other: &Self) -> Ordering {
        let by_totals = (other.points, other.wins).cmp(&(self.points, self.wins));
        by_totals.then_with(|| other.results.iter().rev().cmp(self.results.iter().rev()))
    }
}

fn table<Who: Clone + Hash + Ord>(
    nights: impl Iterator<Item = impl Iterator<Item = (Who, usize)>>,
    best: Option<usize>,
) -> Vec<Line<Who>> {
    let (mut all, mut latest) = (HashMap::<Who, Vec<_>>::new(), 0);
    for (number, night) in nights.enumerate() {
        for (who, place) in night {
            let own = all.entry(who).or_default();
            // Two teams of one night can spell one name differently. The better counts.
            if own.last().is_none_or(|&(last, _)| last < number) {
                own.push((number, Reverse(place)));
            }
            latest = number;
        }
    }
    let earlier =
        all.iter().map(|(who, own)| (who, &own[..own.partition_point(|it| it.0 < latest)]));
    let earlier = ranked(earlier.filter(|(_, own)| !own.is_empty()), best);
    let previous: HashMap<_, _> = earlier.into_iter().map(|(who, rank, _)| (who, rank)).collect();
    let line = |(who, rank, Score { points, wins, results }): (&Who, usize, Score)| {
        let previous_rank = previous.get(who).copied();
        Line { who: who.clone(), rank, previous_rank, points, nights: results.len(), wins }
    };
    ranked(all.iter().map(|(who, own)| (who, &own[..])), best).into_iter().map(line).collect()
}

fn ranked<'a, Who: Ord>(
    all: impl Iterator<Item = (&'a Who, &'a Results)>,
    best: Option<usize>,
) -> Vec<(&'a Who, usize, Score<'a>)> {
    let mut rows = Vec::from_iter(all.map(|(who, results)| (who, 1, Score::of(results, best))));
    rows.sort_unstable_by(|one, other| one.2.order(&other.2).then_with(|| one.0.cmp(other.0)));
    for place in 1..rows.len() {
        let is_tied = rows[place].2.order(&rows[place - 1].2).is_eq();
        rows[place].1 = if is_tied { rows[place - 1].1 } else { place + 1 };
    }
    rows
}
