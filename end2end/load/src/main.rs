//! `./x bench`: plays games through the public contract, and prints what they cost the server.

mod arena;
mod client;
mod figures;
mod fuiz;
mod game;
mod page;
mod plan;
mod player;
mod server;
mod socket;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use futures::future::try_join_all;
use tokio::time::{sleep, timeout};

use self::client::Line;
use self::figures::{Figures, percentile};
use self::plan::Plan;
use self::server::{Server, postgres_cpu_seconds};

const LONGEST_RUN: Duration = Duration::from_secs(180);
/// The console and the projector each have a socket, and a connection for calls.
const FILES_OF_A_HOST: usize = 4;
/// For the database and whatever else is open.
const SPARE_FILES: usize = 300;
/// Long enough for a finished game to be unloaded, and its memory handed back.
const SETTLING: Duration = Duration::from_secs(50);

const BRAWL_SIDE: usize = 90;
const DUELS: usize = 200;
/// Two of these are all that an event takes.
const TEAM: usize = 250;
const SPECTATORS: usize = 50;
const MOVE_GOAL_MS: f64 = 100.0;

#[derive(Parser)]
struct Options {
    /// The stihia binary to start.
    binary: PathBuf,
    /// Each is GAMESxPLAYERS, played at once, or "memory", "arena" or "tournament". With /N after it, all calls share N
    /// connections, as they do behind a proxy.
    #[arg(default_values = ["1x1000", "1x19000", "200x50", "memory", "arena", "tournament"])]
    runs: Vec<String>,
    /// A database other than a fresh SQLite file.
    #[arg(long)]
    database: Option<String>,
    /// How many servers share that database. A game's players are spread over all of them.
    #[arg(long, default_value_t = 1, requires = "database")]
    nodes: usize,
    /// Fuiz's server, which then plays 1x1000 too.
    #[arg(long, env = "FUIZ_BIN")]
    fuiz: Option<PathBuf>,
    /// Scales the people's waits.
    #[arg(long, default_value_t = 1.0)]
    patience: f64,
}

// One thread, so that the server is left a core.
#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let options = Options::parse();
    println!(
        "| Run | Server CPU | Peak memory | Socket bytes and calls, a player a question | Answer: median, p99 | Question to the last player | Own result after the close, p99: arrived, read |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    let mut missed = Vec::new();
    for run in &options.runs {
        let start = |_| Server::start(&options.binary, options.database.as_deref());
        let nodes = (0..options.nodes).map(start).collect::<Result<Vec<_>>>()?;
        let server = nodes.first().context("there must be a node")?;
        match run.as_str() {
            "memory" => churn(&nodes).await?,
            "arena" => {
                let title =
                    format!("The Arena, {BRAWL_SIDE} against {BRAWL_SIDE} beside {DUELS} duels");
                missed.extend(
                    fight(server, title, arena::play(server.address, BRAWL_SIDE, DUELS)).await?,
                );
            }
            "tournament" => {
                let title =
                    format!("A tournament of {TEAM} against {TEAM}, with {SPECTATORS} spectators");
                let run = arena::hold_tournament(server.address, TEAM, SPECTATORS);
                missed.extend(fight(server, title, run).await?);
            }
            _ => measure(&nodes, run, &options).await?,
        }
    }
    ensure!(missed.is_empty(), "moves missed their {MOVE_GOAL_MS} ms in {missed:?}");
    Ok(())
}

/// Each player has a socket, and a connection for calls as far as the limit of open files allows.
async fn play_all(nodes: &[Server], games: usize, plan: Plan, lines: usize) -> Result<Figures> {
    let (people, files) = (games * plan.players, rlimit::increase_nofile_limit(u64::MAX)?);
    let spare = usize::try_from(files)?.checked_sub(people + games * FILES_OF_A_HOST + SPARE_FILES);
    let count = spare
        .filter(|&it| it > 0)
        .context("raise the limit of open files")?
        .min(people)
        .min(lines)
        .max(1);
    let lines = Vec::from_iter((0..count).map(|it| Line::new(nodes[it % nodes.len()].address)));
    let line = |number: usize| lines[number % count].clone();
    let all = (0..games).map(|game| async move {
        sleep(plan.arrival_gap * game as u32 / games as u32).await;
        game::play(plan, game * plan.players..(game + 1) * plan.players, line).await
    });
    let mut figures = Figures::default();
    let played =
        timeout(LONGEST_RUN, try_join_all(all)).await.context("the run took too long")??;
    played.into_iter().for_each(|it| figures.add(it));
    Ok(figures)
}

