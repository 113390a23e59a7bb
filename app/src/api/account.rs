//! The calls on accounts and staff.

use stihia_shared::Done;
use stihia_shared::account::{self, SignedIn, User, UserId};
use stihia_shared::quiz::wire;
use stihia_shared::summons::Summonses;

use super::endpoints;

endpoints! {
    "auth/guest" [SMALL_BODY] => sign_in_guest(name: String) -> SignedIn;
    "auth/telegram" [SMALL_BODY] => sign_in_telegram(init_data: String) -> SignedIn;
    "auth/link" [SMALL_BODY] => sign_in_by_link(key: String) -> SignedIn;

    "account/me" => profile() -> account::Profile;
    "account/rename" => rename(name: String) -> User;
    "account/link" => link_account() -> account::Link;
    "account/games" => career(offset: Option<usize>, limit: Option<usize>) -> wire::Career;
    "account/characters" => characters() -> wire::Characters;
    "account/summons" => my_summonses() -> Summonses;
    "account/sign-out" => sign_out(others: Option<bool>) -> Done;
    "account/delete" [HEAVY] => delete_account() -> Done;

    "staff/managers" => managers() -> account::Managers;
    "staff/appoint" => appoint(user: UserId) -> account::Managers;
    "staff/dismiss" => dismiss(user: UserId) -> account::Managers;
}
