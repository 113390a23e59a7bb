//! `stihia score`: the scoring rules, on sheets from a file.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::Value;
use stihia_shared::quiz::scoring::{SheetDraft, SheetResult};

use crate::input::read_text;

#[derive(clap::Args)]
pub struct Options {
    /// The sheets, or - for standard input.
    file: PathBuf,
}

pub fn run(Options { file }: &Options) -> Result<()> {
    let sheets: Vec<Value> = serde_json::from_str(&read_text(file)?)
        .context("the input is not a JSON array of sheets")?;
    let numbered = |(index, sheet)| score(sheet).with_context(|| format!("sheet {index}"));
    let results: Vec<SheetResult> =
        sheets.into_iter().enumerate().map(numbered).collect::<Result<_>>()?;
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&results)?)?)
}

fn score(sheet: Value) -> Result<SheetResult> {
    Ok(serde_path_to_error::deserialize::<_, SheetDraft>(sheet)?.score()?)
}
