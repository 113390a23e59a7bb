//! An item for those who do not play: the host's console, and with less in it, the observer's view.

use leptos::prelude::*;
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::text::{corrections, hosting, programme as words, screens as t, show};
use stihia_shared::quiz::wire::{
    Live, NextItem, Outcome, QuestionStatus, QuestionView, Reveal, Role, State,
};

use super::next_step::next_step;
use super::{Activations, ClockControls, Judge, Latecomers, LiveAnswers, TypedAnswers};
use crate::browser::Erase;
use crate::browser::storage::Store;
use crate::components::Icon;
use crate::quiz::client::GameClient;
use crate::quiz::pads::{Key, Spread};
use crate::quiz::parts::{
    AnsweredCount, Explanation, Leaders, LuckyCard, OpenTool, Pager, QuestionCard, Tally, Tool,
};
use crate::quiz::player::team_standings;
use crate::quiz::programme::{self, clip_if_any};
use crate::{api, lang};

const PAGE_SIZE: usize = 30;
const LEADERS: usize = 10;
const HIDDEN_KEY: &str = "stihia.hide-answers";

pub fn console(client: GameClient) -> impl IntoView {
    client.watch_question().map(|question| view! { <Console client question /> })
}

#[component]
fn Console(client: GameClient, question: Memo<QuestionView>) -> impl IntoView {
    let (lang, QuestionView { index, kind, status, wager, .. }) =
        (lang(), question.get_untracked());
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
        // A cloud is drawn only at the close.
        None => live.get().filter(|_| kind != Kind::Cloud).map(
            |Live { correct, votes, answers, target, .. }| Key {
                correct,
                votes,
                answers,
                target,
                ..Key::default()
            },
        ),
    });
    let (is_host, is_plain) = client.peek(|state| (state.role == Role::Host, state.is_plain()));
    // With the screen open to players, the notes and what they typed stay off it after the close too.
    let private = Memo::new(move |_| live.get().filter(|_| !hidden.get()));
    let notes = move || {
        let notes = private.get().map(|it| it.notes).filter(|notes| !notes.is_empty())?;
        Some(
            view! { <section class="card host-notes"><h2 class="eyebrow">{words::notes(lang)}</h2><p>{notes}</p></section> },
        )
    };
    let (appeals, tools) = (
        Memo::new(move |_| fetched?.get().map(|it| it.appeals).filter(|&it| it > 0)),
        OpenTool::here(),
    );
    let footer = view! {
        <footer class="action-bar" class:hosting-bar=is_host>{is_host.then(|| view! { <ClockControls client question /> })}{next_step(client, question, appeals)}</footer>
    };
    let appeals = move || {
        let (count, tools) = appeals.get().zip(tools)?;
        Some(
            view! { <button class="button appeals" on:click=move |_| tools.open(Tool::Correct(None))><Icon name="scales" />{corrections::appeals(lang, count)}</button> },
        )
    };
    let next = Memo::new(move |_| private.get().filter(|_| is_host).map(|it| it.next));
    let waiting =
        Signal::derive(move || fetched.and_then(|it| it.get()).map_or(0, |it| it.latecomers));
    let latecomers = (
        move || next.get().map(next_item),
        is_host.then(|| view! { <Latecomers client waiting /> }),
    );
    if kind.is_card() || status == QuestionStatus::Wager {
        return view! { <main class="between">{appeals}{notes}{programme::card(client)}{latecomers}</main>{footer} }.erase();
    }
    let card = view! { <QuestionCard client question clip=clip_if_any(client) /> };
    if status == QuestionStatus::Reading {
        return view! { <main class="console between">{appeals}{card}{notes}{latecomers}</main>{footer} }
            .erase();
    }

    let progress = move || match reveal.get() {
        None => view! { <AnsweredCount client question /> }.erase(),
        Some(Reveal { stats, explanation, void, .. }) => {
            let correct = tools.map(|tools| view! {
                <button class="button quiet correct-button" on:click=move |_| tools.open(Tool::Correct(Some(index)))><Icon name="pencil" />{corrections::correct(lang)}</button>
            });
            let void = void.then(|| view! { <p class="caution">{Outcome::Void.name(lang)}</p> });
            view! { {void}<Explanation text=explanation />{kind.is_scored().then(|| view! { <Tally stats />{correct} })} }.erase()
        }
    };
    let lucky = move || reveal.get()?.lucky.map(|lucky| view! { <LuckyCard lucky /> });
    let ends_round = Memo::new(move |_| question.read().ends_round);
    // An observer is a part of the room.
    let is_secret = client.watch(|state| state.keeps_suspense() && !state.sees_answers());
    let has_teams = client.peek(|state| state.settings.teams);
    let tables = move || match ends_round.get() {
        _ if is_secret.get() => {
            view! { <p class="card suspense">{show::kept_for_podium(lang)}</p> }.erase()
        }
        true => programme::standings(client),
        false if has_teams => team_standings(client),
        false => fetched.is_none().then(|| view! { <Leaders client count=LEADERS /> }).erase(),
    };
    let side = fetched.map(|_| view! { <LivePanel kind live hidden concealed pager /> });
    let has_skills = kind.is_scored() && !wager && !is_plain;
    view! {
        <main class="console columns">
            <div class="stack">
                {appeals}
                {card}
                {notes}
                <Spread offer=question.get_untracked().into() key=key.into() />
                {progress}
                {kind.is_typed().then(|| typed_panel(client, question, private))}
            </div>
            <div class="stack">
                {lucky}
                {latecomers}
                {tables}
                {side}
                {has_skills.then(|| view! { <Activations client /> })}
            </div>
        </main>
        {footer}
    }
    .erase()
}

