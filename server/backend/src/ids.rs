//! Identifiers that cannot be guessed.

use sha2::{Digest, Sha256};

/// 128 random bits.
pub fn new_id() -> String {
    hex::encode(rand::random::<[u8; 16]>())
}

/// Keeps arbitrary text away from the room registry and the database.
pub fn is_id(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

pub type TokenHash = [u8; 32];

/// A token is 256 random bits, so a fast hash is enough to make a leaked database useless.
pub fn hash(token: &str) -> TokenHash {
    Sha256::digest(token).into()
}
