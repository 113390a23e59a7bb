//! Where a player stands.

use leptos::prelude::*;
use stihia_shared::quiz::StreakRank;
use stihia_shared::quiz::rules::Rules;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::MyRank;
use stihia_shared::text::numbers::{POINTS, ordinal};

use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;

/// Once the game is `over` there is nothing left to chase, so the encouragement goes. In a team,
/// one's own place is not the one on the podium.
#[component]
pub fn Standing(
    rank: MyRank,
    players: usize,
    over: bool,
    in_team: bool,
    rules: &'static Rules,
) -> impl IntoView {
    let lang = lang();
    // Among players who have nothing yet, the order is only that of their ids.
    let cheer = match rank.rank {
        _ if over || in_team || rank.total_points <= 0 => None,
        1 => Some(t::first_place(lang)),
        2 => Some(t::second_place(lang)),
        3 => Some(t::third_place(lang)),
        _ => None,
    };
    let gap =
        rank.points_to_prev.filter(|&points| !over || points == 0).map(|points| match points {
            0 if over => super::tie_rule(rules).into(),
            0 => t::level(lang).into(),
            points => t::behind(lang, POINTS.count(lang, points)),
        });
    let (title, has_streak) = (StreakRank::of(rank.streak), !over && !rules.is_plain());
    view! {
        <section class="card standing">
            <header>
                <div>
                    <h2 class="eyebrow">{if over { t::your_result(lang) } else { t::your_rank(lang) }}</h2>
                    <p>
                        <b class="place">{t::place(lang, ordinal(lang, rank.rank))}</b>
                        " "
                        <small>{t::out_of(lang, players)}</small>
                        <Movement rank=rank.rank previous=rank.previous_rank.filter(|_| !over) />
                    </p>
                </div>
                <b class="total">{POINTS.count(lang, rank.total_points)}</b>
            </header>
            <p class="chips" hidden=!has_streak && !rank.prize_place>
                <span class="pill streak" hidden=!has_streak class:glows=title.glows() data-rank=title as usize>
                    <Icon name="streak" />
                    {format!("{} · {}", title.name(lang), t::streak(lang, rank.streak))}
                </span>
                {rank.prize_place.then(|| view! { <span class="pill gold"><Icon name="trophy" />{t::prize_badge(lang)}</span> })}
            </p>
            {cheer.map(|cheer| view! { <p class="cheer">{cheer}</p> })}
            {gap.map(|gap| view! { <p class="muted">{gap}</p> })}
        </section>
    }
    .erase()
}

/// Places gained or lost at the last close.
#[component]
pub fn Movement(rank: usize, previous: Option<usize>) -> impl IntoView {
    previous.filter(|&previous| previous != rank).map(|previous| {
        let up = rank < previous;
        let places = rank.abs_diff(previous);
        let label = if up { t::moved_up(lang(), places) } else { t::moved_down(lang(), places) };
        view! {
            <small class="movement" class:up=up role="img" aria-label=label><Icon name="arrow" />{places}</small>
        }
        .erase()
    })
}
