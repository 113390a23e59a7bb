//! A fight as one viewer sees it. Only its members see the question, and the key and the verdicts
//! exist in a view only once the round has ended.

use std::collections::BTreeMap;

use super::Island;
use crate::Millis;
use crate::account::{ERASED_NAME, UserId};
use crate::arena::fight::{Fighter, Stage};
use crate::arena::rules::round_ms;
use crate::arena::wire::{
    Asked, FightStage, FightView, FighterView, Key, Log, MyPart, Person, SideView, Tally,
};
use crate::arena::{Deed, Fight, Side};
use crate::summons::{Need, Summons};
use crate::text::Lang;

impl Island {
    /// A bot has no name, which the page gives it in its own language.
    pub(super) fn fighter_person(&self, fighter: &Fighter) -> Person {
        let unknown = if fighter.id.is_bot() { "" } else { ERASED_NAME };
        let name = self.characters.get(&fighter.id).map_or(unknown, |it| &it.name);
        Person {
            id: fighter.id,
            name: name.into(),
            faction: fighter.faction,
            level: fighter.level,
            team: fighter.team.clone(),
        }
    }

    /// The fight may be one of the island's, or come from the archive.
    pub fn fight_view(&self, fight: &Fight, viewer: UserId, lang: Lang, now: Millis) -> FightView {
        let (stage, deadline, winner) = match fight.stage {
            Stage::Due => (FightStage::Asking, None, None),
            Stage::Asking { limit, .. } => (FightStage::Asking, Some(limit), None),
            Stage::Recap { until } => (FightStage::Recap, Some(until), None),
            Stage::Over { winner, .. } => (FightStage::Over, None, winner),
        };
        let (ended, own) = (stage != FightStage::Asking, fight.fighter(viewer));
        let tallies = if ended { tally(fight) } else { BTreeMap::new() };
        // One who has left or has yet to play would learn a question that is not theirs.
        let is_asked =
            |it: &&Fighter| it.plays(fight.round) || (ended && tallies.contains_key(&it.id));
        let wording = fight.card.as_ref().filter(|_| own.filter(is_asked).is_some());
        let wording = wording.map(|card| card.wording(lang));
        FightView {
            fight: fight.id,
            open: fight.open,
            round: fight.round,
            sides: Side::BOTH.map(|side| self.side_view(fight, side, &tallies)),
            kind: fight.kind,
            sector: fight.sector,
            sector_name: self.events.sector_view(fight.sector).name,
            event: fight.event,
            stage,
            deadline,
            round_ms: round_ms(fight.round),
            closes_at: fight.deadline(self.rules()).filter(|_| !ended),
            status_until: Some(fight.status_ends_at())
                .filter(|&until| fight.kind.has_status() && now < until && !fight.is_over()),
            awaited: if ended { 0 } else { fight.awaited() },
            epic: fight.epic_row(),
            winner,
            question: wording.map(|it| Asked {
                kind: it.kind(),
                text: it.text.clone(),
                options: it.body.options().into(),
                picture: it.picture.clone(),
            }),
            key: wording.filter(|_| ended).map(|it| Key {
                correct: it.body.key().into(),
                answers: it.body.typed_key(),
                explanation: it.explanation.clone(),
            }),
            me: own.map(|own| self.my_part(fight, own, ended)),
            server_time: now,
        }
    }

    fn side_view(&self, fight: &Fight, side: Side, tallies: &BTreeMap<UserId, Tally>) -> SideView {
        let aura = fight.aura(side);
        let view = |fighter: &Fighter| FighterView {
            person: self.fighter_person(fighter),
            health: fighter.health(aura),
            stats: fighter.stats.under(aura),
            fate: fighter.fate,
            waiting: fighter.stands() && !fighter.plays(fight.round),
            answered: fighter.answer.is_some() && matches!(fight.stage, Stage::Asking { .. }),
            scroll: fighter.monster.filter(|_| fighter.stands()).map(|monster| monster.scroll),
            last: tallies.get(&fighter.id).copied(),
        };
        SideView {
            members: fight.side(side).map(|fighter| fighter.id).collect(),
            aura,
            fighters: fight.side(side).map(view).collect(),
        }
    }

    /// No answer is a death, so a fight calls its fighters from any page.
    pub fn summons(&self, user: UserId, now: Millis) -> Option<Summons> {
        let fight = self.fights.get(&self.characters.get(&user)?.fight?)?;
        let is_asked =
            fight.fighter(user).is_some_and(|own| own.plays(fight.round) && own.answer.is_none());
        let need = match fight.stage {
            Stage::Asking { limit, .. } if is_asked => {
                Some(Need { number: fight.round.into(), left_ms: limit - now })
            }
            _ => None,
        };
        Some(Summons { path: format!("/arena/fight/{}", fight.id), is_running: true, need })
    }

    fn my_part(&self, fight: &Fight, own: &Fighter, ended: bool) -> MyPart {
        let items = self.characters.get(&own.id).into_iter().flat_map(|it| it.gear());
        let answer = own.answer.as_ref();
        MyPart {
            side: own.side,
            aim: own.aim.filter(|&id| fight.fighter(id).is_some_and(Fighter::stands)),
            options: answer.map(|it| it.options.clone()).unwrap_or_default(),
            text: answer.and_then(|it| it.text.clone()),
            right: answer.filter(|_| ended && fight.card.is_some()).map(|it| it.right),
            usable: items
                .filter(|item| fight.may_use(own.id, item.kind).is_ok())
                .copied()
                .collect(),
            experience: own.earned.experience,
            points: own.earned.points,
            gold: own.earned.gold,
            bloodlust: own.bloodlust,
            new_level: own.new_level,
        }
    }
}

/// What each who played the round that has just ended dealt and took in it.
fn tally(fight: &Fight) -> BTreeMap<UserId, Tally> {
    let mut tallies = BTreeMap::<UserId, Tally>::new();
    let answered = fight.fighters.iter().filter(|it| it.answer.is_some() && fight.card.is_some());
    tallies.extend(answered.map(|fighter| (fighter.id, Tally::default())));
    for deed in fight.log.get(fight.round as usize - 1).into_iter().flatten() {
        match *deed {
            Deed::Hit { by, whom, damage, .. } => {
                tallies.entry(by).or_default().dealt += damage;
                tallies.entry(whom).or_default().taken += damage;
            }
            Deed::Fell { whom, .. } => _ = tallies.entry(whom).or_default(),
            _ => {}
        }
    }
    tallies
}

impl Fight {
    /// With no round, the latest that has anything in it.
    pub fn log_of(&self, round: Option<u32>) -> Log {
        let rounds = self.log.len() as u32;
        let round = round.unwrap_or(rounds).clamp(1, rounds);
        Log { round, rounds, deeds: self.log[round as usize - 1].clone() }
    }
}
