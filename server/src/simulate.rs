//! `stihia simulate`: how often each element wins.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use clap::value_parser;
use indicatif::{ParallelProgressIterator, ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use serde_json::{Map, Value, json};
use stihia_shared::quiz::content::{
    BASE_POINTS, DEFAULT_POINTS, DEFAULT_TIME_S, QUESTION_COUNT, TIME_S,
};
use stihia_shared::quiz::rules::{Rules, RulesName};
use stihia_shared::quiz::simulation::{Crowd, Model, Share, Simulation, Wins};
use stihia_shared::quiz::{Element, Kit, MAX_PLAYERS};
use stihia_shared::text::Lang;
use stihia_shared::text::numbers::{PLAYERS, QUESTIONS, number};

use crate::input::read_text;

const MAX_GAMES: i64 = 10_000_000;
const PERCENT: RangeInclusive<i64> = 0..=100;

#[derive(clap::Args)]
pub struct Options {
    /// The size of the room. The four elements are dealt in turn.
    #[arg(long, default_value_t = 12, value_parser = value_parser!(u16).range(2..=MAX_PLAYERS as i64))]
    players: u16,

    /// classic, balanced, or a JSON file shaped like "rules" in the output of --json.
    #[arg(long, default_value = "classic", value_parser = parse_rules)]
    rules: Box<Rules>,

    /// How many games to play. Four times as many halve the error.
    #[arg(long, default_value_t = 2_000, value_parser = value_parser!(u32).range(1..=MAX_GAMES))]
    games: u32,

    /// mixed, experts or party. The next four flags change parts of it.
    #[arg(long, default_value = "mixed", value_parser = parse_model)]
    model: Model,

    /// The range from which each player's chance of being right is drawn, in percent: 40-90.
    #[arg(long, value_name = "LOW-HIGH", value_parser = parse_knowledge)]
    knowledge: Option<[u8; 2]>,

    /// The median time of an answer. Times are log-normal.
    #[arg(long, value_name = "SECONDS", value_parser = |it: &str| parse_real(it, 0.1..=3_600.0))]
    speed: Option<f64>,

    /// The standard deviation of a time's logarithm.
    #[arg(long, value_parser = |it: &str| parse_real(it, 0.0..=3.0))]
    spread: Option<f64>,

    /// How many of their skills the players use.
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(PERCENT))]
    skills: Option<u8>,

    /// The length of a game.
    #[arg(long, default_value_t = 15, value_parser = value_parser!(u16).range(1..=*QUESTION_COUNT.end() as i64))]
    questions: u16,

    /// What each question is worth.
    #[arg(long, default_value_t = DEFAULT_POINTS, value_parser = value_parser!(i64).range(BASE_POINTS))]
    points: i64,

    /// Each question's time limit.
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_TIME_S, value_parser = value_parser!(i64).range(TIME_S))]
    time: i64,

    /// How many of the questions have a bonus, taken at random.
    #[arg(long, value_name = "PERCENT", default_value_t = 0, value_parser = value_parser!(u8).range(PERCENT))]
    bonuses: u8,

    /// The same seed gives the same games.
    #[arg(long, default_value_t = 0)]
    seed: u32,

    /// Print JSON instead of a table.
    #[arg(long)]
    json: bool,
}

fn parse_rules(typed: &str) -> Result<Box<Rules>, String> {
    let from_file = || -> Result<Rules> {
        let text = read_text(Path::new(typed)).context("it must be classic, balanced or a file")?;
        let rules: Rules = serde_json::from_str(&text)?;
        rules.check()?;
        Ok(rules)
    };
    let rules = RulesName::from_slug(typed).map_or_else(from_file, |it| Ok(it.rules().clone()));
    rules.map(Box::new).map_err(|error| format!("{error:#}"))
}

fn parse_model(typed: &str) -> Result<Model> {
    let found = Model::ALL.into_iter().find(|model| model.slug().eq_ignore_ascii_case(typed));
    found.with_context(|| format!("it must be one of {}", Model::ALL.map(Model::slug).join(", ")))
}

