//! The quiz's commands. The backend writes the invitation, the podium and the congratulations.

mod menu;

use async_trait::async_trait;
use stihia_backend::Call;
use stihia_backend::storage::Statement;
use stihia_backend::telegram::{Press, Wording};
use stihia_shared::account::{User, UserId};
use stihia_shared::quiz::text::telegram as t;
use stihia_shared::quiz::wire::QuizCard;
use stihia_shared::refusal::Refusal;
use stihia_shared::side_game::SideGame;
use stihia_shared::text::Lang;
use stihia_shared::text::bot::stale_button;
use stihia_shared::text::markup::plain;

use self::menu::{Choice, Menu};
use crate::BotError;
use crate::chat_game::Shown::InGroups;
use crate::chat_game::{ChatCommand, ChatGame, MenuLine};
use crate::update::{HandlerResult, Input, Pressed, Said, UpdateContext};

const MENU_BUTTON: &str = "quiz";

pub struct Quiz;

#[async_trait]
impl ChatGame for Quiz {
    fn side_game(&self) -> Option<SideGame> {
        None
    }

    fn welcome(&self, lang: Lang) -> &'static str {
        t::welcome_line(lang)
    }

    fn help(&self, lang: Lang) -> String {
        t::help(lang).into()
    }

    fn menu(&self) -> &'static [MenuLine] {
        &[(InGroups, "quiz", t::about_quiz)]
    }

    fn read(&self, input: &Input) -> Option<Box<dyn ChatCommand>> {
        let (_, search) = input.command().filter(|&(name, _)| name == "quiz")?;
        Some(Box::new(OpenMenu { search: search.into() }))
    }

    async fn press(
        &self,
        cx: UpdateContext<'_>,
        pressed: &Pressed,
        prefix: &str,
        rest: &str,
    ) -> Option<HandlerResult> {
        if prefix == MENU_BUTTON { Some(press(cx, pressed, rest).await) } else { None }
    }
}

#[derive(Debug)]
struct OpenMenu {
    search: String,
}

#[async_trait]
impl ChatCommand for OpenMenu {
    async fn run(&self, cx: UpdateContext<'_>, said: &Said) -> HandlerResult {
        open_menu(cx, said, said.person_in_group()?, &self.search).await
    }
}

fn call(cx: UpdateContext, host: UserId) -> Call {
    Call::on_behalf_of(cx.bot.backend.clone(), host, cx.chat.lang)
}

async fn ready_quizzes(cx: UpdateContext<'_>, menu: &Menu) -> Result<Vec<QuizCard>, Refusal> {
    let library = call(cx, menu.host).list_quizzes(Some(menu.search.clone())).await?;
    Ok(library.quizzes.into_iter().filter(|quiz| quiz.ready && !quiz.deleted).collect())
}

async fn open_menu(cx: UpdateContext<'_>, said: &Said, host: &User, search: &str) -> HandlerResult {
    if let Err(refusal) = call(cx, host.id).host().await {
        return cx.reply(said, |lang| plain(&refusal.message(lang))).await;
    }
    let menu =
        Menu { id: cx.update, venue: cx.cue(said).venue, host: host.id, search: search.into() };
    let own = ready_quizzes(cx, &menu).await?;
    if own.is_empty() && !search.is_empty() {
        return cx.reply(said, t::nothing_found).await;
    }
    let mut statements = cx.answer(said, |lang| menu.page(lang, host, &own, 0));
    statements.push(menu.store(cx.bot.now()));
    cx.finish(statements).await
}

async fn press(cx: UpdateContext<'_>, pressed: &Pressed, data: &str) -> HandlerResult {
    let (lang, host) = (cx.chat.lang, &pressed.by);
    let Some((id, choice)) = Choice::read(data) else {
        return cx.refuse_press(pressed, stale_button(lang)).await;
    };
    let Some(menu) = Menu::find(cx.bot.database(), id, cx.chat.id).await? else {
        return cx.refuse_press(pressed, stale_button(lang)).await;
    };
    if menu.host != host.id {
        return cx.refuse_press(pressed, t::foreign_menu(lang)).await;
    }
    let closing = [cx.erase(pressed), vec![menu.close()]].concat();
    let outcome = match choice {
        Choice::Cancel => cx.finish(closing).await,
        Choice::Page(page) => {
            let own = ready_quizzes(cx, &menu).await?;
            cx.finish(cx.replace(pressed, |lang| menu.page(lang, host, &own, page))).await
        }
        Choice::Quiz(quiz) => {
            let create = |extra: Vec<Statement>| async move {
                call(cx, host.id).create_game_in(menu.venue, host, quiz, &extra).await
            };
            cx.finish_in(closing, create).await
        }
    };
    match outcome {
        Err(BotError::Refused(refusal)) => cx.refuse_press(pressed, &refusal.message(lang)).await,
        outcome => outcome.inspect(|_| cx.acknowledge(pressed, None)),
    }
}

/// It does not say whether there is such a game, which would let anyone guess codes.
pub async fn offer_code(cx: UpdateContext<'_>, said: &Said, code: &str) -> HandlerResult {
    let join = |lang| {
        Wording::from(t::game_with_code(lang, code))
            .button(t::join(lang), Press::OpenApp { start: code.into() })
    };
    cx.reply(said, join).await
}

pub async fn missed_congratulations(cx: UpdateContext<'_>) -> Result<Vec<Statement>, Refusal> {
    cx.bot.backend.congratulate_again(UserId(cx.chat.id.0)).await
}
