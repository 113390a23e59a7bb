//! What the owner tells the bot. None of it is `Debug`, since it holds secrets.

use std::path::PathBuf;

use sha2::{Digest, Sha256};
use url::Url;

pub const WEBHOOK_PATH: &str = "/telegram/webhook";

pub struct Settings {
    pub token: String,
    pub api_url: Url,
    /// Without one, the bot polls.
    pub webhook: Option<Webhook>,
    pub ffmpeg: PathBuf,
}

pub struct Webhook {
    pub url: String,
    pub(crate) secret: String,
}

impl Webhook {
    /// The default secret follows from the token, so it is the same after every restart.
    pub fn new(site: &Url, secret: Option<String>, token: &str) -> Self {
        let derived = || hex::encode(Sha256::digest(format!("webhook {token}")));
        Self {
            url: site.origin().ascii_serialization() + WEBHOOK_PATH,
            secret: secret.unwrap_or_else(derived),
        }
    }
}
