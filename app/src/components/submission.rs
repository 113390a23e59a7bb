//! The one way to make a move: it looks pending, goes one at a time, and shows its error at its field.

use futures::future::LocalBoxFuture;
use leptos::prelude::*;

use crate::api::Failure;
use crate::browser::release::Hold;
use crate::browser::{Erase, PendingLook, Tasks};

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
    /// A failure that belongs to none of the form's fields.
    pub error: RwSignal<Option<String>>,
    /// The API's names for the fields that have a place for their errors.
    fields: StoredValue<Vec<&'static str>>,
    field_error: RwSignal<Option<(&'static str, String)>>,
}

impl Submission {
    pub fn here() -> Self {
        Self {
            tasks: Tasks::here(),
            busy: RwSignal::new(false),
            error: RwSignal::new(None),
            fields: StoredValue::new(Vec::new()),
            field_error: RwSignal::new(None),
        }
    }

    /// The place, under its input, for the errors of `field` and of what it holds. An input that
    /// the API knows by several names has them all, with spaces between.
    pub fn field_error(self, field: &'static str) -> AnyView {
        self.fields.update_value(|fields| fields.push(field));
        on_cleanup(move || {
            self.fields.try_update_value(|fields| {
                fields.iter().position(|it| *it == field).map(|place| fields.remove(place))
            });
        });
        let text = move || self.field_error.get().filter(|it| it.0 == field).map(|it| it.1);
        view! { <p class="error" role="alert" hidden=move || text().is_none()>{text}</p> }.erase()
    }

    /// The line for [`Self::error`], which takes no room until there is one.
    #[cfg(feature = "hydrate")]
    pub fn error_if_any(self) -> AnyView {
        let error = self.error;
        view! { <p class="error" role="alert" hidden=move || error.read().is_none()>{error}</p> }
            .erase()
    }

    /// Shows the failure at its field, or else as [`Self::error`].
    pub fn fail(self, failure: &Failure) {
        self.clear();
        let path = failure.0.field.as_deref().unwrap_or_default();
        let name = path.split(['.', '[']).next().unwrap_or_default();
        let holds = |field: &&str| field.split(' ').any(|it| it == name);
        match self.fields.with_value(|fields| fields.iter().copied().find(holds)) {
            Some(field) => self.field_error.set(Some((field, failure.text()))),
            None => self.error.set(Some(failure.text())),
        }
    }

    pub fn clear(self) {
        self.error.set(None);
        self.field_error.set(None);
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
        self.clear();
        let waiting = (PendingLook::on_pressed_control(), Hold::new());
        self.tasks.spawn(async move {
            let _waiting = waiting;
            if let Err(failure) = request.await {
                self.fail(&failure);
            }
            self.busy.set(false);
        });
    }
}
