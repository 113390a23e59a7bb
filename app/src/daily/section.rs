//! The daily question on a club's page: its hour, the viewer's streak and the week's table.

use leptos::prelude::*;
use stihia_shared::daily::text as t;
use stihia_shared::daily::wire::{DailyView, WeekRow};

use super::api;
use crate::browser::Erase;
use crate::components::{Icon, Submission};
use crate::lang;
use crate::workshop::frame::{error_line, fetched};

pub fn club_section(club: String, is_host: bool) -> AnyView {
    let (lang, errors, href) = (lang(), Submission::here(), format!("/my/daily/{club}"));
    let daily = fetched(errors, move || api::get_daily(club.clone()));
    let row = move |WeekRow { name, right, streak, .. }| {
        view! {
            <li>
                <span class="who"><span class="person"><bdi>{name}</bdi></span></span>
                <small hidden={streak < 2}>{t::streak_of(lang, streak)}</small>
                <span class="score"><b>{right}</b></span>
            </li>
        }
    };
    let card = move |DailyView { hour, streak, week }| {
        let streak = (hour.is_some() && streak > 0).then(|| view! { <span class="pill" data-kit="fire"><Icon name="streak" />{t::your_streak(lang, streak)}</span> });
        let (is_shown, has_week) = (hour.is_some() || is_host, !week.is_empty());
        view! {
            <section class="card daily" hidden=!is_shown>
                <header class="card-head">
                    <div class="stack-tight"><h2>{t::daily_question(lang)}</h2><small>{hour.map_or(t::is_off(lang).into(), |it| t::every_day_at(lang, it))}</small></div>
                    {streak}
                </header>
                <h3 class="eyebrow" hidden=!has_week>{t::this_week(lang)}</h3>
                <ol class="table" hidden=!has_week>{week.into_iter().map(row).collect_view()}</ol>
                <a class="button" href=href.clone() hidden=!is_host><Icon name="sliders" />{t::set_up(lang)}</a>
            </section>
        }
    };
    view! { {move || daily.get().map(&card)}{error_line(errors)} }.erase()
}
