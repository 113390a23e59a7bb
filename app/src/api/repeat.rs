//! Keys for the calls that spend or create, by which the server tells a repeat from a second wish.

use std::cell::RefCell;

use web_sys::js_sys::{Date, Math};

/// After this, the same press is taken for a new wish, even if the last one was never answered.
const REMEMBERED_MS: f64 = 300_000.0;

struct Undecided {
    call: String,
    key: String,
    sent_at: f64,
}

thread_local! {
    static UNDECIDED: RefCell<Vec<Undecided>> = const { RefCell::new(Vec::new()) };
}

/// The same key for the same call, until [`settle`] hears that the server has decided on it.
pub fn key_for(call: String) -> String {
    let now = Date::now();
    UNDECIDED.with_borrow_mut(|calls| {
        calls.retain(|it| now - it.sent_at < REMEMBERED_MS);
        if let Some(earlier) = calls.iter().find(|it| it.call == call) {
            return earlier.key.clone();
        }
        // It need only differ from this account's other keys.
        let key = format!("{}-{}", now as u64, (Math::random() * 1e15) as u64);
        calls.push(Undecided { call, key: key.clone(), sent_at: now });
        key
    })
}

pub fn settle(key: &str) {
    UNDECIDED.with_borrow_mut(|calls| calls.retain(|it| it.key != key));
}
