//! The calls on a club's daily question.

use stihia_shared::Done;
use stihia_shared::daily::wire as daily;

use crate::api::endpoints;

endpoints! {
    "daily/get" => get_daily(club: String) -> daily::DailyView;
    "daily/set" => set_daily(club: String, hour: Option<String>) -> Done;
    "daily/pool" [HEAVY] => get_pool(club: String) -> daily::Pool;
    "daily/quiz" [HEAVY] => pool_quiz(club: String, quiz_id: String, on: bool) -> daily::Pool;
}
