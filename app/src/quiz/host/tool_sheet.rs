//! The sheet that a host has opened over the console.

use leptos::prelude::*;
use stihia_shared::quiz::text::{corrections, hosting};

use super::person::person_tools;
use super::review::{closed_questions, review};
use crate::browser::Erase;
use crate::components::sheet;
use crate::lang;
use crate::quiz::client::GameClient;
use crate::quiz::parts::{OpenTool, Tool};

pub fn tool_sheet(client: GameClient) -> AnyView {
    let (lang, tools) = (lang(), expect_context::<OpenTool>());
    let close = move || tools.tool.set(None);
    let show = move |tool| match tool {
        Tool::Person(person) => {
            sheet(hosting::participant(lang), close, person_tools(client, person, close))
        }
        Tool::Correct(None) => {
            sheet(corrections::correct_a_question(lang), close, closed_questions(client, tools))
        }
        Tool::Correct(Some(index)) => {
            sheet(corrections::correct_a_question(lang), close, review(client, index, tools))
        }
    };
    (move || tools.tool.get().map(|tool| untrack(|| show(tool)))).erase()
}
