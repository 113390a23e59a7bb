//! A question for those who do not play: the host's console, and with less in it, the observer's view.

use leptos::prelude::*;
use stihia_shared::quiz::text::{hosting, screens as t};
use stihia_shared::quiz::wire::{Live, QuestionView, Reveal, Role, State};

use super::{Activations, ClockControls, Latecomers, LiveAnswers, TypedAnswers};
use crate::browser::Erase;
use crate::browser::storage::Store;
use crate::components::Icon;
use crate::quiz::client::GameClient;
use crate::quiz::pads::{Key, Spread};
use crate::quiz::parts::{
    AnsweredCount, Explanation, HostAction, Leaders, LuckyCard, Pager, QuestionCard, Tally, Waiting,
};
use crate::{api, lang};

const PAGE_SIZE: usize = 30;
const LEADERS: usize = 10;
const HIDDEN_KEY: &str = "stihia.hide-answers";

pub fn console(client: GameClient) -> impl IntoView {
    client.watch_question().map(|question| view! { <Console client question /> })
}

#[component]
fn Console(client: GameClient, question: Memo<QuestionView>) -> impl IntoView {
    let (lang, QuestionView { index, kind, options, .. }) = (lang(), question.get_untracked());
    let reveal = Memo::new(move |_| question.read().reveal.clone());
    // For a host whose screen the players can see.
    let hidden = RwSignal::new(Store::Device.read(HIDDEN_KEY).unwrap_or(false));
    let pager = Pager::new(PAGE_SIZE);
    let fetched = client.peek(State::sees_answers).then(|| {
        let watch = move || {
            client.track();
            client.skill_played.track();
            pager.offset.track();
        };
        client.follow(watch, move |game| {
            let (offset, limit) = pager.window();
            api::live(game, offset, limit)
        })
    });
    let concealed = Memo::new(move |_| hidden.get() && reveal.read().is_none());
    let live =
        Memo::new(move |_| fetched?.get().filter(|it| it.index == index && !concealed.get()));
    let key = Memo::new(move |_| match reveal.get() {
        Some(reveal) => Some(reveal.into()),
        None => {
            live.get().map(|Live { correct, votes, answers, .. }| Key { correct, votes, answers })
        }
    });

    let progress = move || match reveal.get() {
        None => view! { <AnsweredCount client question /> }.erase(),
        Some(Reveal { stats, explanation, .. }) => {
            view! { <Explanation text=explanation /><Tally stats /> }.erase()
        }
    };
    let lucky = move || reveal.get()?.lucky.map(|lucky| view! { <LuckyCard lucky /> });
    let last = client.peek(|state| index + 1 == state.question_count);
    let is_host = client.peek(|state| state.role == Role::Host);
    let admitted = client.watch(|state| state.admitted);
    let action = move || match reveal.read().is_some() {
        _ if admitted.get() => view! { <Waiting text=t::playing_next(lang) /> }.erase(),
        _ if !is_host => {
            view! { <Waiting text=if last { t::watching_last(lang) } else { t::watching(lang) } /> }
                .erase()
        }
        false => {
            let close = move || client.act(move |game| api::close(game, index));
            view! { <HostAction label=t::close_question(lang) on_press=close /> }.erase()
        }
        true => {
            let label = if last { t::finish(lang) } else { t::next_question(lang) };
            view! { <HostAction label on_press=move || client.act(move |game| api::next(game, index)) /> }
                .erase()
        }
    };
    let side = match fetched {
        Some(_) => view! { <LivePanel live hidden concealed pager /> }.erase(),
        None => view! { <Leaders client count=LEADERS /> }.erase(),
    };
    let accept = Callback::new(move |(text, accepted): (String, bool)| {
        client.act(move |game| api::accept(game, index, text.clone(), Some(accepted)));
    });
    let judge = Signal::derive(move || {
        (is_host && kind.has_near_misses() && reveal.read().is_none()).then_some(accept)
    });
    // With the screen open to players, what they typed stays off it after the close too.
    let typed = Signal::derive(move || {
        live.get().filter(|_| !hidden.get()).map(|it| it.typed).unwrap_or_default()
    });
    let typed_panel = view! {
        <section class="card" hidden=move || typed.read().is_empty()>
            <h2>{hosting::typed_title(lang)}</h2>
            <p class="muted" hidden=move || judge.read().is_none()>{hosting::typed_hint(lang)}</p>
            <TypedAnswers typed judge />
        </section>
    };
    view! {
        <main class="console columns">
            <div class="stack">
                <QuestionCard client question />
                <Spread kind options key=key.into() />
                {progress}
                {kind.is_typed().then_some(typed_panel)}
            </div>
            <div class="stack">{lucky}{side}{is_host.then(|| view! { <Latecomers client /> })}<Activations client /></div>
        </main>
        <footer class="action-bar" class:hosting-bar=is_host>{is_host.then(|| view! { <ClockControls client question /> })}{action}</footer>
    }
}

#[component]
fn LivePanel(
    live: Memo<Option<Live>>,
    hidden: RwSignal<bool>,
    concealed: Memo<bool>,
    pager: Pager,
) -> impl IntoView {
    let lang = lang();
    let toggle = move |_| {
        hidden.update(|hidden| *hidden = !*hidden);
        Store::Device.write(HIDDEN_KEY, &hidden.get_untracked());
    };
    let label = move || {
        let (name, text) = if hidden.get() {
            ("eye", t::show_answers(lang))
        } else {
            ("eye-off", t::hide_answers(lang))
        };
        view! { <Icon name />{text} }
    };
    let rows = Signal::derive(move || {
        let mut rows = live.get().map(|live| live.players.items).unwrap_or_default();
        rows.iter_mut().filter(|_| hidden.get()).for_each(|row| row.text = None);
        rows
    });
    view! {
        <section class="card live-panel">
            <header>
                <h2>{t::live_answers(lang)}</h2>
                <button class="button quiet" on:click=toggle>{label}</button>
            </header>
            {move || concealed.get().then(|| view! { <p class="muted">{t::answers_hidden(lang)}</p> })}
            <LiveAnswers rows />
            {pager.controls(move || live.read().as_ref().map_or(0, |live| live.players.total))}
        </section>
    }
}
