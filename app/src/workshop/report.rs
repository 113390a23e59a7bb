//! A finished game, for its host.

use leptos::prelude::*;
use stihia_shared::quiz::Kit;
use stihia_shared::quiz::rules::Rules;
use stihia_shared::quiz::text::{corrections, files, programme, screens, teams, workshop as t};
use stihia_shared::quiz::wire::{
    Departure, MyScore, Outcome, Person, QuestionReport, Report, ReportFormat, Results, RoundTable,
    State, Stats, TableRow, TeamReport,
};
use stihia_shared::solo::text as solo;
use stihia_shared::text::numbers::{PLAYERS, QUESTIONS, number, seconds};
use stihia_shared::text::site;

use super::chart::chart;
use super::congratulations::congratulations;
use super::frame::{back_link, date, download, error_line, load};
use crate::browser::Erase;
use crate::components::{Icon, RuleOpener, RuleSheet, SitePage, Submission, Symbol, sheet};
use crate::quiz::host::TypedAnswers;
use crate::quiz::pads::{Key, Offer, Spread};
use crate::quiz::parts::{Pager, PersonName, ScoreList, TableRows, Tally, as_rows, tie_rule};
use crate::{api, lang};

const PAGE_SIZE: usize = 20;

pub fn page(game: String) -> AnyView {
    let fetch = move || {
        let game = game.clone();
        async move {
            let report = api::report(game.clone()).await?;
            let results = api::results(game.clone(), None, Some(PAGE_SIZE)).await?;
            Ok((api::state(game.clone()).await?, game, report, results))
        }
    };
    load(fetch, show)
}

fn show((state, game, report, results): (State, String, Report, Results)) -> AnyView {
    // A game that was played later has no code.
    let (rules, is_live) = (state.numbers(), !state.code.is_empty());
    RuleOpener::provide();
    let (lang, game, downloading) = (lang(), StoredValue::new(game), Submission::here());
    let about = [
        Some(files::report(lang).into()),
        Some(date(report.ended_at)),
        report.aborted.then(|| t::stopped(lang).into()),
    ];
    let export = move |format: ReportFormat| {
        let press = move |_| download(downloading, api::export_report(game.get_value(), format));
        let label = t::download(lang, format.extension().to_uppercase());
        view! { <button class="button" disabled=downloading.busy on:click=press><Icon name="download" />{label}</button> }
    };
    let played = !report.questions.is_empty();
    let race = (played && !report.aborted && is_live).then(|| {
        view! { <a class="button" href=format!("/my/race/{}", game.get_value())><Icon name="timer" />{solo::title(lang)}</a> }
    });
    let body = played.then(|| {
        view! {
            {figures(&report)}
            <div class="columns">
                <div class="stack">{team_table(&report)}{congratulations(game.get_value(), report.congratulations.clone())}{table(game, results, &report, rules)}</div>
                <div class="stack">{report.leaders.first().is_some_and(|it| !it.totals.is_empty()).then(|| chart(report.leaders.clone()))}{hardest(&report)}{correction_list(&report)}</div>
            </div>
            <div class="question-reports" hidden=report.rounds.is_empty()>{report.rounds.iter().cloned().map(round).collect_view()}</div>
            <h2>{t::questions(lang)}</h2>
            <div class="question-reports">{report.questions.iter().cloned().map(question).collect_view()}</div>
        }
        .erase()
    });
    view! {
        <SitePage class="workshop report">
            <header class="page-title">
                {back_link("/my/profile", site::profile(lang))}
                <div class="stack-tight"><h1>{report.title}</h1><p class="muted">{Vec::from_iter(about.into_iter().flatten()).join(" · ")}</p></div>
                <div class="toolbar">{[ReportFormat::Xlsx, ReportFormat::Csv].map(export)}{race}</div>
            </header>
            {error_line(downloading)}
            {body.unwrap_or_else(|| view! { <p class="card">{t::nothing_played(lang)}</p> }.erase())}
            <RuleSheet rules own=Signal::stored(Kit::Plain) boosted=Signal::stored(false) />
        </SitePage>
    }
    .erase()
}

