//! The calls on a club, its seasons and its nights.

use stihia_shared::Done;
use stihia_shared::account::UserId;
use stihia_shared::club::dates::When;
use stihia_shared::club::wire as club;
use stihia_shared::paging::Page;
use stihia_shared::quiz::wire::{CreatedGame, Download};

use crate::api::endpoints;

endpoints! {
    "club/create" [KEYED] => create_club(name: String, time_zone: Option<String>) -> club::Invitation;
    "club/peek" => peek_club(key: String) -> club::Doorway;
    "club/join" => join_club(key: String) -> club::Joined;
    "club/leave" => leave_club(club: String) -> Done;
    "club/mine" => my_clubs(limit: Option<usize>) -> club::Clubs;
    "club/get" => get_club(club: String) -> club::Club;
    "club/edit" => edit_club(club: String, name: Option<String>, time_zone: Option<String>, logo: Option<String>, offers_later: Option<bool>) -> Done;
    "club/invite" => invite_to_club(club: String, renew: Option<bool>) -> club::Invitation;
    "club/members" => club_members(club: String, search: Option<String>, offset: Option<usize>, limit: Option<usize>) -> Page<club::Member>;
    "club/role" => set_club_role(club: String, user: UserId, role: club::Role) -> Done;

    "club/table" => club_table(club: String, season: Option<usize>, offset: Option<usize>, limit: Option<usize>) -> club::Table;
    "club/form" => club_form(club: String, user: UserId, season: Option<usize>) -> club::Form;
    "club/nights" => past_nights(club: String, offset: Option<usize>, limit: Option<usize>) -> Page<club::PastNight>;
    "club/count" => count_night(club: String, game: String, on: bool) -> Done;
    "club/season" [KEYED] => close_season(club: String, name: String, best: Option<i64>) -> club::Season;
    "club/season-edit" => edit_season(club: String, name: String, best: Option<i64>) -> Done;
    "club/seasons" => past_seasons(club: String) -> club::PastSeasons;
    "club/export" => export_season(club: String, season: Option<usize>) -> Download;

    "game/going" => set_going(game: String, on: bool) -> Done;
    "game/move" => move_night(game: String, starts_at: When) -> Done;
    "game/cancel" => cancel_night(game: String) -> Done;
    "game/weekly" => set_weekly(game: String, on: bool) -> Done;
    "game/swap" [KEYED, HEAVY] => swap_quiz(game: String, quiz_id: String) -> CreatedGame;
    "game/stand-in" => stand_in(game: String) -> Done;
    "game/announce" => open_doors(game: String) -> Done;
}
