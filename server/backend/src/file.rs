//! A file that a user takes away.

use bytes::Bytes;

pub struct File {
    pub name: String,
    pub bytes: Bytes,
}
