//! From a stored quiz to its lobby.

use leptos::prelude::*;
use stihia_shared::text::site;

use crate::browser::Erase;
use crate::components::{HostForm, Submission, sheet};
use crate::paths::game_path;
use crate::{api, lang, session};

#[derive(Clone, Copy)]
pub struct Hosting {
    submission: Submission,
    /// The quiz that waits for its host to give a name.
    asking: RwSignal<Option<String>>,
}

impl Hosting {
    /// A failure shows in `submission`.
    pub fn new(submission: Submission) -> Self {
        Self { submission, asking: RwSignal::new(None) }
    }

    pub fn start(self, quiz_id: String) {
        if session::typed_name().is_empty() && !session::is_telegram() {
            return self.asking.set(Some(quiz_id));
        }
        self.submission.go(false, async move {
            Ok(game_path(&api::create_game(quiz_id, None, None, None, None).await?.game))
        });
    }

    pub fn view(self) -> AnyView {
        let ask = move |quiz_id| {
            sheet(
                site::host_title(lang()),
                move || self.asking.set(None),
                view! { <HostForm quiz_id about=String::new() /> },
            )
        };
        (move || self.asking.get().map(ask)).erase()
    }
}
