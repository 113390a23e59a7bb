//! The list of who is in a place, and what the viewer could do to each.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::Island;
use super::attack::Who;
use crate::Millis;
use crate::arena::ArenaError;
use crate::arena::character::Character;
use crate::arena::wire::{Approach, ListRow};
use crate::paging::{Page, Window};

impl Island {
    /// The connected, and those whom a fight holds though they have gone.
    pub(super) fn in_sight(&self) -> Vec<Who<'_>> {
        let running = self.fights.values().filter(|fight| !fight.is_over());
        let held =
            running.flat_map(|fight| &fight.fighters).filter(|it| it.stands()).map(|it| it.id);
        let ids = BTreeSet::from_iter(self.nodes.everyone().chain(held));
        ids.into_iter().filter_map(|id| Some((id, self.characters.get(&id)?))).collect()
    }

    /// By level and then by name, under the viewer's options. The viewer is not in it.
    pub(super) fn list(
        &self,
        viewer: Who,
        present: &[Who],
        window: Window,
        now: Millis,
    ) -> Page<ListRow> {
        let (options, hostile) = (viewer.1.list, self.may_be_hostile(viewer, now));
        let is_ally = |other: &Character| match viewer.1.event() {
            Some(_) => {
                viewer.1.team().is_some()
                    && (other.event(), other.team()) == (viewer.1.event(), viewer.1.team())
            }
            None => other.faction == viewer.1.faction,
        };
        let is_hidden = |other: &Character| options.hide_allies && is_ally(other);
        let listed =
            present.iter().copied().filter(|&(id, other)| id != viewer.0 && !is_hidden(other));
        let mut rows = Vec::from_iter(
            listed.map(|who| (who, hostile.and_then(|()| self.approach(viewer, who, now)))),
        );
        rows.sort_by_cached_key(|&((id, other), approach)| {
            let comes_first = options.pvp_first && approach.is_ok();
            (!comes_first, Reverse(other.level(self.rules())), &other.name, id)
        });
        let row = |&(who @ (_, other), approach): &(Who, Result<Approach, ArenaError>)| ListRow {
            person: self.person(who),
            stats: other.stats(self.rules()),
            dead: other.revives_at.is_some(),
            fight: other.fight,
            swords: options.mark_fighting && other.fight.is_some(),
            approach: approach.ok(),
            ban: approach.err(),
        };
        Page { items: window.cut(rows.iter()).map(row).collect(), total: rows.len() }
    }

    fn approach(&self, viewer: Who, other: Who, now: Millis) -> Result<Approach, ArenaError> {
        if let Some(fight) = other.1.fight.and_then(|id| self.fights.get(&id)) {
            return self.may_join(viewer, fight, other.0, now).map(|_| Approach::Intervene);
        }
        let by_portal =
            |ban| self.may_reach(viewer.1, other, true).map(|()| Approach::Portal).or(Err(ban));
        self.may_reach(viewer.1, other, false).map(|()| Approach::Attack).or_else(by_portal)
    }
}
