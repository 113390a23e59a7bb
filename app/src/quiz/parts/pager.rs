//! Steps through a list that is longer than one page.

use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;

use crate::api::Failure;
use crate::browser::{Erase, Tasks};
use crate::components::Submission;
use crate::lang;

#[derive(Clone, Copy)]
pub struct Pager {
    pub offset: RwSignal<usize>,
    size: usize,
}

impl Pager {
    pub fn new(size: usize) -> Self {
        Self { offset: RwSignal::new(0), size }
    }

    /// The `offset` and `limit` of the current page.
    pub fn window(self) -> (Option<usize>, Option<usize>) {
        (Some(self.offset.get_untracked()), Some(self.size))
    }

    /// Fetches each page after the first, for a list that does not change by itself.
    pub fn fetch_pages<F: Future<Output = Result<(), Failure>> + 'static>(
        self,
        submission: Submission,
        fetch: impl Fn(Option<usize>, Option<usize>) -> F + 'static,
    ) {
        Effect::new(move |ran: Option<()>| {
            self.offset.track();
            let (offset, limit) = self.window();
            if let Some(page) = ran.map(|()| fetch(offset, limit)) {
                Tasks::here().spawn(async move {
                    submission.error.set(page.await.err().map(|it| it.text()))
                });
            }
        });
    }

    pub fn controls(self, total: impl Fn() -> usize + Send + Sync + 'static) -> AnyView {
        let (lang, Self { offset, size }, total) = (lang(), self, Memo::new(move |_| total()));
        let needed = Memo::new(move |_| total.get() > size || offset.get() > 0);
        let last = move || total.get().min(offset.get() + size);
        let controls = move || {
            view! {
                <div class="pager">
                    <button
                        class="button"
                        disabled=move || offset.get() == 0
                        on:click=move |_| offset.update(|offset| *offset = offset.saturating_sub(size))
                    >
                        {t::previous_page(lang)}
                    </button>
                    <small>{move || t::page_range(lang, last().min(offset.get() + 1), last(), total.get())}</small>
                    <button
                        class="button"
                        disabled=move || last() == total.get()
                        on:click=move |_| offset.update(|offset| *offset += size)
                    >
                        {t::next_page(lang)}
                    </button>
                </div>
            }
        };
        (move || needed.get().then(controls)).erase()
    }
}
