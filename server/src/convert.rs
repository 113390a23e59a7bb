//! `stihia convert`, and reading a quiz file in a child process.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use stihia_backend::import::{Reading, Request, SENT_FILE, read_folder};
use stihia_shared::quiz::content::QUESTION_COUNT;
use stihia_shared::quiz::text::import as t;
use stihia_shared::quiz::wire::{Field, KeyStyle, Layout, max_import_bytes};
use stihia_shared::refusal::{FileProblem, Refusal};
use stihia_shared::text::Lang;

use crate::child;

#[derive(clap::Args)]
pub struct Options {
    /// A table, a text, a Word document, a SIGame pack, Moodle's XML or JSON. - is standard input.
    file: PathBuf,
    /// The language of the messages, and the way the spreadsheet showed numbers and dates.
    #[arg(long, default_value = "en", value_parser = crate::input::parse_lang)]
    lang: Lang,
    /// What a table's columns hold, such as question,correct,wrong,wrong or unused,question,option,option,correct.
    #[arg(long, value_delimiter = ',', value_parser = parse_name::<Field>)]
    columns: Vec<Field>,
    /// Whether a table's first row is a header: true or false.
    #[arg(long)]
    header: Option<bool>,
    /// What a number means as a table's correct answer: from_one, from_zero or text.
    #[arg(long, value_parser = parse_name::<KeyStyle>)]
    key: Option<KeyStyle>,
    /// Which items of a long file to print, such as 501-1000.
    #[arg(long, default_value = "1-500", value_parser = parse_range)]
    take: (usize, usize),
}

#[derive(clap::Args)]
pub struct ChildOptions {
    folder: PathBuf,
}

/// As the API spells it.
fn parse_name<T: DeserializeOwned>(name: &str) -> Result<T> {
    Ok(serde_json::from_value(name.trim().to_lowercase().replace('-', "_").into())?)
}

fn parse_range(range: &str) -> Result<(usize, usize)> {
    let ends = range
        .split_once('-')
        .and_then(|(first, last)| first.parse().ok().zip(last.parse::<usize>().ok()));
    let fits = |&(first, last): &(usize, usize)| {
        first > 0 && first <= last && last - first < *QUESTION_COUNT.end()
    };
    ends.filter(fits).with_context(|| {
        format!("it must be a range of at most {} items, such as 501-1000", QUESTION_COUNT.end())
    })
}

pub fn run(options: &Options) -> Result<()> {
    let (lang, (first, last)) = (options.lang, options.take);
    let Reading { mut imported, attached } = read(options)?;
    imported.replace_media(|id| attached.iter().all(|it| it.id() != id).then(|| id.into()));
    for note in &imported.notes {
        let kind = if note.skipped {
            "skipped"
        } else if note.guess {
            "assumed"
        } else {
            "note"
        };
        eprintln!("{kind}: {}", note.message);
    }
    if !attached.is_empty() {
        eprintln!("note: {}", t::media_not_printed(lang, attached.len()));
    }
    let count = imported.items().count();
    ensure!(count > 0, t::nothing_read(lang));
    ensure!(first <= count, "the file has only {count} items");
    if first > 1 || last < count {
        eprintln!("note: {}", t::items_not_printed(lang, count, first, last.min(count)));
    }
    imported.quiz.questions = imported.items().take(last).skip(first - 1).cloned().collect();
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string_pretty(&imported.quiz)?)?)
}

fn read(Options { file, lang, columns, header, key, .. }: &Options) -> Result<Reading> {
    let name = if file == Path::new("-") { "".into() } else { file.to_string_lossy() };
    let (folder, max_bytes) = (tempfile::tempdir()?, max_import_bytes(&name));
    let copy = || {
        let source: Box<dyn Read> =
            if name.is_empty() { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
        io::copy(
            &mut source.take(max_bytes as u64 + 1),
            &mut File::create(folder.path().join(SENT_FILE))?,
        )
    };
    let bytes = copy().with_context(|| format!("cannot read {}", file.display()))?;
    ensure!(bytes <= max_bytes as u64, Refusal::TooLarge { max_bytes }.message(*lang));
    let layouts = vec![Layout { header: *header, columns: columns.clone(), key: *key }];
    read_apart(folder.path(), &Request { name: name.into(), lang: *lang, layouts })
        .map_err(|it| anyhow!(it.message(*lang)))
}

pub fn read_apart(folder: &Path, request: &Request) -> Result<Reading, Refusal> {
    let request = serde_json::json!(request).to_string();
    let output = child::run(&["read-file", "--", &folder.to_string_lossy()], request.as_bytes())?;
    Ok(serde_json::from_slice(&output.stdout).unwrap_or(Err(FileProblem::Overwhelming))?)
}

/// The child's side. The request comes on standard input.
pub fn run_child(ChildOptions { folder }: &ChildOptions) -> Result<()> {
    let reading = read_folder(folder, &serde_json::from_slice(&child::begin()?)?);
    Ok(io::stdout().write_all(&serde_json::to_vec(&reading)?)?)
}
