//! The `stihia` command.

mod api;
mod assets;
mod backup;
mod child;
mod convert;
mod crowds;
mod doctor;
mod files;
mod input;
#[cfg(unix)]
mod limited;
mod listen;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod memory;
mod pages;
mod pictures;
mod score;
mod serve;
mod settings;
mod simulate;
mod telemetry;
mod verify;
mod wire;

use std::process::ExitCode;

use clap::Parser;

/// Self-hosted game nights for Telegram communities.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Run the site. Set STIHIA_BOT_TOKEN to run the Telegram bot too.
    Serve(Box<settings::Options>),
    /// Check the database, the public URL and the bot, with the same settings as serve.
    Doctor(Box<settings::Options>),
    /// Copy the database to a new file. Games can be running.
    Backup(backup::Options),
    /// Fill an empty database, SQLite or PostgreSQL, from a backup.
    Restore(backup::Options),
    /// Score a JSON array of question sheets.
    Score(score::Options),
    /// Play many games between modelled players, and print each element's share of wins.
    Simulate(simulate::Options),
    /// Replay a game's record, and compare every total and prize.
    Verify(verify::Options),
    /// Print a quiz file as JSON, and its skipped rows on standard error.
    Convert(convert::Options),
    #[command(hide = true)]
    ReadFile(convert::ChildOptions),
    #[command(hide = true)]
    ReadPicture(pictures::Options),
    #[cfg(unix)]
    #[command(hide = true)]
    RunLimited(limited::Options),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Serve(options) => serve::run(*options),
        Command::Doctor(options) => doctor::run(&options),
        Command::Backup(options) => backup::back_up(&options),
        Command::Restore(options) => backup::restore(&options),
        Command::Score(options) => score::run(&options),
        Command::Simulate(options) => simulate::run(&options),
        Command::Verify(options) => verify::run(&options),
        Command::Convert(options) => convert::run(&options),
        Command::ReadFile(options) => convert::run_child(&options),
        Command::ReadPicture(options) => pictures::run_child(&options),
        #[cfg(unix)]
        Command::RunLimited(options) => return limited::run_child(&options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("stihia: {error:#}");
            ExitCode::FAILURE
        }
    }
}
