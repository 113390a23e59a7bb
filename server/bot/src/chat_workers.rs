//! One task for each chat that has work waiting in the database, so that a slow chat delays no other.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use stihia_backend::storage::{Signal, Signals};
use stihia_shared::chat::ChatId;
use tokio::sync::{RwLock, mpsc};
use tokio::task::JoinSet;
use tokio::time::{MissedTickBehavior, sleep, timeout};

use crate::BotError;
use crate::api::backoff;

const LINGER: Duration = Duration::from_secs(60);
/// A signal that reaches a worker just as it ends is lost, and this look makes up for it.
const LOOK_EVERY: Duration = Duration::from_secs(5);

pub enum Next {
    Now,
    /// Or sooner, if more work comes.
    Within(Duration),
    Idle,
}

pub trait ChatWork: Send + Sync + 'static {
    type Memory: Default + Send;

    fn chat_of(signal: Signal) -> Option<ChatId>;

    fn waiting_chats(&self) -> impl Future<Output = Result<Vec<i64>, BotError>> + Send;

    /// Does the chat's next piece of work.
    fn step(
        &self,
        chat: ChatId,
        memory: &mut Self::Memory,
    ) -> impl Future<Output = Result<Next, BotError>> + Send;
}

/// Each step holds `steps` for reading, so whoever takes it for writing finds none half done.
pub async fn run<W: ChatWork>(work: W, mut signals: Signals, steps: &Arc<RwLock<()>>) {
    let (work, mut workers) = (Arc::new(work), JoinSet::new());
    let mut notifiers: HashMap<ChatId, mpsc::Sender<()>> = HashMap::new();
    let mut looks = tokio::time::interval(LOOK_EVERY);
    looks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        let chats = tokio::select! {
            signal = signals.next() => match signal {
                Some(Signal::Missed | Signal::OutboxOfAccount) => look(&*work).await,
                Some(signal) => Vec::from_iter(W::chat_of(signal)),
                None => return,
            },
            _ = looks.tick() => {
                while workers.try_join_next().is_some() {}
                notifiers.retain(|_, notifier| !notifier.is_closed());
                look(&*work).await
            }
        };
        for chat in chats {
            let woken = notifiers.get(&chat).map(|notifier| notifier.try_send(()));
            if matches!(woken, None | Some(Err(mpsc::error::TrySendError::Closed(())))) {
                let (notifier, wakes) = mpsc::channel(1);
                notifiers.insert(chat, notifier);
                workers.spawn(worker(work.clone(), chat, wakes, steps.clone()));
            }
        }
    }
}

async fn look(work: &impl ChatWork) -> Vec<ChatId> {
    let chats = work.waiting_chats().await;
    let chats =
        chats.inspect_err(|error| tracing::error!(%error, "could not look for the bot's work"));
    chats.into_iter().flatten().map(ChatId).collect()
}

async fn worker<W: ChatWork>(
    work: Arc<W>,
    chat: ChatId,
    mut wakes: mpsc::Receiver<()>,
    steps: Arc<RwLock<()>>,
) {
    let (mut memory, mut failures) = (W::Memory::default(), 0);
    loop {
        let stepping = steps.read().await;
        let next = work.step(chat, &mut memory).await;
        drop(stepping);
        failures = if next.is_ok() { 0 } else { failures + 1 };
        match next {
            Ok(Next::Now) => {}
            Ok(Next::Within(wait)) => drop(timeout(wait, wakes.recv()).await),
            Ok(Next::Idle) => {
                if timeout(LINGER, wakes.recv()).await != Ok(Some(())) {
                    return;
                }
            }
            Err(error) => {
                tracing::error!(chat = chat.0, %error, "the bot's work in a chat is held up");
                sleep(backoff(failures)).await;
            }
        }
    }
}
