//! Background work that ends with the component that began it.

use futures::future::{LocalBoxFuture, abortable};
use leptos::prelude::*;
use leptos::reactive::owner::WeakOwner;
use leptos::task::spawn_local;

/// Holds its owner weakly: a task that kept its owner alive would never be cancelled.
#[derive(Clone, Copy)]
pub struct Tasks(StoredValue<Option<WeakOwner>>);

impl Tasks {
    pub fn here() -> Self {
        Self(StoredValue::new(Owner::current().map(|owner| owner.downgrade())))
    }

    pub fn spawn(self, task: impl Future<Output = ()> + 'static) {
        self.spawn_boxed(Box::pin(task));
    }

    /// Goes to another page, unless this one has gone. With `replace`, the back button skips this one.
    pub fn navigate(self, path: &str, replace: bool) {
        if self.owner().is_some() {
            super::address::navigate(path, replace);
        }
    }

    fn owner(self) -> Option<Owner> {
        self.0.try_with_value(|owner| owner.as_ref()?.upgrade()).flatten()
    }

    /// Not generic, so that it is compiled once.
    fn spawn_boxed(self, task: LocalBoxFuture<'static, ()>) {
        let Some(owner) = self.owner() else { return };
        let (task, handle) = abortable(task);
        owner.with(|| on_cleanup(move || handle.abort()));
        spawn_local(async {
            let _cancelled = task.await;
        });
    }
}
