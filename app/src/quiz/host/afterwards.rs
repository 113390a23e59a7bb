//! What a host, and a manager who watched, can do once the game is over.

use leptos::prelude::*;
use stihia_shared::quiz::bundled::Bundled;
use stihia_shared::quiz::text::hosting as t;
use stihia_shared::quiz::wire::Role;

use crate::components::{Icon, Submission, sheet};
use crate::paths::game_path;
use crate::quiz::client::GameClient;
use crate::{api, lang};

pub fn afterwards(client: GameClient) -> impl IntoView {
    let (lang, choosing) = (lang(), RwSignal::new(false));
    let can_replay =
        client.watch(|state| state.role == Role::Host && !state.demo && state.next_game.is_none());
    let choose = move || {
        sheet(t::play_again(lang), move || choosing.set(false), view! { <NextQuiz client /> })
    };
    view! {
        <a class="button" href=format!("/my/report/{}", client.id())><Icon name="chart" />{t::report(lang)}</a>
        <button class="button primary" hidden=move || !can_replay.get() on:click=move |_| choosing.set(true)>
            <Icon name="again" />
            {t::play_again(lang)}
        </button>
        {move || choosing.get().then(choose)}
    }
}

#[component]
fn NextQuiz(client: GameClient) -> impl IntoView {
    let (lang, submission) = (lang(), Submission::here());
    let library = client.follow(|| (), |_| api::list_quizzes(None));
    let item = move |icon: &'static str, title: String, id: Option<String>| {
        let start = move |_| {
            let again = api::play_again(client.id(), id.clone());
            submission.go(false, async move { Ok(game_path(&again.await?.game)) });
        };
        view! { <button class="menu-item" disabled=submission.busy on:click=start><Icon name=icon />{title}</button> }
    };
    let own = move || {
        let cards = library.get().into_iter().flat_map(|library| library.quizzes);
        cards
            .filter(|it| it.ready && !it.deleted)
            .map(|it| item("pencil", it.title, Some(it.id)))
            .collect_view()
    };
    view! {
        <p class="muted">{t::play_again_hint(lang)}</p>
        <p class="error" role="alert">{submission.error}</p>
        <div class="menu">
            {item("again", t::same_quiz(lang).into(), None)}
            {own}
            {Bundled::ALL.map(|it| item(it.slug(), it.title(lang).into(), Some(it.quiz_id(lang))))}
        </div>
    }
}
