//! Runs this same program as a child with limits, for work on a file that anyone can send.
//!
//! A small file can make a reader take gigabytes or panic. In a child, the worst that it can do is
//! end that process.

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use stihia_shared::input::MAX_UPLOAD_BYTES;
use stihia_shared::refusal::Refusal;

#[cfg(unix)]
const MAX_MEMORY_BYTES: u64 = 256 << 20;
#[cfg(unix)]
const MAX_CPU_SECONDS: u64 = 20;

/// Gives `file` to the child on its standard input.
pub fn run(arguments: &[&str], file: &[u8]) -> Result<Output, Refusal> {
    let run = || {
        let mut command = Command::new(this_program()?);
        command.args(arguments).env_clear();
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        // A child that has died is told by its output.
        let _cut_short = child.stdin.take().map(|mut input| input.write_all(file));
        child.wait_with_output()
    };
    run().map_err(|error| {
        tracing::error!(%error, "could not start the reader of files");
        Refusal::Unavailable
    })
}

/// The child's first step: it limits itself, and takes its file.
pub fn begin() -> io::Result<Vec<u8>> {
    #[cfg(unix)]
    limit(MAX_MEMORY_BYTES, MAX_CPU_SECONDS);
    read_bounded(io::stdin())
}

/// On Linux this names the running program even after an upgrade has replaced its file.
pub fn this_program() -> io::Result<PathBuf> {
    if cfg!(target_os = "linux") { Ok("/proc/self/exe".into()) } else { std::env::current_exe() }
}

#[cfg(unix)]
pub fn limit(memory_bytes: u64, cpu_seconds: u64) {
    use rlimit::Resource;

    for (resource, limit) in
        [(Resource::DATA, memory_bytes), (Resource::CPU, cpu_seconds), (Resource::CORE, 0)]
    {
        // A system that refuses has a lower limit already, or none to set.
        let _refused = resource.set(limit, limit);
    }
}

/// One byte past the limit is enough to refuse a file.
fn read_bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_UPLOAD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    bytes.shrink_to_fit();
    Ok(bytes)
}
