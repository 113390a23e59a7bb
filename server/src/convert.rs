//! `stihia convert`, and reading a quiz file in a child process.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use stihia_shared::quiz::wire::Imported;
use stihia_shared::refusal::{ApiError, FileProblem, Refusal};
use stihia_shared::text::Lang;

use crate::child::{self, read_bounded};

#[derive(clap::Args)]
pub struct Options {
    /// A spreadsheet, CSV, GIFT, Aiken or JSON file, or - for standard input.
    file: PathBuf,

    /// The language of the messages, and the way the spreadsheet showed numbers and dates.
    #[arg(long, default_value = "en", value_parser = crate::input::parse_lang)]
    lang: Lang,
}

pub fn run(Options { file, lang }: &Options) -> Result<()> {
    let (bytes, name) = match file.to_str() {
        Some("-") => (read_bounded(io::stdin()), "".into()),
        _ => (std::fs::File::open(file).and_then(read_bounded), file.to_string_lossy()),
    };
    let bytes = bytes.with_context(|| format!("cannot read {}", file.display()))?;
    let Imported { quiz, notes } =
        import_apart(&bytes, &name, *lang).map_err(|it| anyhow!(it.message(*lang)))??;
    for note in notes {
        eprintln!("{}: {}", if note.skipped { "skipped" } else { "note" }, note.message);
    }
    ensure!(!quiz.questions.is_empty(), "no question could be read");
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string_pretty(&quiz)?)?)
}

/// The inner error is what the child found wrong with the file.
pub fn import_apart(
    file: &[u8],
    name: &str,
    lang: Lang,
) -> Result<Result<Imported, ApiError>, Refusal> {
    let output =
        child::run(&["read-file", "--lang", lang.tag(), "--", &format!("./{name}")], file)?;
    serde_json::from_slice(&output.stdout).or(Err(FileProblem::Overwhelming.into()))
}

/// The child's side. The file comes on standard input, and `file` only names it.
pub fn run_child(Options { file, lang }: &Options) -> Result<()> {
    let imported = stihia_backend::import(&child::begin()?, &file.to_string_lossy(), *lang);
    Ok(io::stdout().write_all(&serde_json::to_vec(&imported.map_err(|it| it.to_error(*lang)))?)?)
}
