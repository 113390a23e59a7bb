//! The last step before a lobby: the host's name, unless Telegram has given it.

use leptos::prelude::*;
use stihia_shared::text::site as t;

use super::{NameForm, Submission};
use crate::browser::Erase;
use crate::paths::game_path;
use crate::{api, lang, session};

#[component]
pub fn HostForm(quiz_id: String, about: String) -> impl IntoView {
    let (lang, submission) = (lang(), Submission::here());
    let create = move |name| {
        let quiz_id = quiz_id.clone();
        submission.go(false, async move {
            session::sign_in(name).await?;
            Ok(game_path(&api::create_game(quiz_id, None, None, None, None).await?.game))
        });
    };
    let (name, action) = (session::typed_name(), t::create_game(lang));
    if session::is_telegram() {
        return view! {
            <p class="muted">{about}</p>
            <p class="error" role="alert">{submission.error}</p>
            <button class="button primary" disabled=submission.busy on:click=move |_| create(String::new())>{action}</button>
        }
        .erase();
    }
    view! {
        <p class="muted">{t::host_name_title(lang)}</p>
        <NameForm name action primary=true submission on_name=create />
    }
    .erase()
}
