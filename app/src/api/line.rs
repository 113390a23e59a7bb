//! The calls that go over the page's live socket, and their replies.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::pin::pin;
use std::task::{Poll, Waker};

use futures::channel::mpsc::UnboundedSender;
use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use stihia_shared::calls::{CALL_EVENT, FOLLOW_EVENT, UNFOLLOW_EVENT, VIEW_EVENT};

use super::Failure;
use crate::browser::socket::{EVENT, Heard};
use crate::browser::{Notifier, read_json};

/// A socket can die without a sign. Speed earns points, so after this the call goes over HTTP too.
const REPLY_WITHIN_MS: u32 = 1_500;
/// The server closes a socket that sends more than 4 KiB.
const MAX_REQUEST_BYTES: usize = 4_000;

/// The JSON of what was asked for.
pub type Reply = Result<String, Failure>;

thread_local! {
    static OUTBOX: RefCell<Option<UnboundedSender<String>>> = const { RefCell::new(None) };
    /// Those who had to do without the socket, and are to try it again.
    static WAITING: RefCell<Vec<Notifier>> = const { RefCell::new(Vec::new()) };
    static ASKED: RefCell<Vec<Asked>> = const { RefCell::new(Vec::new()) };
    static LAST_NUMBER: Cell<u32> = const { Cell::new(0) };
    /// A reply is overdue, and nothing else has been heard since.
    static IS_DOUBTED: Cell<bool> = const { Cell::new(false) };
}

struct Asked {
    number: u32,
    reply: Option<Reply>,
    waiter: Option<Waker>,
    /// Only a view has one.
    on_change: Option<Notifier>,
}

impl Asked {
    fn wake(&mut self) {
        match self.waiter.take() {
            Some(waiter) => waiter.wake(),
            None => self.on_change.into_iter().for_each(Notifier::notify),
        }
    }
}

/// A page's hold on the line, which closes when the page goes.
#[derive(Default)]
pub struct Line(RefCell<Option<UnboundedSender<String>>>);

impl Drop for Line {
    fn drop(&mut self) {
        // The next page may have opened its own by now.
        let own = self.0.take();
        if OUTBOX
            .with_borrow(|it| it.as_ref().zip(own).is_some_and(|(it, own)| it.same_receiver(&own)))
        {
            close();
        }
    }
}

impl Line {
    /// Takes what is meant for it, and leaves the game's own events and the signs of trouble.
    pub fn hear<'a>(&self, heard: Heard<'a>) -> Option<Heard<'a>> {
        match &heard {
            Heard::Connected(outbox) => {
                close();
                OUTBOX.set(Some(outbox.clone()));
                self.0.replace(Some(outbox.clone()));
            }
            Heard::Lost => close(),
            Heard::Silent => doubt(),
            Heard::Event(..) | Heard::Acknowledged(..) => {}
        }
        if !matches!(heard, Heard::Lost | Heard::Silent) {
            IS_DOUBTED.set(false);
            WAITING.take().into_iter().for_each(Notifier::notify);
        }
        let taken = match heard {
            Heard::Connected(_) => Some(()),
            Heard::Acknowledged(number, json) => take_reply(number, json),
            Heard::Event(VIEW_EVENT, both) => {
                both.split_once(',').and_then(|(number, json)| take_reply(number, json))
            }
            _ => None,
        };
        taken.is_none().then_some(heard)
    }
}

pub fn is_healthy() -> bool {
    !IS_DOUBTED.get() && OUTBOX.with_borrow(Option::is_some)
}

pub(super) fn notify_when_healthy(notifier: Notifier) {
    WAITING.with_borrow_mut(|all| {
        all.retain(|it| it.is_alive() && *it != notifier);
        all.push(notifier);
    });
}

fn close() {
    OUTBOX.set(None);
    ASKED.take().iter_mut().for_each(Asked::wake);
}

/// Views are fetched over HTTP until the socket is heard again.
fn doubt() {
    IS_DOUBTED.set(true);
    ASKED.with_borrow(|all| all.iter().filter_map(|it| it.on_change).for_each(Notifier::notify));
}

fn take_reply(number: &str, json: &str) -> Option<()> {
    let (number, (key, value)) =
        (number.parse::<u32>().ok()?, json.strip_suffix('}')?.split_once(':')?);
    let reply = if key == "{\"ok\"" { Ok(value.into()) } else { Err(read_json(value)?) };
    ASKED.with_borrow_mut(|all| {
        if let Some(asked) = all.iter_mut().find(|it| it.number == number) {
            asked.reply = Some(reply);
            asked.wake();
        }
    });
    Some(())
}

fn send(packet: String) -> Option<()> {
    OUTBOX.with_borrow(|outbox| outbox.as_ref()?.unbounded_send(packet).ok())
}

/// A request is a call's name and its body, as JSON. `None` if the socket brought no reply.
pub(super) async fn call(request: &str) -> Option<Reply> {
    Subscription::open(request, None)?.reply().await
}

/// A call that is under way, or a view that is followed until this is dropped.
pub(super) struct Subscription {
    number: u32,
    is_view: bool,
}

impl Subscription {
    pub fn open(request: &str, on_change: Option<Notifier>) -> Option<Self> {
        if IS_DOUBTED.get() || request.len() > MAX_REQUEST_BYTES {
            return None;
        }
        let (number, is_view) = (LAST_NUMBER.get() + 1, on_change.is_some());
        LAST_NUMBER.set(number);
        send(match is_view {
            true => format!("{EVENT}[\"{FOLLOW_EVENT}\",{number},{request}]"),
            false => format!("{EVENT}{number}[\"{CALL_EVENT}\",{request}]"),
        })?;
        ASKED.with_borrow_mut(|all| {
            all.push(Asked { number, reply: None, waiter: None, on_change })
        });
        Some(Self { number, is_view })
    }

    /// Its socket has not closed.
    pub fn is_open(&self) -> bool {
        ASKED.with_borrow(|all| all.iter().any(|it| it.number == self.number))
    }

    /// The latest. `None` if the socket has closed, or is slow to bring the first.
    pub async fn reply(&self) -> Option<Reply> {
        let reply = poll_fn(|context| {
            ASKED.with_borrow_mut(|all| match all.iter_mut().find(|it| it.number == self.number) {
                Some(Asked { reply: None, waiter, .. }) => {
                    *waiter = Some(context.waker().clone());
                    Poll::Pending
                }
                asked => Poll::Ready(asked.and_then(|it| it.reply.clone())),
            })
        });
        match select(pin!(reply), TimeoutFuture::new(REPLY_WITHIN_MS)).await {
            Either::Left((reply, _)) => reply.filter(|_| !IS_DOUBTED.get()),
            Either::Right(_) => {
                doubt();
                None
            }
        }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        ASKED.with_borrow_mut(|all| all.retain(|it| it.number != self.number));
        if self.is_view {
            send(format!("{EVENT}[\"{UNFOLLOW_EVENT}\",{}]", self.number));
        }
    }
}
