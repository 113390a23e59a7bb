//! One call for each order, with its arguments as fields.

use stihia_shared::Done;
use stihia_shared::arena::Island;
use stihia_shared::arena::events::AssetOrder::*;
use stihia_shared::arena::events::EventOrder::*;
use stihia_shared::arena::events::SetUpOrder::*;
use stihia_shared::arena::events::wire::{AssetsView, EventView};
use stihia_shared::arena::events::{ItemRef, Mode, Named, Order, TeamForm};
use stihia_shared::refusal::Refusal;

use super::event_id;
use crate::Call;

macro_rules! orders {
    (
        event { $($name:ident($($argument:ident: $kind:ty),*) => $order:expr;)* }
        assets { $($own_name:ident($($own_argument:ident: $own_kind:ty),*) => $own_order:expr;)* }
    ) => {
        impl Call {
            $(pub async fn $name(&self, event: String, $($argument: $kind),*) -> Result<EventView, Refusal> {
                let id = event_id(&event)?;
                let order = Order::Event(id, $order.into());
                self.after_order(order, Vec::new(), move |it, by, now| it.event_view(id, by, now)).await
            })*
            $(pub async fn $own_name(&self, $($own_argument: $own_kind),*) -> Result<AssetsView, Refusal> {
                let order = Order::Assets($own_order);
                self.after_order(order, Vec::new(), |it, by, _| Ok(it.assets_view(by))).await
            })*
        }
    };
}

orders! {
    event {
        event_describe(text: String) => Describe(text);
        event_chat_off() => Bind(None);
        event_tournament(name: String, mode: Mode) => Plan { name, mode };
        event_cancel() => Cancel;
        event_team_add(tag: String, color: i64, name: String) => AddTeam(TeamForm { tag, color, name });
        event_team_edit(tag: String, new_tag: String, color: i64, name: String) => EditTeam { tag, form: TeamForm { tag: new_tag, color, name } };
        event_team_remove(tag: String) => RemoveTeam(tag);
        event_part(tag: Option<String>) => Apply(tag);
        event_unpart() => Withdraw;
        event_accept(user: Named) => Accept(user);
        event_decline(user: Named) => Decline(user);
        event_region(sector: String) => Region(sector);
        event_endregion(sector: Option<String>) => EndRegion(sector);
        event_team_org(tag: Option<String>, org: Option<String>) => Org { tag, org };
        event_respawn_region(tag: Option<String>, sector: Option<String>) => RespawnRegion { tag, sector };
        event_respawn_count(tag: Option<String>, count: i64) => RespawnCount { tag, count };
        event_chest_add(tag: Option<String>, chest: String) => AddChest { tag, chest };
        event_start(minutes: Option<i64>) => Start { minutes };
        event_win(winner: Named) => Win(winner);
        event_disqualify(user: Named) => Disqualify(user);
        event_watch() => Watch;
    }
    assets {
        event_sector_create(name: String) => MakeSector(name);
        event_sector_remove(sector: String) => RemoveSector(sector);
        event_sector_grant(sector: String, user: Named, on: Option<bool>) => Grant { sector, user, on: on != Some(false) };
        event_chest_remove(chest: String) => RemoveChest(chest);
        event_chest_put(chest: String, item: ItemRef, row: Option<i64>) => Put { chest, item, row };
        event_chest_take(chest: String, item: ItemRef) => Take { chest, item };
        event_org_sector(org: String, sector: String, on: Option<bool>) => OrgSector { org, sector, on: on != Some(false) };
        event_org_chest(org: String, chest: String, on: Option<bool>) => OrgChest { org, chest, on: on != Some(false) };
        event_org_post(org: String, text: String) => OrgPost { org, text };
        event_org_remove(org: String) => RemoveOrg(org);
    }
}

impl Call {
    pub async fn event_create(&self, name: String) -> Result<EventView, Refusal> {
        let view = |it: &Island, by, now| it.event_view(it.latest_event(), by, now);
        self.after_order(Order::Create { name }, Vec::new(), view).await
    }

    pub async fn event_remove(&self, event: String) -> Result<Done, Refusal> {
        let order = Order::Event(event_id(&event)?, Remove);
        self.after_order(order, Vec::new(), |_, _, _| Ok(Done {})).await
    }
}
