//! The views that grow with the room, a page at a time.

use std::borrow::Cow;

use super::roster::{Answer, Player};
use super::{QuizGame, review, typed};
use crate::account::{Caller, UserId, name_key};
use crate::paging::{Page, Window};
use crate::quiz::content::{Kind, Programme};
use crate::quiz::wire::{
    Activation, Live, LiveRow, NextItem, Results, Role, RosterEntry, RosterGroup, TableRow,
    TypedAnswer,
};
use crate::refusal::{Absence, Refusal};

impl QuizGame {
    pub fn roster(
        &self,
        user: UserId,
        group: RosterGroup,
        window: Window,
    ) -> Result<Page<RosterEntry>, Refusal> {
        self.search_roster(user, group, "", window)
    }

    /// Only the host can search, and learns the names that the room is not shown.
    pub fn search_roster(
        &self,
        user: UserId,
        group: RosterGroup,
        search: &str,
        window: Window,
    ) -> Result<Page<RosterEntry>, Refusal> {
        let (roster, is_host, search) =
            (&self.roster, self.role(user)? == Role::Host, name_key(search));
        if !search.is_empty() || !matches!(group, RosterGroup::Players | RosterGroup::Observers) {
            self.require_host(user)?;
        }
        let absent =
            |why| roster.absent_for(why).filter(|id| !roster.erased.contains(id)).collect();
        let mut ids: Cow<[UserId]> = match group {
            RosterGroup::Players => Cow::Borrowed(&roster.arrivals),
            RosterGroup::Observers => roster.observers.iter().copied().collect(),
            RosterGroup::Cohosts => roster.cohosts.iter().copied().collect(),
            RosterGroup::Kicked => absent(Absence::Kicked),
            RosterGroup::Missed => absent(Absence::MissedCheckIn),
        };
        if !search.is_empty() {
            let search = search.replace('ё', "е");
            let has_it = |name: &String| name_key(name).replace('ё', "е").contains(&search);
            ids.to_mut().retain(|id| {
                has_it(&roster.person(*id).label()) || roster.masked.get(id).is_some_and(has_it)
            });
        }
        let entry = |&id| RosterEntry {
            given_name: roster.masked.get(&id).filter(|_| is_host).cloned(),
            team: self.teams.of(id).filter(|_| !search.is_empty()),
            ..roster.entry(id)
        };
        Ok(Page { items: window.cut(ids.iter()).map(entry).collect(), total: ids.len() })
    }

    pub fn table(&self, user: UserId, window: Window) -> Result<Page<TableRow>, Refusal> {
        self.role(user)?;
        Ok(self.ranked(window, |id, player| self.table_row(id, player)))
    }

    pub fn live(&self, by: Caller, window: Window) -> Result<Live, Refusal> {
        if !self.role(by.id)?.sees_answers(by.staff) {
            return Err(Refusal::WatchersOnly);
        }
        let index = self.current_index().ok_or(Refusal::WrongPhase)?;
        let closed_votes = self.reveals.get(index).map(|reveal| &reveal.votes);
        let votes = closed_votes.or(self.round().map(|round| &round.votes));
        Ok(Live {
            index,
            correct: self
                .reveals
                .get(index)
                .map_or(self.setup.quiz.questions[index].body.key(), |it| &it.correct)
                .into(),
            next: self.setup.quiz.questions.get(index + 1).map(|it| NextItem {
                kind: it.kind(),
                number: self.setup.quiz.number_of(index + 1),
                text: review::excerpt(&it.text),
                wager: it.wager,
            }),
            appeals: self.ledger.waiting(),
            latecomers: self.latecomers(self.setup.host.id).map_or(0, |it| it.len()),
            answers: self.setup.quiz.questions[index].body.typed_key(),
            target: self.setup.quiz.questions[index].body.target(),
            notes: self.setup.quiz.questions[index].notes.trim().into(),
            typed: self.typed_answers(index),
            votes: votes.cloned().unwrap_or_default(),
            players: self.ranked(window, |id, player| self.live_row(id, player)),
        })
    }

    /// The skills played on the current question, newest first.
    pub fn activations(&self, user: UserId, window: Window) -> Result<Page<Activation>, Refusal> {
        if !self.sees_skills(user)? {
            return Err(Refusal::WatchersOnly);
        }
        let items = window.cut(self.activations.iter().rev()).cloned().collect();
        Ok(Page { items, total: self.activations.len() })
    }

