//! Which of the host's sheets is open. It outlasts the screen under it, which the game may change.

use leptos::prelude::*;
use stihia_shared::quiz::wire::Person;

#[derive(Clone, PartialEq)]
pub enum Tool {
    Person(Person),
    /// The question with this index, or else the list of them.
    Correct(Option<usize>),
}

#[derive(Clone, Copy)]
pub struct OpenTool {
    pub tool: RwSignal<Option<Tool>>,
    /// This is a host, and the game is still on.
    pub is_offered: Memo<bool>,
}

impl OpenTool {
    pub fn here() -> Option<Self> {
        use_context::<Self>().filter(|it| it.is_offered.get_untracked())
    }

    pub fn open(self, tool: Tool) {
        self.tool.set(Some(tool));
    }
}
