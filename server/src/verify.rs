//! `stihia verify`: a game's record, replayed and compared.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use stihia_shared::chance::SeedHash;
use stihia_shared::quiz::record::Record;
use stihia_shared::quiz::text::{fairness, record as t};
use stihia_shared::text::Lang;

use crate::input::{parse_lang, read_text};

#[derive(clap::Args)]
pub struct Options {
    /// The record, or - for standard input.
    file: PathBuf,

    /// The seed's fingerprint, as the lobby showed it. The record must be bound to the same.
    #[arg(long, value_parser = parse_hash)]
    hash: Option<SeedHash>,

    /// The language of the findings.
    #[arg(long, default_value = "en", value_parser = parse_lang)]
    lang: Lang,
}

fn parse_hash(typed: &str) -> Result<SeedHash> {
    SeedHash::from_hex(typed).context("it must be 64 hexadecimal digits")
}

pub fn run(&Options { ref file, hash, lang }: &Options) -> Result<()> {
    let unreadable = |cause: String| anyhow!(printable(&t::not_a_record(lang, cause)));
    let record: Record =
        serde_json::from_str(&read_text(file)?).map_err(|error| unreadable(error.to_string()))?;
    let differences = record.check(hash).map_err(|flaw| unreadable(flaw.to_string()))?;

    let mut lines = vec![
        format!("{} · {}", record.title, record.outline(lang)),
        format!("{}: {}", t::prize_places(lang), record.prizes(lang)),
        format!("{}: {}", t::random_prize(lang), record.name_of(lang, record.random_winner)),
        format!("{}: {}", fairness::seed_hash(lang), record.seed_hash),
    ];
    lines.extend(hash.is_none().then(|| t::hash_unseen(lang).into()));
    lines.extend(record.remarks(lang));
    lines.push(String::new());
    lines.extend(record.tell(lang, &differences));
    lines.extend(differences.is_empty().then(|| t::agrees_hint(lang).into()));
    lines.iter().try_for_each(|line| writeln!(io::stdout(), "{}", printable(line)))?;
    ensure!(differences.is_empty(), t::disagrees(lang, differences.len()));
    Ok(())
}

/// A title or a name from a stranger's file must not steer the terminal, or forge a line.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
