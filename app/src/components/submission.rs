//! What any form needs: to know that it works yet, and to send one request at a time.

use futures::future::LocalBoxFuture;
use leptos::prelude::*;

use crate::api::Failure;
use crate::browser::Tasks;

/// False in the server's markup, where a button would do nothing yet.
pub fn use_hydrated() -> ReadSignal<bool> {
    let (hydrated, set_hydrated) = signal(false);
    Effect::new(move || set_hydrated.set(true));
    hydrated
}

/// One request at a time, and what went wrong with the last.
#[derive(Clone, Copy)]
pub struct Submission {
    tasks: Tasks,
    pub busy: RwSignal<bool>,
    pub error: RwSignal<Option<String>>,
}

impl Submission {
    pub fn here() -> Self {
        Self { tasks: Tasks::here(), busy: RwSignal::new(false), error: RwSignal::new(None) }
    }

    pub fn run(self, request: impl Future<Output = Result<(), Failure>> + 'static) {
        self.run_boxed(Box::pin(request));
    }

    /// Runs a request that ends in the path of the next page.
    pub fn go(
        self,
        replace: bool,
        request: impl Future<Output = Result<String, Failure>> + 'static,
    ) {
        self.run(async move { request.await.map(|path| self.tasks.navigate(&path, replace)) });
    }

    /// Not generic, so that it is compiled once.
    fn run_boxed(self, request: LocalBoxFuture<'static, Result<(), Failure>>) {
        if self.busy.get_untracked() {
            return;
        }
        self.busy.set(true);
        self.error.set(None);
        self.tasks.spawn(async move {
            self.error.set(request.await.err().map(|failure| failure.0.message));
            self.busy.set(false);
        });
    }
}
