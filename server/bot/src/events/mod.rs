//! Events in Telegram: one command, `/event`, with many forms.

mod requests;

use async_trait::async_trait;
use stihia_backend::storage::Statement;
use stihia_backend::telegram::people;
use stihia_shared::Millis;
use stihia_shared::arena::events::text::telegram as t;
use stihia_shared::side_game::SideGame;
use stihia_shared::text::Lang;

use crate::chat_game::Shown::Everywhere;
use crate::chat_game::{ChatCommand, ChatGame, MenuLine};
use crate::update::{HandlerResult, Input, Said, Sighting, UpdateContext};

pub struct Events;

impl ChatGame for Events {
    fn side_game(&self) -> Option<SideGame> {
        Some(SideGame::Events)
    }

    fn welcome(&self, lang: Lang) -> &'static str {
        t::welcome_line(lang)
    }

    fn help(&self, lang: Lang) -> String {
        t::help(lang).into()
    }

    fn menu(&self) -> &'static [MenuLine] {
        &[(Everywhere, "event", t::about)]
    }

    fn read(&self, input: &Input) -> Option<Box<dyn ChatCommand>> {
        let typed = match input.command()? {
            ("event" | "events", typed) => typed.into(),
            ("start", link) => format!("chat {}", link.strip_prefix(t::CHAT_START)?),
            _ => return None,
        };
        Some(Box::new(EventCommand(typed)))
    }

    /// An organiser may name them by their username.
    fn note(&self, sighting: &Sighting, is_own_command: bool, _: Millis) -> Vec<Statement> {
        if is_own_command {
            people::meet(&sighting.user, &sighting.username).into()
        } else {
            Vec::new()
        }
    }
}

/// With what follows the command.
#[derive(Debug)]
struct EventCommand(String);

#[async_trait]
impl ChatCommand for EventCommand {
    async fn run(&self, cx: UpdateContext<'_>, said: &Said) -> HandlerResult {
        requests::hear(cx, said, said.person()?, &self.0).await
    }
}
