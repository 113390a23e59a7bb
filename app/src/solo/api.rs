//! The calls of playing later.

use stihia_shared::Done;
use stihia_shared::club::dates::When;
use stihia_shared::paging::Page;
use stihia_shared::quiz::content::Point;
use stihia_shared::solo::wire as solo;

use crate::api::endpoints;

endpoints! {
    "solo/create" [KEYED, HEAVY] => create_solo(quiz_id: Option<String>, game: Option<String>, closes_at: When, club: Option<String>, practice: Option<bool>) -> solo::Created;
    "solo/list" => list_solos(club: Option<String>) -> solo::List;
    "solo/for-code" => race_for_code(code: String) -> solo::Race;
    "solo/get" => get_solo(key: String) -> solo::About;
    "solo/next" => solo_next(key: String) -> solo::Next;
    "solo/answer" => solo_answer(key: String, index: usize, options: Option<Vec<usize>>, text: Option<String>, point: Option<Point>) -> solo::AnswerReply;
    "solo/table" => solo_table(key: String, offset: Option<usize>, limit: Option<usize>) -> Page<solo::Row>;
    "solo/close" => close_solo(key: String) -> Done;
}