async fn measure(nodes: &[Server], run: &str, options: &Options) -> Result<()> {
    let numbers = run.split(['x', '/']).map(str::parse).collect::<Result<Vec<usize>, _>>();
    let (games, players, lines) = match numbers.as_deref() {
        Ok(&[games @ (1..), players @ (1..)]) => (games, players, usize::MAX),
        Ok(&[games @ (1..), players @ (1..), lines]) => (games, players, lines),
        _ => anyhow::bail!("{run} is not like 1x1000, 1x1000/64, memory, arena or tournament"),
    };
    // A thousand people arrive each second, over all the games.
    let arrival_gap = Duration::from_millis(games as u64);
    let plan = Plan { players, questions: 5, patience: options.patience, arrival_gap };
    let postgres_before = postgres_cpu_seconds()?;
    let mut figures = play_all(nodes, games, plan, lines).await?;
    let total = |of: fn(&Server) -> Result<f64>| nodes.iter().map(of).sum::<Result<f64>>();
    let (cpu, mib) = (total(Server::cpu_seconds)?, total(Server::peak_mib)?);
    println!(
        "| {run} | {cpu:.2} s | {mib:.0} MiB | {} and {:.1} | {:.0} ms, {:.0} ms | {:.0} ms | {:.0} ms, {:.0} ms |",
        figures.socket_bytes / figures.answers.len(),
        figures.calls as f64 / figures.answers.len() as f64,
        percentile(&mut figures.answers, 50),
        percentile(&mut figures.answers, 99),
        percentile(&mut figures.questions, 100),
        percentile(&mut figures.results, 99),
        percentile(&mut figures.results_read, 99),
    );
    if options.database.is_some() {
        println!("| PostgreSQL | {:.2} s | | | | | |", postgres_cpu_seconds()? - postgres_before);
    }
    if let Some(binary) = options.fuiz.as_ref().filter(|_| run == "1x1000" && nodes.len() == 1) {
        let rival = Server::start_fuiz(binary)?;
        timeout(LONGEST_RUN, fuiz::play(rival.address, plan))
            .await
            .context("Fuiz took too long")??;
        let (its_cpu, its_mib) = (rival.cpu_seconds()?, rival.peak_mib()?);
        println!(
            "| The same on Fuiz | {its_cpu:.2} s, so ours is {:.2} of it | {its_mib:.0} MiB, so {:.2} | | | | |",
            cpu / its_cpu,
            mib / its_mib
        );
    }
    Ok(())
}

/// Returns the title if its moves were too slow.
async fn fight(
    server: &Server,
    title: String,
    run: impl Future<Output = Result<arena::Figures>>,
) -> Result<Option<String>> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let start = std::time::Instant::now();
    let mut figures = timeout(LONGEST_RUN, run).await.context("the run took too long")??;
    println!(
        "\n{title}: {:.1} s of CPU in {:.0} s, and {:.0} MiB",
        server.cpu_seconds()?,
        start.elapsed().as_secs_f64(),
        server.peak_mib()?
    );
    let [median, p99, slowest] = [50, 99, 100].map(|it| percentile(&mut figures.moves, it));
    let moves = figures.moves.len();
    println!("{moves} moves: median {median:.0} ms, p99 {p99:.0} ms, slowest {slowest:.0} ms");
    let [fetched, follows, told] =
        [figures.fetched, figures.follows, figures.told].map(|count| count as f64 / moves as f64);
    println!("For each move: {fetched:.2} fetches, {follows:.2} views followed, {told:.1} sent");
    Ok((p99 >= MOVE_GOAL_MS).then_some(title))
}

/// Twice, so that a leak shows as growth.
async fn churn(nodes: &[Server]) -> Result<()> {
    let server = &nodes[0];
    let plan =
        Plan { players: 10, questions: 2, patience: 0.05, arrival_gap: Duration::from_millis(200) };
    println!("\nMemory at the start: {:.0} MiB", server.resident_mib()?);
    for thousands in 1..=2 {
        for _ in 0..4 {
            play_all(nodes, 250, plan, usize::MAX).await?;
        }
        sleep(SETTLING).await;
        println!(
            "After {thousands},000 finished games: {:.0} MiB, with a peak of {:.0}",
            server.resident_mib()?,
            server.peak_mib()?
        );
    }
    Ok(())
}
