//! What a club's page and its card on the home page both show.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::club::text::pages as t;
use stihia_shared::club::wire::{Club, ComingNight, LiveGame, Moment};
use stihia_shared::quiz::content::Picture;
use stihia_shared::text::numbers::{POINTS, ordinal};

use super::api;
use crate::api::Failure;
use crate::browser::{Erase, Tasks, on_resume, telegram};
use crate::components::{Icon, Submission};
use crate::lang;
use crate::paths::game_path;

/// So that a lobby which has opened shows without a reload.
const REFRESH_MS: u32 = 30_000;

/// A club that is on the screen.
#[derive(Clone, Copy)]
pub struct Shown {
    pub club: RwSignal<Club>,
    /// The viewer has changed something, which the lists should show.
    pub changed: Trigger,
}

impl Shown {
    pub fn new(club: Club) -> Self {
        let (shown, tasks) =
            (Self { club: RwSignal::new(club), changed: Trigger::new() }, Tasks::here());
        // A refresh that fails leaves the page as it was.
        on_resume(move || tasks.spawn(async move { drop(shown.refresh().await) }));
        tasks.spawn(async move {
            loop {
                TimeoutFuture::new(REFRESH_MS).await;
                drop(shown.refresh().await);
            }
        });
        shown
    }

    pub fn id(self) -> String {
        self.club.read_untracked().club.clone()
    }

    pub fn watch<T: PartialEq + Send + Sync + 'static>(self, part: fn(&Club) -> T) -> Memo<T> {
        Memo::new(move |_| part(&self.club.read()))
    }

    async fn refresh(self) -> Result<(), Failure> {
        let club = api::get_club(self.id()).await?;
        let has_news = self.club.with_untracked(|old| old.season != club.season);
        self.club.set(club);
        if has_news {
            self.changed.notify();
        }
        Ok(())
    }

    /// Makes a change and shows what came of it, whether or not it was refused.
    pub async fn after<T>(
        self,
        change: impl Future<Output = Result<T, Failure>>,
    ) -> Result<T, Failure> {
        let outcome = change.await;
        let refreshed = self.refresh().await;
        self.changed.notify();
        outcome.and_then(|done| refreshed.map(|()| done))
    }
}

pub fn logo(logo: Option<Picture>) -> AnyView {
    let image = |it: Picture| view! { <img src=it.path() alt="" /> }.erase();
    view! { <span class="club-logo">{logo.map_or_else(|| view! { <Icon name="people" /> }.erase(), image)}</span> }.erase()
}

pub fn my_place(club: &Club) -> String {
    let lang = lang();
    club.me.as_ref().map_or(t::no_place_yet(lang).into(), |it| {
        t::my_place(lang, ordinal(lang, it.rank), POINTS.count(lang, it.points))
    })
}

pub fn live_game(LiveGame { title, code }: LiveGame) -> AnyView {
    view! {
        <li class="night is-open">
            <div class="stack-tight"><p class="eyebrow">{t::playing_now(lang())}</p><b><bdi>{title}</bdi></b></div>
            <div class="night-actions"><a class="button primary" href=format!("/j/{code}")>{t::enter(lang())}</a></div>
        </li>
    }
    .erase()
}

/// `for_host` stands beside its buttons.
pub fn night_card(shown: Shown, night: ComingNight, for_host: Option<AnyView>) -> AnyView {
    let (lang, submission, zone) =
        (lang(), Submission::here(), shown.club.read_untracked().zone_label.clone());
    let ComingNight {
        game,
        title,
        moment,
        going,
        is_going,
        weekly,
        needs_quiz,
        is_own,
        code,
        calendar_path,
        ..
    } = night;
    let console = game_path(&game);
    let toggle = move |_| {
        if !is_going && telegram::can_ask_to_write() {
            telegram::ask_to_write();
        }
        let change = api::set_going(game.clone(), !is_going);
        submission.run(async move { shown.after(change).await.map(drop) });
    };
    let about = [weekly.then(|| t::weekly(lang).into()), Some(t::going_count(lang, going))];
    let is_open = code.is_some();
    let actions = match code {
        Some(_) if is_own => view! { <a class="button primary" href=console>{t::to_console(lang)}</a> }.erase(),
        Some(code) => view! { <a class="button primary" href=format!("/j/{code}")>{t::enter(lang)}</a> }.erase(),
        None => view! {
            <button class="button going" aria-pressed=is_going.to_string() on:click=toggle>
                <Icon name=if is_going { "check" } else { "plus" } />
                {t::going(lang)}
            </button>
            <button class="icon-button" aria-label=t::calendar(lang) title=t::calendar(lang) on:click=move |_| telegram::download(&calendar_path, "quiz.ics")>
                <Icon name="calendar" />
            </button>
        }
        .erase(),
    };
    view! {
        <li class="night" class:is-open=is_open>
            <div class="stack-tight">
                <p class="night-date">{moment.when}" "<small>{zone}</small></p>
                <b class:muted=needs_quiz><bdi>{if needs_quiz { t::no_quiz_yet(lang).into() } else { title }}</bdi></b>
                <small>{Vec::from_iter(about.into_iter().flatten()).join(" · ")}</small>
            </div>
            <div class="night-actions">{actions}{for_host}</div>
            {submission.error_if_any()}
        </li>
    }
    .erase()
}

/// The night that waits for its quiz, or else the time that the club is offered.
pub fn next_to_book(club: &Club) -> Option<(Moment, bool)> {
    let vacancy = club.nights.iter().find(|it| it.needs_quiz && club.is_host);
    vacancy.map(|it| (it.moment.clone(), true)).or(club.suggestion.clone().map(|it| (it, false)))
}