    pub fn results(&self, user: UserId, window: Window) -> Result<Results, Refusal> {
        let table = self.table(user, window)?;
        let ending = self.ending().ok_or(Refusal::WrongPhase)?;
        let row = |id: &UserId| Some(self.table_row(*id, self.roster.players.get(id)?));
        Ok(Results {
            standings: table.items,
            winners: ending.winners.clone(),
            random_winner: ending.random_winner,
            aborted: ending.aborted,
            player_count: table.total,
            closed_count: self.counted(),
            winner_rows: ending
                .winners
                .iter()
                .filter(|_| !self.settings.teams)
                .filter_map(row)
                .collect(),
            teams: self.team_rows(None, window),
            random_winner_row: ending.random_winner.as_ref().and_then(row),
        })
    }

    pub(super) fn typed_answers(&self, index: usize) -> Vec<TypedAnswer> {
        let question = &self.setup.quiz.questions[index];
        let is_appealed = |id| self.ledger.appeal_of(index, id) == Some(true);
        let mut groups = typed::grouped(
            question,
            self.answers_by_player(index).map(|(id, it)| (it, is_appealed(id))),
        );
        for group in groups.iter_mut().filter(|_| question.kind() == Kind::Cloud) {
            group.hidden = self.hidden_words.contains(&(index, typed::group_key(&group.text)));
        }
        groups
    }

    pub(super) fn answers_to(&self, index: usize) -> impl Iterator<Item = &Answer> {
        self.answers_by_player(index).map(|(_, answer)| answer)
    }

    pub(super) fn answers_by_player(
        &self,
        index: usize,
    ) -> impl Iterator<Item = (UserId, &Answer)> {
        let open = self.round().filter(|round| round.index == index).into_iter();
        let closed = self
            .roster
            .everyone()
            .filter_map(move |(id, it)| Some((id, it.played(index)?.answer.as_ref()?)));
        open.flat_map(|round| round.answers.iter().map(|(&id, it)| (id, it))).chain(closed)
    }

    fn ranked<T>(&self, window: Window, view: impl Fn(UserId, &Player) -> T) -> Page<T> {
        let roster = &self.roster;
        let present =
            roster.standings.iter().filter_map(|it| roster.players.get_key_value(&it.id()));
        let items = window.cut(present).map(|(&id, player)| view(id, player)).collect();
        Page { items, total: roster.players.len() }
    }

    pub(super) fn table_row(&self, id: UserId, player: &Player) -> TableRow {
        let rank = self.roster.rank(id, player);
        let neighbours = [rank.checked_sub(2), Some(rank)].into_iter().flatten();
        let mut neighbours = neighbours.filter_map(|place| self.roster.standings.get(place));
        TableRow {
            tied: self.closed_count > 0 && neighbours.any(|it| it.total() == player.total),
            person: self.roster.person(id).clone(),
            rank,
            previous_rank: player.previous_rank,
            total_points: player.total,
            correct: player.correct_count(),
            streak: player.streak,
            prize_place: self.wins_prize(id, rank),
            last_points: player.history.last().map_or(0, |played| played.effects.sum()),
        }
    }

    /// In a game of teams the prizes are theirs.
    pub(super) fn wins_prize(&self, user: UserId, rank: usize) -> bool {
        match self.ending() {
            _ if self.settings.teams => false,
            Some(ending) => ending.winners.contains(&user),
            None => self.prizes.is_held_by(&self.roster, self.closed_count, user, rank),
        }
    }

    fn live_row(&self, id: UserId, player: &Player) -> LiveRow {
        let played = self.current_play(id, player);
        let played = played.as_ref();
        // The points would tell the stake.
        let is_secret = self.round().is_some() && self.current_item().is_some_and(|it| it.wager);
        LiveRow {
            standing: self.table_row(id, player),
            outcome: played.and_then(|played| self.outcome_so_far(played)),
            options: played.map(|played| played.options().to_vec()).unwrap_or_default(),
            text: played.and_then(|played| played.text()),
            at_ms: played.and_then(|played| played.at_ms()),
            points: played.filter(|_| !is_secret).map_or(0, |played| played.effects.sum()),
            skill: played.and_then(|played| played.skill).map(|play| play.skill),
        }
    }
}