fn figures(report: &Report) -> AnyView {
    let scored = || report.questions.iter().filter(|it| it.number.is_some() && !it.void);
    let (lang, players, questions) =
        (lang(), report.player_count + report.departed.len(), scored().count());
    let overall = scored().fold(Stats::default(), |sum, it| Stats {
        right: sum.right + it.stats.right,
        wrong: sum.wrong + it.stats.wrong,
        abstained: sum.abstained + it.stats.abstained,
    });
    let figures = [
        (players.to_string(), PLAYERS.form(lang, players as i64)),
        (questions.to_string(), QUESTIONS.form(lang, questions as i64)),
        (format!("{}%", overall.right_percent()), t::right_overall(lang)),
    ];
    let figure = |(value, label): (String, &'static str)| view! { <li class="card"><b>{value}</b><small>{label}</small></li> };
    view! { <ul class="figures">{figures.map(figure)}</ul> }.erase()
}

fn table(
    game: StoredValue<String>,
    results: Results,
    report: &Report,
    rules: &'static Rules,
) -> AnyView {
    let (lang, pager, submission) = (lang(), Pager::new(PAGE_SIZE), Submission::here());
    let Results { standings, player_count, closed_count, random_winner, .. } = results;
    let (rows, opened) = (RwSignal::new(standings), RwSignal::new(None));
    pager.fetch_pages(submission, move |offset, limit| async move {
        api::results(game.get_value(), offset, limit).await.map(|it| rows.set(it.standings))
    });
    let open = move |person: Person| {
        move |_| {
            let (score, person) = (api::player_score(game.get_value(), person.id), person.clone());
            submission
                .run(async move { score.await.map(|score| opened.set(Some((person, score)))) });
        }
    };
    let departed = move |row: &Departure| {
        let about = format!(
            "{} · {}",
            t::departure(lang, row.kicked),
            t::questions_played(lang, row.played, closed_count)
        );
        view! {
            <li>
                <button aria-haspopup="dialog" on:click=open(row.person.clone())>
                    <span class="who stacked"><PersonName person=row.person.clone() /><small>{about}</small></span>
                    <span class="score"><b>{number(lang, row.total_points)}</b></span>
                </button>
            </li>
        }
    };
    let (departed, telegram_ids) =
        (Vec::from_iter(report.departed.iter().map(departed)), report.telegram_ids.clone());
    let departed = (!departed.is_empty()).then(|| {
        view! { <h3 class="eyebrow">{t::departed_title(lang)}</h3><small>{t::departed_hint(lang)}</small><ul class="table">{departed}</ul> }
    });
    let row = move |row: TableRow| {
        let (person, kit) = (row.person.clone(), row.person.kit().symbol());
        let prize = match random_winner == Some(person.id) {
            true => Some(("gift", screens::random_prize(lang))),
            false => row.prize_place.then(|| ("trophy", screens::prize_badge(lang))),
        };
        view! {
            <li>
                <button aria-haspopup="dialog" on:click=open(person)>
                    <b class="rank">{row.rank}</b>
                    <span class="orb" data-kit=kit><Icon name=kit /></span>
                    <span class="who">
                        <PersonName person=row.person />
                        {prize.map(|(name, label)| view! { <span class="prize" role="img" aria-label=label><Icon name /></span> })}
                    </span>
                    <span class="score">
                        <b>{number(lang, row.total_points)}</b>
                        <small>{screens::correct_count(lang, row.correct, closed_count)}</small>
                    </span>
                </button>
            </li>
        }
    };
    let breakdown = move |(person, score): (Person, MyScore)| {
        let telegram_id = telegram_ids
            .get(&person.id.to_string())
            .map(|id| view! { <small>{format!("Telegram ID {id}")}</small> });
        let body = view! {
            <p class="row"><PersonName person /><span class="spacer" /><b>{number(lang, score.total_points)}</b></p>
            {telegram_id}
            <ScoreList score answer_label=files::given_answer(lang) />
        };
        sheet(t::player_answers(lang), move || opened.set(None), body)
    };
    view! {
        <section class="card final-table">
            <h2>{screens::table(lang)}</h2>
            <p class="muted">{t::table_hint(lang)}</p>
            <ol class="table">{move || rows.get().into_iter().map(row).collect_view()}</ol>
            <small hidden=move || !rows.read().iter().any(|row| row.tied)>{tie_rule(rules)}</small>
            {pager.controls(move || player_count)}
            {departed}
            {error_line(submission)}
            {move || opened.get().map(&breakdown)}
        </section>
    }
    .erase()
}

fn hardest(report: &Report) -> Option<AnyView> {
    let lang = lang();
    let row = |it: &QuestionReport| {
        view! {
            <li>
                <b class="rank">{it.number}</b>
                <span class="who">{it.text.clone()}</span>
                <span class="pill" data-outcome="cross">{t::right_share(lang, it.stats.right_percent())}</span>
            </li>
        }
    };
    let rows = report
        .hardest
        .iter()
        .filter_map(|&index| report.questions.iter().find(|it| it.index == index))
        .map(row)
        .collect_view();
    (!rows.is_empty()).then(|| view! { <section class="card hardest"><h2>{t::hardest(lang)}</h2><ol class="table">{rows}</ol></section> }.erase())
}

fn team_table(report: &Report) -> Option<AnyView> {
    let lang = lang();
    let row = |TeamReport { row, members }: &TeamReport| {
        view! {
            <li>
                <b class="rank">{row.rank}</b>
                <span class="who stacked"><b><bdi>{row.name.clone()}</bdi></b><small>{Vec::from_iter(members.iter().map(Person::label)).join(", ")}</small></span>
                {row.prize_place.then(|| view! { <span class="prize" role="img" aria-label=screens::prize_badge(lang)><Icon name="trophy" /></span> })}
                <span class="score"><b>{number(lang, row.total_points)}</b></span>
            </li>
        }
    };
    let rows = report.teams.iter().map(row).collect_view();
    (!rows.is_empty()).then(|| view! { <section class="card quiz-teams"><header><h2>{teams::teams(lang)}</h2><small>{teams::mean_points(lang)}</small></header><ol class="table">{rows}</ol></section> }.erase())
}

fn correction_list(report: &Report) -> Option<AnyView> {
    let lines =
        report.corrections.iter().map(|it| view! { <li>{it.tell(lang())}</li> }).collect_view();
    (!lines.is_empty()).then(|| view! { <section class="card corrections"><h2>{corrections::corrections(lang())}</h2><ul>{lines}</ul></section> }.erase())
}

fn round(RoundTable { round, title, rows, teams }: RoundTable) -> AnyView {
    let rows = if teams.is_empty() { rows } else { as_rows(teams, None) };
    let heading = format!("{}. {title}", programme::round_number(lang(), round + 1));
    view! { <section class="card"><h2>{heading}</h2><TableRows rows closed_count=None /></section> }
        .erase()
}

fn question(report: QuestionReport) -> AnyView {
    let (lang, times) = (lang(), report.median_ms.zip(report.fastest_ms));
    let QuestionReport { number, kind, text, options, matches, picture, typed, stats, .. } =
        report.clone();
    let QuestionReport { correct, votes, answers, target, pins, words, wager, void, .. } = report;
    let offer = Offer { kind, options, matches, board: picture, ..Offer::default() };
    let key = Key { correct, votes, answers, target, pins, words, right: stats.right };
    let label = number.map_or(kind.name(lang).into(), |number| number.to_string());
    view! {
        <section class="card">
            <h3>{format!("{label}. {text}")}{wager.then(|| view! { " "<span class="pill gold">{programme::stakes(lang)}</span> })}{void.then(|| view! { " "<span class="pill" data-outcome="minus">{Outcome::Void.name(lang)}</span> })}</h3>
            <Spread offer key=Signal::stored(Some(key)) />
            {(!typed.is_empty()).then(|| view! { <TypedAnswers typed=Signal::stored(typed) has_verdicts=Signal::stored(kind.is_scored()) judge=Signal::stored(None) /> })}
            {kind.is_scored().then(|| view! { <Tally stats /> })}
            <small>{times.map(|(median, fastest)| t::times(lang, seconds(lang, median), seconds(lang, fastest)))}</small>
        </section>
    }
    .erase()
}
