//! What is said of clubs.

pub mod chat;
pub mod errors;
pub mod pages;
