//! The `stihia` command.

mod api;
mod assets;
mod pages;
mod score;
mod serve;

use std::process::ExitCode;

use clap::Parser;

/// Self-hosted game nights for Telegram communities.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Run the site. Set STIHIA_BOT_TOKEN to let Telegram users sign in.
    Serve(Box<serve::Options>),
    /// Score a JSON array of question sheets.
    Score(score::Options),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Serve(options) => serve::run(*options),
        Command::Score(options) => score::run(&options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("stihia: {error:#}");
            ExitCode::FAILURE
        }
    }
}
