//! Runs ffmpeg and ffprobe on a file that anyone can send.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use stihia_shared::quiz::wire::ClipError;
use stihia_shared::refusal::Refusal;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::process::Command;

use super::disk_failure;

const WITHIN: Duration = Duration::from_secs(900);
/// What a shell exits with for a program that it cannot find, and so does a [`Launcher`].
const NOT_FOUND: i32 = 127;
const KEPT_ERROR_BYTES: u64 = 4 << 10;
/// A playlist could name other files or addresses, so only these containers are opened.
const ONLY_MEDIA: &str = "-v error -protocol_whitelist file -format_whitelist mp3,mov,ogg,wav,matroska,flac,aac \
    -max_pixels 36000000";

/// Gives the command that runs a program under limits.
pub type Launcher = fn(&Path) -> std::process::Command;

#[derive(Clone, Copy)]
pub(super) enum Tool {
    Convert,
    Probe,
}

pub struct Ffmpeg {
    program: PathBuf,
    launcher: Launcher,
    was_found: AtomicBool,
}

pub(super) struct Outcome {
    pub succeeded: bool,
    pub has_errors: bool,
}

impl Ffmpeg {
    pub fn new(program: PathBuf, launcher: Option<Launcher>) -> Self {
        let launcher = launcher.unwrap_or(|program| std::process::Command::new(program));
        Self { program, launcher, was_found: false.into() }
    }

    /// It is looked for again until it is found, so that installing it needs no restart.
    pub async fn require(&self) -> Result<(), Refusal> {
        if self.was_found.load(Ordering::Relaxed) {
            return Ok(());
        }
        for tool in [Tool::Convert, Tool::Probe] {
            let ran = self.command(tool).arg("-version").stdout(Stdio::null()).status().await;
            if !ran.is_ok_and(|status| status.success()) {
                return Err(ClipError::NoFfmpeg.into());
            }
        }
        self.was_found.store(true, Ordering::Relaxed);
        Ok(())
    }

    fn command(&self, tool: Tool) -> Command {
        // ffprobe comes with ffmpeg, and lies beside it.
        let probe = format!("ffprobe{}", std::env::consts::EXE_SUFFIX);
        let mut command = Command::from((self.launcher)(&match tool {
            Tool::Convert => self.program.clone(),
            Tool::Probe => self.program.with_file_name(probe),
        }));
        let ours = std::env::vars_os().map(|(name, _)| name);
        for name in ours.filter(|name| name.as_encoded_bytes().starts_with(b"STIHIA_")) {
            command.env_remove(name);
        }
        command.stdin(Stdio::null()).stderr(Stdio::null()).kill_on_drop(true);
        command
    }

    /// The options are the server's own words, split at spaces. `hear` gets each line that it prints.
    pub(super) async fn run(
        &self,
        tool: Tool,
        (input_options, input): (&str, &Path),
        (output_options, output): (&str, Option<&Path>),
        mut hear: impl FnMut(&str),
    ) -> Result<Outcome, Refusal> {
        let mut command = self.command(tool);
        command.args(ONLY_MEDIA.split_whitespace()).args(input_options.split_whitespace());
        command.arg("-i").arg(input).args(output_options.split_whitespace()).args(output);
        let work = async {
            let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
            let pipes = child.stdout.take().zip(child.stderr.take());
            let (printed, mut errors) = pipes.ok_or(ErrorKind::BrokenPipe)?;
            let (mut lines, mut said) = (BufReader::new(printed).lines(), Vec::new());
            let listen = async {
                while let Some(line) = lines.next_line().await? {
                    hear(&line);
                }
                Ok(())
            };
            let drain = async {
                (&mut errors).take(KEPT_ERROR_BYTES).read_to_end(&mut said).await?;
                tokio::io::copy(&mut errors, &mut tokio::io::sink()).await
            };
            tokio::try_join!(listen, drain)?;
            Ok((child.wait().await?, String::from_utf8_lossy(&said).into_owned()))
        };
        let ended: std::io::Result<_> =
            tokio::time::timeout(WITHIN, work).await.or(Err(ClipError::TooHeavy))?;
        let (status, said) = ended.map_err(|error| match error.kind() {
            ErrorKind::NotFound => ClipError::NoFfmpeg.into(),
            _ => disk_failure(error),
        })?;
        let says = |words: &str| said.contains(words);
        match status.code() {
            Some(0) => Ok(Outcome { succeeded: true, has_errors: !said.is_empty() }),
            Some(NOT_FOUND) => Err(ClipError::NoFfmpeg.into()),
            _ if says("Unknown encoder") || says("Unrecognized option") => {
                tracing::error!("clips need ffmpeg 4.4 or later, with libx264");
                Err(ClipError::NoFfmpeg.into())
            }
            _ if says("No space left") => Err(Refusal::ServerFull),
            // With no code, it met one of its limits.
            code if code.is_none() || says("Cannot allocate memory") || says("max pixel") => {
                Err(ClipError::TooHeavy.into())
            }
            _ => Ok(Outcome { succeeded: false, has_errors: true }),
        }
    }
}
