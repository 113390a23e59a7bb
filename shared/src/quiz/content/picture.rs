//! A question's picture, or a quiz's cover.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    pub id: String,
    #[serde(default)]
    pub alt: String,
}

impl Picture {
    pub fn with_id(self, new_id: impl FnOnce(&str) -> Option<String>) -> Option<Self> {
        Some(Self { id: new_id(&self.id)?, ..self })
    }
}
