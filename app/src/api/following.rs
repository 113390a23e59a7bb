//! Views that the server keeps current. A follower's code calls the API as any other does. The
//! first call follows the view over the socket, and the same call again gives its latest reply.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;

use super::line::{self, Reply, Subscription};
use crate::browser::Notifier;

thread_local! {
    /// The follower whose code is running at this moment.
    static CURRENT: RefCell<Option<Rc<Follower>>> = const { RefCell::new(None) };
}

pub struct Follower {
    on_change: Notifier,
    only: Cell<Option<&'static str>>,
    /// The requests that it follows.
    views: RefCell<Vec<(String, Subscription)>>,
    /// The same, until this run of its code asks them again.
    earlier: RefCell<Vec<(String, Subscription)>>,
}

impl Follower {
    /// `on_change` is the sign to run its code again.
    pub fn new(on_change: Notifier) -> Rc<Self> {
        Rc::new(Self {
            on_change,
            only: Cell::default(),
            views: RefCell::default(),
            earlier: RefCell::default(),
        })
    }

    /// A view that `code` no longer asks for is no longer followed.
    pub async fn run<T>(self: &Rc<Self>, code: Pin<Box<dyn Future<Output = T> + '_>>) -> T {
        self.earlier.swap(&self.views);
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

/// Call it in a follower's code, before the view. The server then sends that again for less.
pub fn only(news: &'static str) {
    CURRENT.with_borrow(|follower| follower.iter().for_each(|it| it.only.set(Some(news))));
}

/// Call it in a follower's code, in place of a view that can wait for the socket.
pub fn run_when_healthy() {
    CURRENT.with_borrow(|it| it.iter().for_each(|it| line::notify_when_healthy(it.on_change)));
}

/// `None` if the view is to be fetched over HTTP.
pub(super) async fn view(mut request: String) -> Option<Reply> {
    let follower = CURRENT.with_borrow(Clone::clone)?;
    if let Some(news) = follower.only.take() {
        request += &format!(",\"{news}\"");
    }
    let is_kept = |(earlier, subscription): &mut (String, Subscription)| {
        *earlier == request && subscription.is_open()
    };
    let kept = follower.earlier.borrow_mut().extract_if(.., is_kept).next();
    let subscription = kept
        .map(|(_, subscription)| subscription)
        .or_else(|| Subscription::open(&request, Some(follower.on_change)));
    if let Some(subscription) = subscription
        && let Some(reply) = subscription.reply().await
    {
        follower.views.borrow_mut().push((request, subscription));
        return Some(reply);
    }
    line::notify_when_healthy(follower.on_change);
    None
}
