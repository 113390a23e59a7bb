//! Identifiers that cannot be guessed.

/// 128 random bits.
pub fn new_id() -> String {
    hex::encode(rand::random::<[u8; 16]>())
}

/// Keeps arbitrary text away from the room registry and the database.
pub fn is_id(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
