//! The server under test, and what Linux has counted for it.

use std::io::{BufRead, BufReader};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

/// The unit of `/proc/PID/stat`, which is the same on every Linux.
const TICKS_PER_SECOND: f64 = 100.0;

pub struct Server {
    pub address: SocketAddr,
    process: Child,
    _folder: Option<TempDir>,
}

impl Server {
    /// Its SQLite file is beside the binary, since the system's temporary folder may not be a disk.
    pub fn start(binary: &Path, database: Option<&str>) -> Result<Self> {
        let binary = binary.canonicalize().context("there is no such binary")?;
        let folder = TempDir::new_in(binary.parent().context("the binary has no folder")?)?;
        // The tournament's creator is a newcomer, who could not pay for an event.
        std::fs::write(folder.path().join("rules.json"), r#"{"event_fee": 0}"#)?;
        let mut process = Command::new(binary)
            .args(["serve", "--listen", "127.0.0.1:0", "--no-rate-limit"])
            .args(["--arena-rules", "rules.json"])
            .env_clear()
            .env("STIHIA_LOG_LEVEL", "warn")
            .envs(database.map(|url| ("STIHIA_DATABASE", url)))
            .current_dir(&folder)
            .stdout(Stdio::piped())
            .spawn()?;
        let mut greeting = String::new();
        BufReader::new(process.stdout.as_mut().context("no output")?).read_line(&mut greeting)?;
        let (_, address) =
            greeting.trim().split_once("http://").context("the server did not start")?;
        Ok(Self { address: address.parse()?, process, _folder: Some(folder) })
    }

    pub fn start_fuiz(binary: &Path) -> Result<Self> {
        let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
        let process = Command::new(binary)
            .env_clear()
            .env("FUIZ_HOSTNAME", address.ip().to_string())
            .env("FUIZ_PORT", address.port().to_string())
            .stdout(Stdio::null())
            .spawn()
            .context("Fuiz did not start")?;
        let server = Self { address, process, _folder: None };
        let is_up = (0..100).any(|_| {
            std::thread::sleep(Duration::from_millis(50));
            TcpStream::connect(address).is_ok()
        });
        ensure!(is_up, "Fuiz does not listen");
        Ok(server)
    }

    /// User and system time together.
    pub fn cpu_seconds(&self) -> Result<f64> {
        cpu_seconds(&self.read("stat")?, 2)
    }

    pub fn peak_mib(&self) -> Result<f64> {
        self.memory("VmHWM:")
    }

    pub fn resident_mib(&self) -> Result<f64> {
        self.memory("VmRSS:")
    }

    fn memory(&self, label: &str) -> Result<f64> {
        let status = self.read("status")?;
        let kib =
            status.lines().find_map(|line| line.strip_prefix(label)?.split_whitespace().next());
        Ok(kib.context("no figure for memory")?.parse::<f64>()? / 1_024.0)
    }

    fn read(&self, file: &str) -> Result<String> {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.process.id()))
            .context("the benchmark needs Linux")
    }
}

/// Of every PostgreSQL on this machine so far, with its connections that have closed.
pub fn postgres_cpu_seconds() -> Result<f64> {
    let processes = std::fs::read_dir("/proc")?.flatten();
    let stats = processes.filter_map(|it| std::fs::read_to_string(it.path().join("stat")).ok());
    stats.filter(|stat| stat.contains("(postgres)")).map(|stat| cpu_seconds(&stat, 4)).sum()
}

/// The first two times are the process's own, and the next two are of its children that have ended.
fn cpu_seconds(stat: &str, times: usize) -> Result<f64> {
    let after_name = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
    let ticks = after_name.skip(11).take(times).map(str::parse::<f64>).sum::<Result<f64, _>>()?;
    Ok(ticks / TICKS_PER_SECOND)
}

impl Drop for Server {
    fn drop(&mut self) {
        // It can only fail if the server has already gone.
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
