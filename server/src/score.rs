//! `stihia score`: the scoring rules, on sheets from a file.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::Value;
use stihia_shared::quiz::scoring::{SheetDraft, SheetResult};

#[derive(clap::Args)]
pub struct Options {
    /// The sheets, or - for standard input.
    file: PathBuf,
}

pub fn run(Options { file }: &Options) -> Result<()> {
    let text = match file.to_str() {
        Some("-") => io::read_to_string(io::stdin()),
        _ => std::fs::read_to_string(file),
    };
    let text = text.with_context(|| format!("cannot read {}", file.display()))?;
    // Windows editors begin a UTF-8 file with a byte order mark.
    let sheets: Vec<Value> = serde_json::from_str(text.trim_start_matches('\u{FEFF}'))
        .context("the input is not a JSON array of sheets")?;
    let numbered = |(index, sheet)| score(sheet).with_context(|| format!("sheet {index}"));
    let results: Vec<SheetResult> =
        sheets.into_iter().enumerate().map(numbered).collect::<Result<_>>()?;
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&results)?)?)
}

fn score(sheet: Value) -> Result<SheetResult> {
    Ok(serde_path_to_error::deserialize::<_, SheetDraft>(sheet)?.score()?)
}
