//! What more than one command reads from its arguments.

use std::io;
use std::path::Path;

use anyhow::{Context, Result};
use stihia_shared::text::Lang;

/// `-` is standard input.
pub fn read_text(file: &Path) -> Result<String> {
    let text = match file.to_str() {
        Some("-") => io::read_to_string(io::stdin()),
        _ => std::fs::read_to_string(file),
    };
    let mut text = text.with_context(|| format!("cannot read {}", file.display()))?;
    // Windows editors begin a UTF-8 file with a byte order mark.
    if text.starts_with('\u{FEFF}') {
        text.remove(0);
    }
    Ok(text)
}

pub fn parse_lang(tag: &str) -> Result<Lang> {
    Lang::from_tag(tag).context("it must be ru or en")
}
