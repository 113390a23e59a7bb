//! Every socket of this node, by the token that it came with, so that it can be counted and closed.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use stihia_shared::account::UserId;

use super::Socket;
use crate::Backend;
use crate::ids::TokenHash;

const CLOSING_PAUSE: Duration = Duration::from_millis(10);
/// A client that reads nothing must not hold up a stop.
const CLOSING_PAUSES: usize = 100;

#[derive(Clone, Default)]
pub struct Sockets {
    open: Arc<Mutex<Open>>,
}

#[derive(Default)]
struct Open {
    by_number: HashMap<u64, Socket>,
    by_token: HashMap<TokenHash, Vec<u64>>,
    is_stopping: bool,
}

/// A socket's entry, until it is dropped.
pub(super) struct Entry {
    open: Arc<Mutex<Open>>,
    number: u64,
    token: Option<TokenHash>,
}

fn lock(open: &Mutex<Open>) -> MutexGuard<'_, Open> {
    open.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Entry {
    /// Returns how many sockets have this token, with this one.
    pub fn claim(&mut self, token: TokenHash) -> usize {
        self.token = Some(token);
        let mut open = lock(&self.open);
        let numbers = open.by_token.entry(token).or_default();
        numbers.push(self.number);
        numbers.len()
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        let mut open = lock(&self.open);
        open.by_number.remove(&self.number);
        if let Some(token) = self.token
            && let Some(numbers) = open.by_token.get_mut(&token)
        {
            numbers.retain(|&number| number != self.number);
            if numbers.is_empty() {
                open.by_token.remove(&token);
            }
        }
    }
}

impl Sockets {
    pub(super) fn enter(&self, socket: &Socket) -> Entry {
        let mut open = lock(&self.open);
        if open.is_stopping {
            socket.close();
        }
        let number = socket.number();
        open.by_number.insert(number, socket.clone());
        Entry { open: self.open.clone(), number, token: None }
    }

    /// Returns once their games have seen them go.
    pub async fn close_all(&self) {
        {
            let mut open = lock(&self.open);
            open.is_stopping = true;
            open.by_number.values().for_each(Socket::close);
        }
        for _ in 0..CLOSING_PAUSES {
            if lock(&self.open).by_number.is_empty() {
                return;
            }
            tokio::time::sleep(CLOSING_PAUSE).await;
        }
    }
}

impl Backend {
    /// Closes the sockets whose tokens the user has revoked.
    pub(crate) async fn shut_out(&self, user: UserId) {
        for token in self.tokens.forget(|owner| owner == user) {
            if matches!(self.tokens.owner_of(token, self.config.clock.now()).await, Ok(None)) {
                let open = lock(&self.sockets.open);
                let numbers = open.by_token.get(&token).into_iter().flatten();
                numbers.filter_map(|number| open.by_number.get(number)).for_each(Socket::shut_out);
            }
        }
    }
}
