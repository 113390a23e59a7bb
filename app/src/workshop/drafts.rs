//! Edits that the server does not have yet. Each editor keeps its own on the device, and any later
//! page of the workshop sends those that were left behind.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use stihia_shared::quiz::wire::StoredQuiz;
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::Math;

use crate::api;
use crate::browser::storage::Store;
use crate::browser::{read_json, telegram};

/// Then come the quiz's id and the editor's own mark.
const PREFIX: &str = "stihia.unsent.";
/// All of them together, where the browser's own storage may be missing or wiped.
const TELEGRAM_KEY: &str = "drafts";

type Drafts = BTreeMap<String, StoredQuiz>;

thread_local! {
    /// The keys of this page's editors, which send for themselves.
    static OWN: RefCell<BTreeSet<String>> = const { RefCell::new(BTreeSet::new()) };
    static HAS_ASKED_TELEGRAM: Cell<bool> = const { Cell::new(false) };
}

/// A key for a new editor, or the one that it takes over.
pub fn claim(quiz: &str, left: Option<String>) -> String {
    let key = left.unwrap_or_else(|| format!("{PREFIX}{quiz}.{}", (Math::random() * 1e15) as u64));
    OWN.with_borrow_mut(|own| own.insert(key.clone()));
    key
}

/// With no draft, it removes the one under the key.
pub fn put(key: &str, draft: Option<&StoredQuiz>) {
    if let Some(storage) = Store::Device.open() {
        let json = draft.and_then(|draft| serde_json::to_string(draft).ok());
        let _refused =
            json.map_or_else(|| storage.remove_item(key), |it| storage.set_item(key, &it));
    }
    if telegram::is_active() {
        let mut drafts = of_this_launch();
        match draft {
            Some(draft) => drafts.insert(key.into(), draft.clone()),
            None => drafts.remove(key),
        };
        Store::Tab.write(TELEGRAM_KEY, &drafts);
        let json = serde_json::to_string(&drafts).ok().filter(|_| !drafts.is_empty());
        telegram::keep_on_device(TELEGRAM_KEY, json.as_deref());
    }
}

fn of_this_launch() -> Drafts {
    Store::Tab.read(TELEGRAM_KEY).unwrap_or_default()
}

fn all() -> Drafts {
    let in_browser = Store::Device.open().into_iter().flat_map(|storage| {
        (0..storage.length().unwrap_or(0)).filter_map(move |place| {
            let key = storage.key(place).ok()?.filter(|key| key.starts_with(PREFIX))?;
            let draft = read_json(&storage.get_item(&key).ok()??)?;
            Some((key, draft))
        })
    });
    in_browser.chain(of_this_launch()).collect()
}

pub fn has_unsent_changes(quiz: &str) -> bool {
    all().values().any(|draft| draft.id == quiz)
}

/// Those that no editor of this page holds.
pub fn left_behind(quiz: Option<&str>) -> Drafts {
    let mut drafts = all();
    OWN.with_borrow(|own| {
        drafts.retain(|key, it| !own.contains(key) && quiz.is_none_or(|id| it.id == id))
    });
    drafts
}

/// One that the server refuses stays, for the editor to show.
pub async fn send_left_behind(quiz: Option<&str>) {
    if !HAS_ASKED_TELEGRAM.replace(true) && telegram::is_active() {
        let kept = JsFuture::from(telegram::read_from_device(TELEGRAM_KEY)).await.ok();
        let kept = kept.and_then(|it| read_json::<Drafts>(&it.as_string()?));
        let drafts = kept.into_iter().flatten().chain(of_this_launch());
        Store::Tab.write(TELEGRAM_KEY, &Drafts::from_iter(drafts));
    }
    for (key, draft) in left_behind(quiz) {
        let StoredQuiz { id, quiz, revision } = draft.clone();
        // Its editor may be open in another tab, and have written more meanwhile.
        if api::save_quiz(quiz, Some(id), Some(revision), Some(true)).await.is_ok()
            && all().get(&key) == Some(&draft)
        {
            put(&key, None);
        }
    }
}

/// Before the account goes. Another tab's account may have drafts here too.
pub fn forget(is_own: impl Fn(&str) -> bool) {
    all().iter().filter(|(_, draft)| is_own(&draft.id)).for_each(|(key, _)| put(key, None));
}
