//! A question for those who do not play: the host's console, and with less in it, the observer's view.

use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::{Live, QuestionView, Reveal, Role, State};

use crate::browser::Erase;
use crate::browser::storage::Store;
use crate::components::Icon;
use crate::quiz::link::Room;
use crate::quiz::parts::{
    Activations, AnsweredCount, HostAction, Leaders, LiveAnswers, LuckyCard, OptionBars, Pager,
    QuestionCard, Tally, Waiting,
};
use crate::{api, lang};

const PAGE_SIZE: usize = 30;
const LEADERS: usize = 10;
const HIDDEN_KEY: &str = "stihia.hide-answers";

pub fn console(room: Room) -> impl IntoView {
    room.watch_question().map(|question| view! { <Console room question /> })
}

#[component]
fn Console(room: Room, question: Memo<QuestionView>) -> impl IntoView {
    let (lang, QuestionView { index, options, .. }) = (lang(), question.get_untracked());
    let reveal = Memo::new(move |_| question.read().reveal.clone());
    // For a host whose screen the players can see.
    let hidden = RwSignal::new(Store::Device.read(HIDDEN_KEY).unwrap_or(false));
    let pager = Pager::new(PAGE_SIZE);
    let fetched = room.peek(State::sees_answers).then(|| {
        let watch = move || {
            room.track();
            room.skill_played.track();
            pager.offset.track();
        };
        room.follow(watch, move |game| {
            let (offset, limit) = pager.window();
            api::live(game, offset, limit)
        })
    });
    let concealed = Memo::new(move |_| hidden.get() && reveal.read().is_none());
    let live =
        Memo::new(move |_| fetched?.get().filter(|it| it.index == index && !concealed.get()));
    let spread = Signal::derive(move || match reveal.get() {
        Some(reveal) => Some((reveal.correct, reveal.votes)),
        None => live.get().map(|live| (live.correct, live.votes)),
    });

    let progress = move || match reveal.get() {
        None => view! { <AnsweredCount room question /> }.erase(),
        Some(Reveal { stats, .. }) => view! { <Tally stats /> }.erase(),
    };
    let lucky = move || reveal.get()?.lucky.map(|lucky| view! { <LuckyCard lucky /> });
    let last = room.peek(|state| index + 1 == state.question_count);
    let is_host = room.peek(|state| state.role == Role::Host);
    let action = move || match reveal.read().is_some() {
        _ if !is_host => view! { <Waiting text=t::watching(lang) /> }.erase(),
        false => {
            let close = move || room.act(move |game| api::close(game, index));
            view! { <HostAction label=t::close_question(lang) on_press=close /> }.erase()
        }
        true => {
            let label = if last { t::finish(lang) } else { t::next_question(lang) };
            view! { <HostAction label on_press=move || room.act(move |game| api::next(game, index)) /> }
                .erase()
        }
    };
    let side = match fetched {
        Some(_) => view! { <LivePanel live hidden concealed pager /> }.erase(),
        None => view! { <Leaders room count=LEADERS /> }.erase(),
    };
    view! {
        <main class="console columns">
            <div class="stack">
                <QuestionCard room question />
                <OptionBars options spread />
                {progress}
            </div>
            <div class="stack">{lucky}{side}<Activations room /></div>
        </main>
        <footer class="action-bar">{action}</footer>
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
    let rows =
        Signal::derive(move || live.get().map(|live| live.players.items).unwrap_or_default());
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
