//! Runs ffmpeg through a child of this program, which takes on limits and then becomes ffmpeg.

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use rlimit::Resource;

use crate::child;

/// Enough to decode a phone's 4K video.
const MAX_MEMORY_BYTES: u64 = 1_536 << 20;
const MAX_CPU_SECONDS: u64 = 900;
/// Above what the longest video is converted to.
const MAX_FILE_BYTES: u64 = 128 << 20;
/// It yields to the games, but not so far that a busy server would never finish a cut.
const NICENESS: i32 = 10;
const NOT_FOUND: u8 = 127;

#[derive(clap::Args)]
pub struct Options {
    program: PathBuf,
    arguments: Vec<OsString>,
}

pub fn launch(program: &Path) -> Command {
    let mut command = Command::new(child::this_program().unwrap_or_default());
    command.args(["run-limited", "--"]).arg(program);
    command
}

/// It returns only if the program cannot be run.
pub fn run_child(options: &Options) -> ExitCode {
    child::limit(MAX_MEMORY_BYTES, MAX_CPU_SECONDS);
    let _refused = Resource::FSIZE.set(MAX_FILE_BYTES, MAX_FILE_BYTES);
    let _refused = rustix::process::nice(NICENESS);
    let _failure = Command::new(&options.program).args(&options.arguments).exec();
    NOT_FOUND.into()
}
