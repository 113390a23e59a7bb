//! Where a game's clip is fetched. Its secret is told only when the clip is to play. Until then a
//! page can fetch a sealed copy, which that secret opens.

use chacha20::ChaCha20;
use chacha20::cipher::{KeyIvInit, StreamCipher, StreamCipherSeek};
use sha2::{Digest, Sha256};

use super::content::Clip;
use crate::chance::Seed;

pub const CLIPS_PATH: &str = "/clips/";

pub fn clip_path(id: &str) -> String {
    format!("{CLIPS_PATH}{id}")
}

/// It differs from game to game, and tells nothing of the upload.
pub fn clip_secret(link_seed: &Seed, Clip { id, from_ms, to_ms, .. }: &Clip) -> String {
    link_seed.secret(&format!("clip {id} {from_ms} {to_ms} "))
}

/// The id of the sealed copy. It tells nothing of the secret.
pub fn sealed_id(secret: &str) -> String {
    hex::encode(&derive("address", secret)[..16])
}

/// Seals `bytes`, which begin at `offset` of a clip. Doing it again opens them.
pub fn seal(secret: &str, offset: u64, bytes: &mut [u8]) {
    // A secret seals one file only, so the nonce need not vary.
    let mut cipher = ChaCha20::new(&derive("key", secret).into(), &[0; 12].into());
    cipher.seek(offset);
    cipher.apply_keystream(bytes);
}

fn derive(purpose: &str, secret: &str) -> [u8; 32] {
    Sha256::new().chain_update(purpose).chain_update(secret).finalize().into()
}
