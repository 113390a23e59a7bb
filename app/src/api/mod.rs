//! The HTTP API, as Leptos server functions. Each hands its arguments to the backend's call of the
//! same name.

mod client;
#[cfg(feature = "hydrate")]
pub mod files;
mod repeat;
mod transport;

use leptos::prelude::*;
use stihia_shared::Done;
use stihia_shared::account::{self, SignedIn, User, UserId};
use stihia_shared::arena::events::{ItemRef, Mode, Named, Standings, wire as events};
use stihia_shared::arena::{Faction, ItemId, ListOptions, Place, Ware, wire as arena};
use stihia_shared::chat::ChatId;
use stihia_shared::paging::Page;
use stihia_shared::pixel::wire as pixel;
use stihia_shared::quiz::Skill;
use stihia_shared::quiz::content::{Question, QuizDraft};
use stihia_shared::quiz::rules::RulesChoice;
use stihia_shared::quiz::teams::TeamTable;
use stihia_shared::quiz::wire;
use stihia_shared::summons::Summonses;
pub use transport::Failure;

use self::client::ApiClient;
use self::transport::JsonBody;

/// The pause before a failed fetch is made again.
pub const RETRY_MS: u32 = 1_000;
/// Speed earns points, so a failed move is sent again sooner.
pub const RESEND_MS: u32 = 400;

macro_rules! endpoints {
    ($($path:tt => $name:ident($($argument:ident: $kind:ty),*) -> $reply:ty;)*) => {$(
        #[server(prefix = "/api/v1", endpoint = $path, input = JsonBody, output = JsonBody, client = ApiClient)]
        pub async fn $name($($argument: $kind),*) -> Result<$reply, Failure> {
            let call = transport::current_call()?;
            call.$name($($argument),*).await.map_err(|refusal| Failure(call.error(&refusal)))
        }
    )*};
}

