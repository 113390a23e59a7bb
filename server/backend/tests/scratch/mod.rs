//! A database for one test: an SQLite file, or with `STIHIA_TEST_POSTGRES`, one on that server.

use tempfile::TempDir;

pub struct Scratch {
    pub url: String,
    _folder: TempDir,
}

impl Scratch {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let url = match std::env::var("STIHIA_TEST_POSTGRES") {
            Ok(server) => server.replacen("NAME", &format!("test_{}", rand::random::<u64>()), 1),
            Err(_) => format!("sqlite://{}/stihia.db", folder.path().display()),
        };
        Self { url, _folder: folder }
    }
}
