//! A question's picture, or a quiz's cover.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    pub id: String,
    #[serde(default)]
    pub alt: String,
}