fn parse_knowledge(typed: &str) -> Result<[u8; 2]> {
    let (low, high) = typed.split_once(['-', '–']).unwrap_or((typed, typed));
    match [low, high].map(|it| it.trim().trim_end_matches('%').parse()) {
        [Ok(low), Ok(high)] if low <= high && high <= 100 => Ok([low, high]),
        _ => Err(anyhow!("it must be a percentage or a range of them, such as 40-90")),
    }
}

fn parse_real(typed: &str, allowed: RangeInclusive<f64>) -> Result<f64> {
    let value = typed.replace(',', ".").parse()?;
    ensure!(allowed.contains(&value), "it must be from {} to {}", allowed.start(), allowed.end());
    Ok(value)
}

impl Options {
    fn simulation(&self) -> Simulation {
        let model = self.model.crowd();
        Simulation {
            players: self.players.into(),
            questions: self.questions.into(),
            points: self.points,
            time_s: self.time,
            bonuses: self.bonuses,
            crowd: Crowd {
                knowledge: self.knowledge.unwrap_or(model.knowledge),
                median_s: self.speed.unwrap_or(model.median_s),
                spread: self.spread.unwrap_or(model.spread),
                skills: self.skills.unwrap_or(model.skills),
            },
            seed: self.seed,
            rules: (*self.rules).clone(),
        }
    }
}

pub fn run(options: &Options) -> Result<()> {
    let simulation = options.simulation();
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
    let bar = ProgressBar::new(options.games.into()).with_style(style);
    let games =
        (0..options.games).into_par_iter().progress_with(bar.with_finish(ProgressFinish::AndClear));
    let winners = games.map(|number| simulation.play(number)).collect::<Result<_, _>>();
    let wins = Wins(winners.map_err(|refusal| anyhow!(refusal.message(Lang::En)))?);
    let report = match options.json {
        true => serde_json::to_string_pretty(&as_json(&simulation, &wins))?,
        false => as_table(&simulation, &wins),
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn fair_percent(simulation: &Simulation) -> f64 {
    100.0 / simulation.players as f64
}

fn as_json(simulation: &Simulation, wins: &Wins) -> Value {
    let share = |element| (name(element).to_uppercase(), json!(wins.of_element(element)));
    let mut report = json!(simulation);
    report["games"] = wins.0.len().into();
    report["elements"] = Map::from_iter(Element::ALL.map(share)).into();
    report["avatar"] = json!(wins.of_avatar());
    report["avatar"]["fair_percent"] = fair_percent(simulation).into();
    report
}

fn name(element: Element) -> &'static str {
    Kit::of(Some(element), false).name(Lang::En)
}

fn as_table(simulation: &Simulation, wins: &Wins) -> String {
    let Simulation { players, questions, points, time_s, bonuses, crowd, rules, .. } = simulation;
    let Crowd { knowledge: [low, high], median_s, spread, skills } = crowd;
    let rules = if rules.is_standard() { rules.name.slug() } else { "custom" };
    let row = |name: &str, Share { wins, percent, error }| {
        format!("{name:<8}{wins:>8}{percent:>9.2}% ± {error:.2}")
    };
    let (avatar, fair) = (wins.of_avatar(), fair_percent(simulation));
    let terms = [
        format!("Games:   {}, {rules} rules", number(Lang::En, wins.0.len() as i64)),
        format!(
            "Quiz:    {} of {points} points and {time_s} s, {bonuses}% with a bonus",
            QUESTIONS.count(Lang::En, *questions)
        ),
        format!(
            "Room:    {}, right {low}-{high}% of the time, in {median_s} s (spread {spread}), using {skills}% of skills",
            PLAYERS.count(Lang::En, *players)
        ),
        format!("\n{:<8}{:>8}{:>10}", "Winner", "Games", "Share"),
    ];
    let rows = Element::ALL.map(|element| row(name(element), wins.of_element(element)));
    let foot = [
        format!(
            "{}, or {:.2} ± {:.2} times a player's fair share",
            row("Avatar", avatar),
            avatar.percent / fair,
            avatar.error / fair
        ),
        "\nAn element's share is of the games that the avatar did not win. Errors are at 95%."
            .into(),
    ];
    [terms, rows].concat().into_iter().chain(foot).collect::<Vec<_>>().join("\n")
}