endpoints! {
    "auth/guest" => sign_in_guest(name: String) -> SignedIn;
    "auth/telegram" => sign_in_telegram(init_data: String) -> SignedIn;
    "auth/link" => sign_in_by_link(key: String) -> SignedIn;
    "account/me" => profile() -> account::Profile;
    "account/rename" => rename(name: String) -> User;
    "account/link" => link_account() -> account::Link;
    "account/games" => career(offset: Option<usize>, limit: Option<usize>) -> wire::Career;
    "account/summons" => my_summonses() -> Summonses;
    "account/sign-out" => sign_out(others: Option<bool>) -> Done;
    "account/delete" => delete_account() -> Done;

    "staff/managers" => managers() -> account::Managers;
    "staff/appoint" => appoint(user: UserId) -> account::Managers;
    "staff/dismiss" => dismiss(user: UserId) -> account::Managers;

    "quiz/save" => save_quiz(quiz: QuizDraft, id: Option<String>, revision: Option<i64>, draft: Option<bool>) -> wire::SavedQuiz;
    "quiz/get" => get_quiz(id: String) -> wire::StoredQuiz;
    "quiz/list" => list_quizzes(search: Option<String>) -> wire::Library;
    "quiz/duplicate" => duplicate_quiz(id: String) -> wire::SavedQuiz;
    "quiz/delete" => delete_quiz(id: String) -> Done;
    "quiz/restore" => restore_quiz(id: String) -> wire::Restored;
    "quiz/share" => share_quiz(id: String) -> account::Link;
    "quiz/unshare" => unshare_quiz(id: String) -> Done;
    "quiz/peek" => peek_quiz(key: String) -> wire::SharedQuiz;
    "quiz/copy" => copy_quiz(key: String) -> wire::SavedQuiz;
    "quiz/judge" => judge_answer(question: Question, text: String) -> wire::Verdict;
    "quiz/export" => export_quiz(id: String, format: wire::QuizFormat) -> wire::Download;

    "pixel/groups" => pixel_groups() -> pixel::Groups;
    "pixel/library" => pixel_library(chat: ChatId) -> pixel::Library;
    "pixel/save" => save_entry(chat: ChatId, id: Option<String>, titles: Vec<String>, shots: Vec<String>) -> pixel::Stored;
    "pixel/delete" => delete_entry(chat: ChatId, id: String) -> Done;

    "arena/enter" => arena_enter(faction: Faction) -> arena::CharacterView;
    "arena/me" => arena_me() -> arena::CharacterView;
    "arena/stir" => arena_stir() -> Done;
    "arena/go" => arena_go(place: Place) -> arena::CharacterView;
    "arena/list" => arena_list(options: ListOptions) -> arena::CharacterView;
    "arena/buy" => arena_buy(ware: Ware) -> arena::CharacterView;
    "arena/drop" => arena_drop(item: ItemId) -> arena::CharacterView;
    "arena/armour" => arena_armour(on: bool) -> arena::CharacterView;
    "arena/clock" => arena_clock() -> arena::Clock;
    "arena/island" => arena_island(place: Option<Place>, offset: Option<usize>, limit: Option<usize>) -> arena::IslandView;
    "arena/factions" => arena_factions() -> arena::Factions;
    "arena/ledger" => arena_ledger(offset: Option<usize>, limit: Option<usize>) -> Page<arena::LedgerRow>;
    "arena/offers" => arena_offers() -> arena::QuizOffers;
    "arena/offer" => arena_offer(id: String, offered: bool) -> arena::QuizOffers;
    "arena/hours" => arena_hours(hours: String, zone: String) -> Done;
    "arena/attack" => arena_attack(user: UserId, portal: Option<bool>) -> arena::FightView;
    "arena/spar" => arena_spar() -> arena::FightView;
    "arena/intervene" => arena_intervene(fight: String, against: UserId) -> arena::FightView;
    "arena/status" => arena_status(fight: String, open: bool) -> arena::FightView;
    "arena/answer" => arena_answer(fight: String, round: u32, options: Option<Vec<usize>>, text: Option<String>) -> Done;
    "arena/aim" => arena_aim(fight: String, target: Option<UserId>) -> arena::FightView;
    "arena/use" => arena_use(fight: String, item: ItemId) -> arena::FightView;
    "arena/surrender" => arena_surrender(fight: String) -> arena::FightView;
    "arena/fight" => arena_fight(fight: String) -> arena::FightView;
    "arena/log" => arena_log(fight: String, round: Option<u32>) -> arena::Log;

    "event/create" => event_create(name: String) -> events::EventView;
    "event/remove" => event_remove(event: String) -> Done;
    "event/describe" => event_describe(event: String, text: String) -> events::EventView;
    "event/chat-off" => event_chat_off(event: String) -> events::EventView;
    "event/tournament" => event_tournament(event: String, name: String, mode: Mode) -> events::EventView;
    "event/cancel" => event_cancel(event: String) -> events::EventView;
    "event/team-add" => event_team_add(event: String, tag: String, color: i64, name: String) -> events::EventView;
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
    "event/team-chest-add" => event_chest_add(event: String, tag: Option<String>, chest: String) -> events::EventView;
    "event/start" => event_start(event: String, minutes: Option<i64>) -> events::EventView;
    "event/win" => event_win(event: String, winner: Named) -> events::EventView;
    "event/disqualify" => event_disqualify(event: String, user: Named) -> events::EventView;
    "event/watch" => event_watch(event: String) -> events::EventView;
    "event/sector-create" => event_sector_create(name: String) -> events::EstateView;
    "event/sector-remove" => event_sector_remove(sector: String) -> events::EstateView;
    "event/sector-grant" => event_sector_grant(sector: String, user: Named, on: Option<bool>) -> events::EstateView;
    "event/team-chest-remove" => event_chest_remove(chest: String) -> events::EstateView;
    "event/team-chest-put" => event_chest_put(chest: String, item: ItemRef, row: Option<i64>) -> events::EstateView;
    "event/team-chest-take" => event_chest_take(chest: String, item: ItemRef) -> events::EstateView;
    "event/org-sector" => event_org_sector(org: String, sector: String, on: Option<bool>) -> events::EstateView;
    "event/org-chest" => event_org_chest(org: String, chest: String, on: Option<bool>) -> events::EstateView;
    "event/org-post" => event_org_post(org: String, text: String) -> events::EstateView;
    "event/org-remove" => event_org_remove(org: String) -> events::EstateView;

    "event/list" => event_list(mine: Option<bool>, offset: Option<usize>, limit: Option<usize>) -> events::EventList;
    "event/get" => event_get(event: String) -> events::EventView;
    "event/requests" => event_requests(event: String) -> events::Roster;
    "event/team-list" => event_team_list(event: String, tag: Option<String>) -> events::Roster;
    "event/scoreboard" => event_scoreboard(event: String, tag: Option<String>, limit: Option<usize>) -> Standings;
    "event/info" => event_info(event: String, tournament: Option<i64>, offset: Option<usize>, limit: Option<usize>) -> events::History;
    "event/stat" => event_stat(user: Option<Named>, offset: Option<usize>, limit: Option<usize>) -> events::Career;
    "event/estate" => event_estate() -> events::EstateView;
    "event/team-chest-info" => event_chest_info(chest: String) -> events::ChestView;

    "game/create" => create_game(quiz_id: String, rules: Option<RulesChoice>) -> wire::CreatedGame;
    "game/again" => play_again(game: String, quiz_id: Option<String>) -> wire::CreatedGame;
    "game/demo" => start_demo(as_host: Option<bool>) -> wire::CreatedGame;
    "game/check-code" => check_code(code: String) -> Done;
    "game/join" => join(code: String) -> wire::State;
    "game/mine" => my_games() -> wire::MyGames;
    "game/invite" => invite(game: String) -> wire::Invitation;

    "game/element" => choose_element(game: String, element: wire::ElementChoice) -> wire::State;
    "game/prizes" => set_prizes(game: String, places: Vec<i64>) -> wire::State;
    "game/start" => start(game: String) -> wire::State;
    "game/confirm" => confirm(game: String) -> wire::State;
    "game/observe" => observe(game: String) -> wire::State;
    "game/abort" => abort(game: String, phase: Option<wire::Phase>, index: Option<usize>) -> wire::State;
    "game/leave" => leave(game: String) -> Done;
    "game/kick" => kick(game: String, user: UserId) -> wire::State;
    "game/readmit" => readmit(game: String, user: UserId, seat: Option<bool>) -> wire::State;
    "game/answer" => answer(game: String, index: usize, options: Option<Vec<usize>>, text: Option<String>) -> wire::AnswerReply;
    "game/skill" => play_skill(game: String, index: usize, skill: Skill) -> wire::SkillReply;
    "game/close" => close(game: String, index: usize) -> wire::State;
    "game/next" => next(game: String, index: usize) -> wire::State;
    "game/set" => set(game: String, setting: wire::Setting, on: bool) -> wire::State;
    "game/rules" => set_rules(game: String, rules: RulesChoice) -> wire::State;
    "game/event" => set_event(game: String, event: Option<String>) -> wire::State;
    "game/begin" => begin(game: String) -> wire::State;
    "game/pause" => pause(game: String, phase: Option<wire::Phase>, index: Option<usize>) -> wire::State;
    "game/resume" => resume(game: String, phase: Option<wire::Phase>, index: Option<usize>) -> wire::State;
    "game/extend" => extend_time(game: String, index: usize, time_s: i64) -> wire::State;
    "game/accept" => accept(game: String, index: usize, text: String, accepted: Option<bool>) -> wire::State;
    "game/rename" => rename_member(game: String, user: UserId, name: String) -> wire::State;
    "game/admit" => admit(game: String, user: UserId) -> wire::State;

    "game/state" => state(game: String) -> wire::State;
    "game/my-rank" => my_rank(game: String) -> wire::MyRank;
    "game/my-score" => my_score(game: String) -> wire::MyScore;
    "game/teams" => teams(game: String) -> TeamTable;
    "game/roster" => roster(game: String, group: Option<wire::RosterGroup>, offset: Option<usize>, limit: Option<usize>) -> Page<wire::RosterEntry>;
    "game/table" => table(game: String, offset: Option<usize>, limit: Option<usize>) -> Page<wire::TableRow>;
    "game/live" => live(game: String, offset: Option<usize>, limit: Option<usize>) -> wire::Live;
    "game/activations" => activations(game: String, offset: Option<usize>, limit: Option<usize>) -> Page<wire::Activation>;
    "game/results" => results(game: String, offset: Option<usize>, limit: Option<usize>) -> wire::Results;
    "game/report" => report(game: String) -> wire::Report;
    "game/player-score" => player_score(game: String, user: UserId) -> wire::MyScore;
    "game/export" => export_report(game: String, format: wire::ReportFormat) -> wire::Download;
    "game/record" => export_record(game: String) -> wire::Download;
}
