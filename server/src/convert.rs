//! `stihia convert`, and the process in which a file is read.
//!
//! A small workbook can make a reader take gigabytes or panic. So a file is read in a child
//! process with limits, and the worst that it can do is end that process.

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow, ensure};
use stihia_shared::input::MAX_UPLOAD_BYTES;
use stihia_shared::quiz::wire::Imported;
use stihia_shared::refusal::{ApiError, FileProblem, Refusal};
use stihia_shared::text::Lang;

#[cfg(unix)]
const MAX_MEMORY_BYTES: u64 = 512 << 20;
#[cfg(unix)]
const MAX_CPU_SECONDS: u64 = 20;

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

/// One byte past the limit is enough to refuse a file.
fn read_bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_UPLOAD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The inner error is what the child found wrong with the file.
pub fn import_apart(
    file: &[u8],
    name: &str,
    lang: Lang,
) -> Result<Result<Imported, ApiError>, Refusal> {
    let run = || {
        // On Linux this names the running program even after an upgrade has replaced its file.
        let program = if cfg!(target_os = "linux") {
            "/proc/self/exe".into()
        } else {
            std::env::current_exe()?
        };
        let mut command = Command::new::<PathBuf>(program);
        command.args(["read-file", "--lang", lang.tag(), "--", &format!("./{name}")]).env_clear();
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        // A child that has died is told by its empty output.
        let _cut_short = child.stdin.take().map(|mut input| input.write_all(file));
        child.wait_with_output()
    };
    let output = run().map_err(|error| {
        tracing::error!(%error, "could not start the reader of files");
        Refusal::Unavailable
    })?;
    serde_json::from_slice(&output.stdout).or(Err(FileProblem::Overwhelming.into()))
}

/// The child's side. The file comes on standard input, and `file` only names it.
pub fn run_child(Options { file, lang }: &Options) -> Result<()> {
    #[cfg(unix)]
    for (resource, limit) in [
        (rlimit::Resource::DATA, MAX_MEMORY_BYTES),
        (rlimit::Resource::CPU, MAX_CPU_SECONDS),
        (rlimit::Resource::CORE, 0),
    ] {
        // A system that refuses has a lower limit already, or none to set.
        let _refused = resource.set(limit, limit);
    }
    let imported =
        stihia_backend::import(&read_bounded(io::stdin())?, &file.to_string_lossy(), *lang);
    Ok(io::stdout().write_all(&serde_json::to_vec(&imported.map_err(|it| it.to_error(*lang)))?)?)
}
