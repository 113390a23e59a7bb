//! Chance, derived from a game's secret seed.
//!
//! Stored games replay through this formula, so it can never change.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seed(#[serde(with = "hex")] pub [u8; 32]);

/// SHA-256 of a seed. Shown before a game, it binds the server to that seed and tells nothing of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SeedHash(#[serde(with = "hex")] pub [u8; 32]);

impl Seed {
    pub fn hash(&self) -> SeedHash {
        SeedHash(Sha256::digest(self.0).into())
    }

    /// Not `Display`, so that a secret seed cannot reach a log by accident.
    pub fn reveal(&self) -> String {
        hex::encode(self.0)
    }

    /// The first 8 bytes, big-endian, of SHA-256 over the seed, the purpose, and each key as
    /// 8 big-endian bytes.
    pub fn roll(&self, purpose: &str, keys: &[i64]) -> u64 {
        let mut hash = Sha256::new().chain_update(self.0).chain_update(purpose);
        for key in keys {
            hash.update(key.to_be_bytes());
        }
        hash.finalize()[..8].iter().fold(0, |roll, &byte| roll << 8 | u64::from(byte))
    }

    /// A roll from 0 to 99.
    pub fn percentile(&self, purpose: &str, keys: &[i64]) -> u8 {
        (self.roll(purpose, keys) % 100) as u8
    }

    /// The numbers below `count`, sorted by a roll for each.
    pub fn permutation(&self, purpose: &str, key: i64, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        order.sort_by_cached_key(|&item| self.roll(purpose, &[key, item as i64]));
        order
    }

    /// 128 bits in hex, which tell nothing of the seed.
    pub fn secret(&self, purpose: &str) -> String {
        format!("{:016x}{:016x}", self.roll(purpose, &[0]), self.roll(purpose, &[1]))
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Seed(secret)")
    }
}

impl SeedHash {
    /// In either case, and with the spaces that a page shows it with.
    pub fn from_hex(typed: &str) -> Option<Self> {
        hex::FromHex::from_hex(typed.replace(char::is_whitespace, "")).ok().map(Self)
    }
}

impl fmt::Display for SeedHash {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&hex::encode(self.0))
    }
}

/// Candidate number `roll mod count`.
pub fn pick<T: Copy>(candidates: &[T], roll: u64) -> Option<T> {
    let index = roll.checked_rem(candidates.len() as u64)?;
    Some(candidates[index as usize])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected values come from Python's hashlib.
    #[test]
    fn the_formula_is_fixed() {
        assert_eq!(Seed([7; 32]).roll("drawback", &[3, 42]), 8_044_629_165_862_879_627);
        let hash = "4bb06f8e4e3a7715d201d573d0aa423762e55dabd61a2c02278fa56cc6d294e0";
        assert_eq!(Seed([7; 32]).hash().to_string(), hash);
    }

    #[test]
    fn percentiles_are_even() {
        let fired = (0..20_000).filter(|&key| Seed([1; 32]).percentile("ash", &[key]) < 15).count();
        assert!((2_850..3_150).contains(&fired), "{fired}");
    }

    #[test]
    fn nobody_is_picked_from_nobody() {
        assert_eq!(pick::<u8>(&[], 5), None);
        assert_eq!(pick(&[10, 20, 30], 5), Some(30));
    }

    #[test]
    fn a_seed_stays_out_of_debug_output() {
        assert!(!format!("{:?}", Seed([171; 32])).contains("171"));
    }
}
