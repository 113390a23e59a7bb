//! The quiz's commands. The backend writes the invitation, the podium and the congratulations.

mod menu;

use stihia_backend::Call;
use stihia_backend::storage::Statement;
use stihia_backend::telegram::{Press, Wording};
use stihia_shared::account::{User, UserId};
use stihia_shared::quiz::text::telegram as t;
use stihia_shared::quiz::wire::QuizCard;
use stihia_shared::refusal::Refusal;
use stihia_shared::text::bot::stale_button;
use stihia_shared::text::markup::plain;

use self::menu::{Choice, Menu};
use crate::Trouble;
use crate::inbox::{Outcome, Pressed, Said, Turn};

pub const MENU_BUTTON: &str = "quiz";

fn call(turn: Turn, host: UserId) -> Call {
    Call::on_behalf_of(turn.bot.backend.clone(), host, turn.chat.lang)
}

async fn ready_quizzes(turn: Turn<'_>, menu: &Menu) -> Result<Vec<QuizCard>, Refusal> {
    let library = call(turn, menu.host).list_quizzes(Some(menu.search.clone())).await?;
    Ok(library.quizzes.into_iter().filter(|quiz| quiz.ready && !quiz.deleted).collect())
}

pub async fn open_menu(turn: Turn<'_>, said: &Said, host: &User, search: &str) -> Outcome {
    if let Err(refusal) = call(turn, host.id).host().await {
        return turn.reply(said, |lang| plain(&refusal.message(lang))).await;
    }
    let menu =
        Menu { id: turn.update, venue: turn.cue(said).venue, host: host.id, search: search.into() };
    let own = ready_quizzes(turn, &menu).await?;
    if own.is_empty() && !search.is_empty() {
        return turn.reply(said, t::nothing_found).await;
    }
    let mut statements = turn.answer(said, |lang| menu.page(lang, host, &own, 0));
    statements.push(menu.store(turn.bot.now()));
    turn.finish(statements).await
}

pub async fn press(turn: Turn<'_>, pressed: &Pressed, data: &str) -> Outcome {
    let (lang, host) = (turn.chat.lang, &pressed.by);
    let Some((id, choice)) = Choice::read(data) else {
        return turn.rebuff(pressed, stale_button(lang)).await;
    };
    let Some(menu) = Menu::find(turn.bot.database(), id, turn.chat.id).await? else {
        return turn.rebuff(pressed, stale_button(lang)).await;
    };
    if menu.host != host.id {
        return turn.rebuff(pressed, t::foreign_menu(lang)).await;
    }
    let closing = [turn.erase(pressed), vec![menu.close()]].concat();
    let outcome = match choice {
        Choice::Cancel => turn.finish(closing).await,
        Choice::Page(page) => {
            let own = ready_quizzes(turn, &menu).await?;
            turn.finish(turn.replace(pressed, |lang| menu.page(lang, host, &own, page))).await
        }
        Choice::Quiz(quiz) => {
            let create = |extra: Vec<Statement>| async move {
                call(turn, host.id).create_game_in(menu.venue, host, quiz, &extra).await
            };
            turn.finish_in(closing, create).await
        }
    };
    match outcome {
        Err(Trouble::Refused(refusal)) => turn.rebuff(pressed, &refusal.message(lang)).await,
        outcome => outcome.inspect(|_| turn.acknowledge(pressed, None)),
    }
}

/// It does not say whether there is such a game, which would let anyone guess codes.
pub async fn offer_code(turn: Turn<'_>, said: &Said, code: &str) -> Outcome {
    let join = |lang| {
        Wording::from(t::game_with_code(lang, code))
            .button(t::join(lang), Press::OpenApp { start: code.into() })
    };
    turn.reply(said, join).await
}

pub async fn missed_congratulations(turn: Turn<'_>) -> Result<Vec<Statement>, Refusal> {
    turn.bot.backend.congratulate_again(UserId(turn.chat.id.0)).await
}
