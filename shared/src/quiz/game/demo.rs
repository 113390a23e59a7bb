//! Who plays in a demo.

use serde::{Deserialize, Serialize};

use crate::account::{User, UserId};
use crate::quiz::text::show;
use crate::text::Lang;

const HOST_ID: UserId = UserId(-100);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Demo {
    pub(super) bots: Vec<User>,
}

impl Demo {
    pub fn new(lang: Lang) -> Self {
        let bot = |(number, name): (i64, &str)| User { id: UserId(-number), name: name.into() };
        Self { bots: (1..).zip(show::bot_names(lang)).map(bot).collect() }
    }

    /// A game with this host runs itself.
    pub fn host(lang: Lang) -> User {
        User { id: HOST_ID, name: show::bot_host(lang).into() }
    }
}
