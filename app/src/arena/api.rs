//! The calls of the Arena and of its events.

use stihia_shared::Done;
use stihia_shared::account::UserId;
use stihia_shared::arena::events::{ItemRef, Mode, Named, Standings, wire as events};
use stihia_shared::arena::{Faction, ItemId, ListOptions, Place, Ware, wire as arena};
use stihia_shared::paging::Page;

use crate::api::endpoints;

endpoints! {
    "arena/enter" [KEYED] => arena_enter(faction: Faction) -> arena::CharacterView;
    "arena/me" [VIEW] => arena_me() -> arena::CharacterView;
    "arena/stir" => arena_stir() -> Done;
    "arena/go" => arena_go(place: Place) -> arena::CharacterView;
    "arena/list" => arena_list(options: ListOptions) -> arena::CharacterView;
    "arena/buy" [KEYED] => arena_buy(ware: Ware) -> arena::CharacterView;
    "arena/drop" [KEYED] => arena_drop(item: ItemId) -> arena::CharacterView;
    "arena/armour" => arena_armour(on: bool) -> arena::CharacterView;
    "arena/clock" => arena_clock() -> arena::Clock;
    "arena/island" [VIEW] => arena_island(place: Option<Place>, offset: Option<usize>, limit: Option<usize>) -> arena::IslandView;
    "arena/factions" [VIEW] => arena_factions() -> arena::Factions;
    "arena/ledger" [VIEW] => arena_ledger(offset: Option<usize>, limit: Option<usize>) -> Page<arena::LedgerRow>;
    "arena/offers" => arena_offers() -> arena::QuizOffers;
    "arena/offer" [HEAVY] => arena_offer(id: String, offered: bool) -> arena::QuizOffers;
    "arena/hours" => arena_hours(hours: String, zone: String) -> Done;
    "arena/attack" [KEYED] => arena_attack(user: UserId, portal: Option<bool>) -> arena::FightView;
    "arena/spar" [KEYED] => arena_spar() -> arena::FightView;
    "arena/intervene" [KEYED] => arena_intervene(fight: String, against: UserId) -> arena::FightView;
    "arena/status" => arena_status(fight: String, open: bool) -> arena::FightView;
    "arena/answer" => arena_answer(fight: String, round: u32, options: Option<Vec<usize>>, text: Option<String>) -> Done;
    "arena/aim" => arena_aim(fight: String, target: Option<UserId>) -> arena::FightView;
    "arena/use" [KEYED] => arena_use(fight: String, item: ItemId) -> arena::FightView;
    "arena/surrender" => arena_surrender(fight: String) -> arena::FightView;
    "arena/fight" [VIEW] => arena_fight(fight: String) -> arena::FightView;
    "arena/log" [VIEW] => arena_log(fight: String, round: Option<u32>) -> arena::Log;

    "event/create" [KEYED] => event_create(name: String) -> events::EventView;
    "event/remove" => event_remove(event: String) -> Done;
    "event/describe" => event_describe(event: String, text: String) -> events::EventView;
    "event/chat-off" => event_chat_off(event: String) -> events::EventView;
    "event/tournament" [KEYED] => event_tournament(event: String, name: String, mode: Mode) -> events::EventView;
    "event/cancel" => event_cancel(event: String) -> events::EventView;
    "event/team-add" [KEYED] => event_team_add(event: String, tag: String, color: i64, name: String) -> events::EventView;
    "event/team-edit" => event_team_edit(event: String, tag: String, new_tag: String, color: i64, name: String) -> events::EventView;
    "event/team-remove" => event_team_remove(event: String, tag: String) -> events::EventView;
    "event/part" => event_part(event: String, tag: Option<String>) -> events::EventView;
    "event/unpart" => event_unpart(event: String) -> events::EventView;
    "event/accept" => event_accept(event: String, user: Named) -> events::EventView;
    "event/decline" => event_decline(event: String, user: Named) -> events::EventView;
    "event/region" => event_region(event: String, sector: String) -> events::EventView;
    "event/endregion" => event_endregion(event: String, sector: Option<String>) -> events::EventView;
    "event/team-org" => event_team_org(event: String, tag: Option<String>, org: Option<String>) -> events::EventView;
    "event/respawn-region" => event_respawn_region(event: String, tag: Option<String>, sector: Option<String>) -> events::EventView;
    "event/respawn-count" => event_respawn_count(event: String, tag: Option<String>, count: i64) -> events::EventView;
    "event/team-chest-add" [KEYED] => event_chest_add(event: String, tag: Option<String>, chest: String) -> events::EventView;
    "event/start" => event_start(event: String, minutes: Option<i64>) -> events::EventView;
    "event/win" => event_win(event: String, winner: Named) -> events::EventView;
    "event/disqualify" => event_disqualify(event: String, user: Named) -> events::EventView;
    "event/watch" => event_watch(event: String) -> events::EventView;

    "event/sector-create" [KEYED] => event_sector_create(name: String) -> events::AssetsView;
    "event/sector-remove" => event_sector_remove(sector: String) -> events::AssetsView;
    "event/sector-grant" => event_sector_grant(sector: String, user: Named, on: Option<bool>) -> events::AssetsView;
    "event/team-chest-remove" => event_chest_remove(chest: String) -> events::AssetsView;
    "event/team-chest-put" [KEYED] => event_chest_put(chest: String, item: ItemRef, row: Option<i64>) -> events::AssetsView;
    "event/team-chest-take" [KEYED] => event_chest_take(chest: String, item: ItemRef) -> events::AssetsView;
    "event/org-sector" => event_org_sector(org: String, sector: String, on: Option<bool>) -> events::AssetsView;
    "event/org-chest" => event_org_chest(org: String, chest: String, on: Option<bool>) -> events::AssetsView;
    "event/org-post" => event_org_post(org: String, text: String) -> events::AssetsView;
    "event/org-remove" => event_org_remove(org: String) -> events::AssetsView;

    "event/list" [VIEW] => event_list(mine: Option<bool>, offset: Option<usize>, limit: Option<usize>) -> events::EventList;
    "event/get" [VIEW] => event_get(event: String) -> events::EventView;
    "event/requests" [VIEW] => event_requests(event: String) -> events::Roster;
    "event/team-list" [VIEW] => event_team_list(event: String, tag: Option<String>) -> events::Roster;
    "event/scoreboard" [VIEW] => event_scoreboard(event: String, tag: Option<String>, limit: Option<usize>) -> Standings;
    "event/info" [VIEW] => event_info(event: String, tournament: Option<i64>, offset: Option<usize>, limit: Option<usize>) -> events::History;
    "event/stat" [VIEW] => event_stat(user: Option<Named>, offset: Option<usize>, limit: Option<usize>) -> events::Career;
    "event/estate" [VIEW] => event_assets() -> events::AssetsView;
    "event/team-chest-info" [VIEW] => event_chest_info(chest: String) -> events::ChestView;
}
