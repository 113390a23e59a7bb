//! A member as the room knows them.

use serde::{Deserialize, Serialize};

use crate::account::UserId;
use crate::quiz::{Element, Kit};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: UserId,
    pub name: String,
    /// 2 for the second person of this name in the game, and so on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namesake: Option<u32>,
    pub element: Option<Element>,
    /// Of their character of that element, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub avatar: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
}

impl Person {
    pub fn kit(&self) -> Kit {
        Kit::of(self.element, self.avatar)
    }

    /// The name, told apart from a namesake's.
    pub fn label(&self) -> String {
        match self.namesake {
            Some(number) => format!("{} #{number}", self.name),
            None => self.name.clone(),
        }
    }
}
