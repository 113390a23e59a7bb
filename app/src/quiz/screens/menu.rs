//! Everything that is not the next move: inviting, the people, the rules, the ways out.

use leptos::prelude::*;
use stihia_shared::quiz::text::{corrections, guide, hosting, screens as t, show, teams};
use stihia_shared::quiz::wire::{Phase, Role};
use stihia_shared::text::site;

use crate::browser::{Erase, address};
use crate::components::{Icon, LangLink, sheet};
use crate::paths::rules_path;
use crate::quiz::client::GameClient;
use crate::quiz::host;
use crate::quiz::parts::{InvitationCard, OpenTool, Tool, correction_list};
use crate::quiz::player::my_answers;
use crate::quiz::programme::sound_check_if_any;
use crate::{api, lang};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Panel {
    List,
    Invite,
    People,
    Settings,
    Projector,
    Cohost,
    Teams,
    Answers,
    Observe,
    Leave,
    Abort,
}

#[derive(Clone, Copy)]
pub struct OpenPanel(RwSignal<Option<Panel>>);

impl OpenPanel {
    pub fn provide(client: GameClient) -> Self {
        let (panel, step) = (Self(RwSignal::new(None)), client.watch_step());
        // A player must not miss a question or check-in behind an open sheet.
        let moment = client.watch(move |state| {
            (state.role, (state.role == Role::Player).then(|| (state.phase, step.get())))
        });
        Effect::watch(move || moment.get(), move |_, _, _| panel.0.set(None), false);
        provide_context(panel);
        panel
    }

    pub fn open(self) {
        self.0.set(Some(Panel::List));
    }

    pub fn is_open(self) -> bool {
        self.0.get().is_some()
    }
}

pub fn menu(client: GameClient) -> impl IntoView {
    let (lang, OpenPanel(panel)) = (lang(), expect_context());
    let close = move || panel.set(None);
    let confirm = move |label: &'static str, warning: &'static str, act: Callback<()>| {
        let press = move |_| {
            act.run(());
            close();
        };
        let body = view! {
            <p>{warning}</p>
            <button class="button danger" on:click=press>{label}</button>
            <button class="button quiet" on:click=move |_| close()>{site::cancel(lang)}</button>
        };
        (label, body.erase())
    };
    let show_panel = move |shown| {
        let (title, body) = match shown {
            Panel::List => (t::menu(lang), list(client, panel)),
            Panel::Invite => (t::invite(lang), view! { <InvitationCard client /> }.erase()),
            Panel::People => (t::people(lang), host::people(client)),
            Panel::Settings => (t::settings(lang), host::settings(client)),
            Panel::Projector => (show::projector(lang), host::projector_link(client)),
            Panel::Cohost => (hosting::cohost(lang), host::cohost_link(client)),
            Panel::Teams => (teams::teams(lang), host::tables(client)),
            Panel::Answers => (
                corrections::my_answers(lang),
                (my_answers(client), correction_list(client)).erase(),
            ),
            Panel::Observe => {
                let observe = Callback::new(move |()| client.act(api::observe));
                confirm(t::become_observer(lang), t::observe_warning(lang), observe)
            }
            Panel::Leave => {
                let go_home = || address::navigate("/", false);
                confirm(
                    t::leave(lang),
                    t::leave_warning(lang),
                    Callback::new(move |()| client.leave(go_home)),
                )
            }
            Panel::Abort => confirm(
                t::abort(lang),
                t::abort_warning(lang),
                Callback::new(move |()| client.act_now(api::abort)),
            ),
        };
        sheet(title, close, body)
    };
    move || panel.get().map(show_panel)
}

fn list(client: GameClient, panel: RwSignal<Option<Panel>>) -> AnyView {
    let (lang, state) = (lang(), client.peek(Clone::clone));
    let (running, role) = (state.phase != Phase::End, state.role);
    let item = move |(opens, icon, label): (Panel, &'static str, &'static str)| {
        view! { <button class="menu-item" on:click=move |_| panel.set(Some(opens))><Icon name=icon />{label}</button> }
    };
    let (is_hosting, is_playing) = (running && role == Role::Host, state.phase == Phase::Game);
    let correct = OpenTool::here().filter(|_| is_playing).map(|tools| {
        let open = move |_| {
            panel.set(None);
            tools.open(Tool::Correct(None));
        };
        view! { <button class="menu-item" on:click=open><Icon name="pencil" />{corrections::correct_a_question(lang)}</button> }
    });
    let first = [
        (is_playing && role == Role::Player)
            .then(|| (Panel::Answers, "chart", corrections::my_answers(lang))),
        running.then(|| (Panel::Invite, "qr", t::invite(lang))),
        is_hosting.then(|| (Panel::People, "people", t::people(lang))),
        (is_hosting && state.has_teams && state.phase != Phase::Waiting)
            .then(|| (Panel::Teams, "elements", teams::teams(lang))),
        (role == Role::Host).then(|| (Panel::Projector, "screen", show::projector(lang))),
        (is_hosting && !state.cohost).then(|| (Panel::Cohost, "host", hosting::cohost(lang))),
        is_hosting.then(|| (Panel::Settings, "sliders", t::settings(lang))),
    ];
    let last = [
        (role == Role::Player && state.staff)
            .then(|| (Panel::Observe, "eye", t::become_observer(lang))),
        (role != Role::Host || state.cohost).then(|| (Panel::Leave, "exit", t::leave(lang))),
        (role == Role::Host).then(|| (Panel::Abort, "exit", t::abort(lang))),
    ];
    view! {
        {running.then(|| sound_check_if_any(client))}
        <div class="menu">
            {correct}
            {first.into_iter().flatten().map(item).collect_view()}
            <a class="menu-item" href=rules_path(state.numbers().name)><Icon name="stories" />{guide::title(lang)}</a>
            <LangLink class="menu-item" />
            <a class="menu-item" href="/"><Icon name="home" />{site::home(lang)}</a>
            {last.into_iter().flatten().filter(|_| running).map(item).collect_view()}
        </div>
    }
    .erase()
}
