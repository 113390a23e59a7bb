//! What Telegram is told of a tournament.

use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::arena::events::Standings;
use stihia_shared::arena::events::text::telegram as t;
use stihia_shared::chat::Venue;
use stihia_shared::text::Lang;

use crate::storage::Statement;
use crate::telegram::{Post, Press, Priority, Target, Wording};

fn post(board: &Standings, html: impl Fn(Lang) -> String) -> Post {
    let open = || Press::OpenApp { start: t::start(Some(board.event)) };
    Post::new(|lang| Wording::from(html(lang)).button(t::open(lang), open()))
}

/// The start posts a scoreboard, which each kill edits, so that a long tournament does not flood
/// the chat. The result is a message of its own, and the scoreboard then says only that it ended.
pub fn scoreboard(chat: Venue, board: &Standings, now: Millis) -> Vec<Statement> {
    let key = format!("tournament:{}:{}", board.event, board.tournament);
    let whole = post(board, |lang| t::scoreboard(lang, board, now));
    if !board.over {
        return whole.to(chat, Priority::News).keyed(key).write(now);
    }
    let closed = Post { target: Target::Earlier, ..Post::new(|lang| t::closed(lang, board)) };
    [
        closed.to(chat, Priority::News).keyed(key).write(now),
        whole.to(chat, Priority::News).write(now),
    ]
    .concat()
}

pub fn penalties(creator: UserId, board: &Standings, now: Millis) -> Vec<Statement> {
    vec![post(board, |lang| t::penalty_report(lang, board)).write_to_account(creator, now)]
}
