//! Decodes an uploaded picture in a child process.

use std::io::{self, Write};

use anyhow::{Result, bail};
use stihia_backend::PictureSpec;
use stihia_shared::refusal::{FileProblem, Refusal};

use crate::child;

#[derive(clap::Args)]
pub struct Options {
    /// As JSON.
    spec: String,
}

pub fn read_apart(spec: PictureSpec, file: &[u8]) -> Result<Vec<u8>, Refusal> {
    let output = child::run(&["read-picture", &serde_json::json!(spec).to_string()], file)?;
    if output.status.success() {
        return Ok(output.stdout);
    }
    Err(serde_json::from_slice(&output.stdout).unwrap_or(FileProblem::HeavyPicture).into())
}

/// Prints the JPEG, or fails and prints the problem as JSON.
pub fn run_child(options: &Options) -> Result<()> {
    let spec: PictureSpec = serde_json::from_str(&options.spec)?;
    match spec.prepare(&child::begin()?) {
        Ok(jpeg) => Ok(io::stdout().write_all(&jpeg)?),
        Err(problem) => {
            io::stdout().write_all(&serde_json::to_vec(&problem)?)?;
            bail!("the picture was refused")
        }
    }
}
