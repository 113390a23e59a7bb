//! The calls of a character on the island.

use stihia_shared::account::UserId;
use stihia_shared::arena::wire::{
    CharacterView, Clock, Factions, FightView, IslandView, LedgerRow, Log,
};
use stihia_shared::arena::{
    Action, Command, Faction, Fight, FightId, Island, ItemId, ListOptions, Missing, Opening, Place,
    Ware,
};
use stihia_shared::paging::{Page, Window};
use stihia_shared::refusal::Refusal;
use stihia_shared::{Done, Millis};

use super::archive;
use crate::{Call, judge};

fn fight_id(text: &str) -> Result<FightId, Refusal> {
    text.parse().map_err(|_| Missing::Fight.into())
}

impl Call {
    /// Applies the action, and takes a view of the island right after it.
    async fn after_action<T: Send + 'static>(
        &self,
        action: Action,
        view: impl FnOnce(&Island, UserId, Millis) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.after(|_, _| action, view).await
    }

    /// The same for an action that depends on how the island stands.
    async fn after<T: Send + 'static>(
        &self,
        action: impl FnOnce(&Island, UserId) -> Action + Send + 'static,
        view: impl FnOnce(&Island, UserId, Millis) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (by, dealer) = (self.caller().await?.id, self.backend.games.arena.dealer.clone());
        let call = self.backend.on_island(Vec::new(), move |timeline| {
            timeline.apply(Command::Act(by, action(timeline.game(), by)))?;
            dealer.deal(timeline);
            view(timeline.game(), by, timeline.now())
        });
        call.await.inspect(|_| self.backend.games.arena.audience.show_own_move(by))
    }

    async fn character_after(&self, action: Action) -> Result<CharacterView, Refusal> {
        self.after_action(action, Island::character_view).await
    }

    /// The action puts the caller in a fight.
    async fn new_fight(&self, action: Action) -> Result<FightView, Refusal> {
        let lang = self.lang();
        self.after_action(action, move |island, by, now| {
            let fight = island.character_view(by, now)?.fight.and_then(|id| island.fight(id));
            Ok(island.fight_view(fight.ok_or(Missing::Fight)?, by, lang, now))
        })
        .await
    }

    async fn fight_after(
        &self,
        fight: &str,
        action: impl FnOnce(FightId) -> Action,
    ) -> Result<FightView, Refusal> {
        let (lang, id) = (self.lang(), fight_id(fight)?);
        self.after_action(action(id), move |island, by, now| {
            Ok(island.fight_view(island.fight(id).ok_or(Missing::Fight)?, by, lang, now))
        })
        .await
    }

    /// From the island, or else from the archive.
    async fn look_at_fight<T: Send + 'static>(
        &self,
        fight: &str,
        view: impl FnOnce(&Island, &Fight, UserId, Millis) -> T + Copy + Send + 'static,
    ) -> Result<T, Refusal> {
        let id = fight_id(fight)?;
        let live = self.look(move |island, by, now| {
            Ok(island.fight(id).map(|it| view(island, it, by.id, now)))
        });
        if let Some(seen) = live.await? {
            return Ok(seen);
        }
        let stored = archive::fight(&self.backend.database, id).await?.ok_or(Missing::Fight)?;
        self.look(move |island, by, now| Ok(view(island, &stored, by.id, now))).await
    }

    pub async fn arena_enter(&self, faction: Faction) -> Result<CharacterView, Refusal> {
        let name = self.profile().await?.user.name;
        self.character_after(Action::Enter { name, faction }).await
    }

    pub async fn arena_me(&self) -> Result<CharacterView, Refusal> {
        self.look(|island, by, now| island.character_view(by.id, now)).await
    }

    pub async fn arena_stir(&self) -> Result<Done, Refusal> {
        self.after_action(Action::Stir, |_, _, _| Ok(Done {})).await
    }

    pub async fn arena_go(&self, place: Place) -> Result<CharacterView, Refusal> {
        self.character_after(Action::Go(place)).await
    }

    pub async fn arena_list(&self, options: ListOptions) -> Result<CharacterView, Refusal> {
        self.character_after(Action::SetList(options)).await
    }

    pub async fn arena_buy(&self, ware: Ware) -> Result<CharacterView, Refusal> {
        self.character_after(Action::Buy(ware)).await
    }

    pub async fn arena_drop(&self, item: ItemId) -> Result<CharacterView, Refusal> {
        self.character_after(Action::Drop(item)).await
    }

    pub async fn arena_armour(&self, on: bool) -> Result<CharacterView, Refusal> {
        self.character_after(Action::Armour(on)).await
    }

    pub async fn arena_clock(&self) -> Result<Clock, Refusal> {
        self.look(|_, _, now| Ok(Clock { server_time: now })).await
    }

    pub async fn arena_island(
        &self,
        place: Option<Place>,
        offset: Option<usize>,
        limit: Option<usize>,
    ) -> Result<IslandView, Refusal> {
        let window = Window::new(offset, limit);
        self.look(move |island, by, now| island.island_view(by.id, place, window, now)).await
    }

    pub async fn arena_factions(&self) -> Result<Factions, Refusal> {
        self.look(|island, by, _| island.factions(by.id)).await
    }

    pub async fn arena_ledger(
        &self,
        offset: Option<usize>,
        limit: Option<usize>,
    ) -> Result<Page<LedgerRow>, Refusal> {
        let by = self.caller().await?.id;
        Ok(archive::ledger(&self.backend.database, by, Window::new(offset, limit)).await?)
    }

    pub async fn arena_hours(&self, hours: String, zone: String) -> Result<Done, Refusal> {
        let opening = Opening::read(&hours, &zone)?;
        self.as_admin().await?;
        let set = self.backend.on_island(Vec::new(), |it| it.apply(Command::SetOpening(opening)));
        set.await.map(|()| Done {})
    }

    pub async fn arena_attack(
        &self,
        user: UserId,
        portal: Option<bool>,
    ) -> Result<FightView, Refusal> {
        self.new_fight(Action::Attack { victim: user, portal: portal == Some(true) }).await
    }

    pub async fn arena_spar(&self) -> Result<FightView, Refusal> {
        self.new_fight(Action::Spar).await
    }

    pub async fn arena_intervene(
        &self,
        fight: String,
        against: UserId,
    ) -> Result<FightView, Refusal> {
        self.fight_after(&fight, |fight| Action::Intervene { fight, against }).await
    }

    pub async fn arena_status(&self, fight: String, open: bool) -> Result<FightView, Refusal> {
        self.fight_after(&fight, |fight| Action::SetStatus { fight, open }).await
    }

    pub async fn arena_aim(
        &self,
        fight: String,
        target: Option<UserId>,
    ) -> Result<FightView, Refusal> {
        self.fight_after(&fight, |fight| Action::Aim { fight, target }).await
    }

    pub async fn arena_use(&self, fight: String, item: ItemId) -> Result<FightView, Refusal> {
        self.fight_after(&fight, |fight| Action::Use { fight, item }).await
    }

    pub async fn arena_surrender(&self, fight: String) -> Result<FightView, Refusal> {
        self.fight_after(&fight, Action::Surrender).await
    }

    /// It does not say whether the answer was right, which would give the key to an ally.
    pub async fn arena_answer(
        &self,
        fight: String,
        round: u32,
        options: Option<Vec<usize>>,
        text: Option<String>,
    ) -> Result<Done, Refusal> {
        let fight = fight_id(&fight)?;
        let options = options.filter(|_| text.is_none()).unwrap_or_default();
        if text.is_some() {
            judge::load().await;
        }
        let judged = move |island: &Island, by| {
            let asked = island.question_to_judge(by, fight, round).zip(text.as_deref());
            let fits = asked.and_then(|(question, text)| judge::verdict(question, text));
            Action::Answer { fight, round, options, text, fits }
        };
        self.after(judged, |_, _, _| Ok(Done {})).await
    }

    pub async fn arena_fight(&self, fight: String) -> Result<FightView, Refusal> {
        let lang = self.lang();
        self.look_at_fight(&fight, move |island, it, by, now| island.fight_view(it, by, lang, now))
            .await
    }

    pub async fn arena_log(&self, fight: String, round: Option<u32>) -> Result<Log, Refusal> {
        self.look_at_fight(&fight, move |_, it, _, _| it.log_of(round)).await
    }
}
