//! The views that one live socket follows, and which news makes each of them due again.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::Deserialize;
use stihia_shared::arena::FightId;
use stihia_shared::arena::wire::{News, OWN_NEWS_ONLY};
use tokio::sync::watch;

use crate::sockets::{Feed, Wish};

/// Short, since the audience already gathers the news that can wait.
const PAUSE: Duration = Duration::from_millis(100);
/// Some things change with time alone, and make no news.
const STALE_AFTER: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Fight(FightId),
    Character,
    Everything,
}

#[derive(Default)]
pub struct Interests(Mutex<Vec<(Subject, watch::Sender<()>)>>);

impl Interests {
    fn lock(&self) -> MutexGuard<'_, Vec<(Subject, watch::Sender<()>)>> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|(_, sender)| !sender.is_closed());
        all
    }

    pub fn feed(&self, wish: &Wish) -> Feed {
        #[derive(Deserialize)]
        struct OfFight {
            fight: FightId,
        }
        let subject = match serde_json::from_slice(&wish.body) {
            Ok(OfFight { fight }) => Subject::Fight(fight),
            Err(_) if wish.only.as_deref() == Some(OWN_NEWS_ONLY) => Subject::Character,
            Err(_) => Subject::Everything,
        };
        let (sender, changes) = watch::channel(());
        self.lock().push((subject, sender));
        Feed { changes, pause: PAUSE, stale_after: STALE_AFTER }
    }

    pub fn has_fight(&self, fight: FightId) -> bool {
        self.lock().iter().any(|(subject, _)| *subject == Subject::Fight(fight))
    }

    /// Says whether any view is due.
    pub fn wake(&self, news: News) -> bool {
        self.wake_where(|subject| match news {
            News::Fight { fight } => subject == Subject::Fight(fight),
            News::Character => !matches!(subject, Subject::Fight(_)),
            News::Island => subject == Subject::Everything,
        })
    }

    pub fn wake_fights(&self) {
        self.wake_where(|subject| matches!(subject, Subject::Fight(_)));
    }

    fn wake_where(&self, is_due: impl Fn(Subject) -> bool) -> bool {
        let all = self.lock();
        let due = all.iter().filter(|(subject, _)| is_due(*subject));
        due.map(|(_, sender)| sender.send_replace(())).fold(false, |_, ()| true)
    }
}