fn next_item(item: Option<NextItem>) -> AnyView {
    let lang = lang();
    let (name, text) = item.map_or((hosting::next_results(lang).into(), String::new()), |it| {
        let stakes = it.wager.then(|| words::stakes(lang).into());
        let number = it.number.map(|number| hosting::question(lang, number));
        (
            Vec::from_iter(number.into_iter().chain([it.kind.name(lang).into()]).chain(stakes))
                .join(" · "),
            it.text,
        )
    });
    view! { <section class="card next-item"><h2 class="eyebrow">{hosting::next_item(lang)}": "{name}</h2><p hidden=text.is_empty()>{text.clone()}</p></section> }.erase()
}

fn typed_panel(
    client: GameClient,
    question: Memo<QuestionView>,
    live: Memo<Option<Live>>,
) -> AnyView {
    let (lang, QuestionView { index, kind, .. }) = (lang(), question.get_untracked());
    let is_open = Memo::new(move |_| question.read().reveal.is_none());
    let accept = Judge::accepts(client, index);
    let hide = Callback::new(move |(text, hidden): (String, bool)| {
        client.act(move |game| api::hide_word(game, index, text.clone(), Some(hidden)));
    });
    let is_host = client.peek(|state| state.role == Role::Host);
    let judge = Signal::derive(move || match kind {
        Kind::Cloud => is_host.then_some(Judge::Hides(hide)),
        Kind::Text | Kind::Number => is_host.then_some(accept),
        _ => None,
    });
    let has_verdicts =
        Signal::derive(move || kind.is_scored() && !(kind == Kind::Closest && is_open.get()));
    let typed = Signal::derive(move || live.get().map(|it| it.typed).unwrap_or_default());
    let hint = if kind == Kind::Cloud { words::hide_hint(lang) } else { hosting::typed_hint(lang) };
    view! {
        <section class="card typed-panel" class:urgent=move || is_open.get() && typed.read().iter().any(|it| it.near) hidden=move || typed.read().is_empty()>
            <h2>{hosting::typed_title(lang)}</h2>
            <p class="muted" hidden=move || judge.read().is_none() || !is_open.get()>{hint}</p>
            <TypedAnswers typed has_verdicts judge />
        </section>
    }
    .erase()
}

#[component]
fn LivePanel(
    kind: Kind,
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
        // Matches have no letters to be named by.
        rows.iter_mut().filter(|_| kind == Kind::Match).for_each(|row| row.options.clear());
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
