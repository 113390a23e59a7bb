//! Which news needs a briefing, and what goes into one.

use super::QuizGame;
use crate::Millis;
use crate::account::{Caller, UserId};
use crate::paging::Window;
use crate::quiz::wire::{
    Addressee, BRIEFED_LEADERS, BRIEFED_NAMES_IN_CROWD, BRIEFED_RESULTS, Briefing, News, Phase,
    RosterEntry, SMALL_ROOM, TableRow,
};
use crate::refusal::Refusal;

const ANYONE: Caller = Caller { id: UserId::SCREEN, staff: false };

impl QuizGame {
    /// The whole of it, for one member.
    pub fn briefing(&self, by: Caller, now: Millis) -> Result<Briefing, Refusal> {
        let mut briefing = self.whole_briefing(now);
        briefing.address(self.addressee(by)?);
        Ok(briefing)
    }

    /// The part that is the same for everyone. `None` if the news says it all.
    pub fn briefing_for(&self, news: &News, now: Millis) -> Option<Briefing> {
        match news {
            News::QuestionEnd(_) if self.clock.is_paused() => {
                Some(Briefing { leaders: self.leaders(), ..self.whole_briefing(now) })
            }
            News::QuestionEnd(_) => {
                Some(Briefing { leaders: self.leaders(), ..Briefing::default() })
            }
            News::Phase { .. } | News::Update { .. } => Some(self.whole_briefing(now)),
            News::Roster(_) if self.phase().is_gathering() => {
                Some(Briefing { names: self.names(), ..Briefing::default() })
            }
            // Someone who leaves moves the others up. A crowd learns that at the next close.
            News::Roster(_) if !self.is_crowded() => Some(self.whole_briefing(now)),
            News::QuestionStart(_)
            | News::Answers(_)
            | News::Roster(_)
            | News::LuckyBonus { .. } => None,
        }
    }

    pub fn addressee(&self, by: Caller) -> Result<Addressee, Refusal> {
        let is_ranked = matches!(self.phase(), Phase::Game | Phase::End);
        Ok(Addressee {
            role: self.role(by.id)?,
            staff: by.staff,
            admitted: self.roster.admitted.contains(&by.id),
            cohost: self.roster.cohosts.contains(&by.id),
            may_enter: self.may_enter(by.id),
            me: self.roster.players.get(&by.id).map(|player| self.me(by.id, player)),
            my_rank: is_ranked.then(|| self.my_rank(by.id).ok()).flatten(),
        })
    }

    /// Its news has counts instead of names, and comes seldom.
    pub fn is_crowded(&self) -> bool {
        self.roster.size() > SMALL_ROOM
    }

    fn whole_briefing(&self, now: Millis) -> Briefing {
        let is_closed = self.phase() == Phase::Game && self.round().is_none();
        Briefing {
            state: self.state(ANYONE, now).ok(),
            names: self.names(),
            leaders: is_closed.then(|| self.leaders()).flatten(),
            results: (self.ending()).and_then(|_| {
                self.results(ANYONE.id, Window::new(None, Some(BRIEFED_RESULTS))).ok()
            }),
            ..Briefing::default()
        }
    }

    fn names(&self) -> Option<Vec<RosterEntry>> {
        let count = if self.is_crowded() { BRIEFED_NAMES_IN_CROWD } else { SMALL_ROOM };
        let newest = &self.roster.arrivals[self.roster.arrivals.len().saturating_sub(count)..];
        self.phase()
            .is_gathering()
            .then(|| newest.iter().map(|&id| self.roster.entry(id)).collect())
    }

    fn leaders(&self) -> Option<Vec<TableRow>> {
        Some(self.table(ANYONE.id, Window::new(None, Some(BRIEFED_LEADERS))).ok()?.items)
    }
}
