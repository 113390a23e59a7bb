//! Views that the server keeps current. A follower's code calls the API as any other does. The
//! first call follows the view over the socket, and the same call again gives its latest reply.

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::{Rc, Weak};

use super::line::{Reply, Ticket};
use crate::browser::Notifier;

thread_local! {
    /// The follower whose code is running at this moment.
    static CURRENT: RefCell<Option<Rc<Follower>>> = const { RefCell::new(None) };
    /// Those who last had to use HTTP.
    static STRANDED: RefCell<Vec<Weak<Follower>>> = const { RefCell::new(Vec::new()) };
}

pub struct Follower {
    on_change: Notifier,
    /// The question that it follows.
    view: RefCell<Option<(String, Ticket)>>,
    /// The same, until this run of its code asks that question again.
    earlier: RefCell<Option<(String, Ticket)>>,
}

impl Follower {
    /// `on_change` is the sign to run its code again.
    pub fn new(on_change: Notifier) -> Rc<Self> {
        Rc::new(Self { on_change, view: RefCell::default(), earlier: RefCell::default() })
    }

    /// A view that `code` no longer asks for is no longer followed.
    pub async fn run<T>(self: &Rc<Self>, code: Pin<Box<dyn Future<Output = T> + '_>>) -> T {
        self.earlier.swap(&self.view);
        let result = on_behalf_of(Some(self), code).await;
        self.earlier.take();
        result
    }
}

/// Fetches a view without following it.
pub async fn once<T>(code: Pin<Box<dyn Future<Output = T>>>) -> T {
    on_behalf_of(None, code).await
}

async fn on_behalf_of<T>(
    follower: Option<&Rc<Follower>>,
    mut code: Pin<Box<dyn Future<Output = T> + '_>>,
) -> T {
    poll_fn(|context| {
        let outer = CURRENT.replace(follower.cloned());
        let polled = code.as_mut().poll(context);
        CURRENT.set(outer);
        polled
    })
    .await
}

/// Call it when a socket has opened.
pub fn move_to_socket() {
    STRANDED.take().iter().filter_map(Weak::upgrade).for_each(|it| it.on_change.notify());
}

/// `None` if the view is to be fetched over HTTP.
pub(super) async fn view(question: String) -> Option<Reply> {
    let follower = CURRENT.with_borrow(Clone::clone)?;
    let kept = follower
        .earlier
        .take()
        .filter(|(earlier, ticket)| *earlier == question && ticket.is_open());
    let ticket = kept
        .map(|(_, ticket)| ticket)
        .or_else(|| Ticket::take(&question, Some(follower.on_change)));
    if let Some(ticket) = ticket
        && let Some(reply) = ticket.reply().await
    {
        follower.view.replace(Some((question, ticket)));
        return Some(reply);
    }
    let own = Rc::downgrade(&follower);
    STRANDED.with_borrow_mut(|all| {
        all.retain(|it| it.strong_count() > 0 && !it.ptr_eq(&own));
        all.push(own);
    });
    None
}
