//! Decodes an uploaded picture in a child process.

use std::io::{self, Write};

use anyhow::{Result, bail};
use stihia_backend::PictureUse;
use stihia_shared::refusal::{FileProblem, Refusal};

use crate::child;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long)]
    screenshot: bool,
}

pub fn read_apart(purpose: PictureUse, file: &[u8]) -> Result<Vec<u8>, Refusal> {
    let output = match purpose {
        PictureUse::Quiz => child::run(&["read-picture"], file)?,
        PictureUse::Screenshot => child::run(&["read-picture", "--screenshot"], file)?,
    };
    if output.status.success() {
        return Ok(output.stdout);
    }
    Err(serde_json::from_slice(&output.stdout).unwrap_or(FileProblem::HeavyPicture).into())
}

/// Prints the JPEG, or fails and prints the problem as JSON.
pub fn run_child(options: &Options) -> Result<()> {
    let purpose = if options.screenshot { PictureUse::Screenshot } else { PictureUse::Quiz };
    match purpose.prepare(&child::begin()?) {
        Ok(jpeg) => Ok(io::stdout().write_all(&jpeg)?),
        Err(problem) => {
            io::stdout().write_all(&serde_json::to_vec(&problem)?)?;
            bail!("the picture was refused")
        }
    }
}
