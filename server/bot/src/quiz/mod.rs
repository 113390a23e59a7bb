//! The quiz's commands. The backend writes the invitation, the podium and the congratulations.

pub mod import;
mod menu;

use async_trait::async_trait;
use stihia_backend::Call;
use stihia_backend::club::{Club, Date};
use stihia_backend::storage::Statement;
use stihia_backend::telegram::{Press, Wording};
use stihia_shared::account::{User, UserId, name_key};
use stihia_shared::club::dates::{ahead, written_in_zone};
use stihia_shared::club::text::chat as club_text;
use stihia_shared::club::typed_date::{self, DateError, TypedDate};
use stihia_shared::quiz::text::telegram as t;
use stihia_shared::quiz::wire::QuizCard;
use stihia_shared::refusal::Refusal;
use stihia_shared::side_game::SideGame;
use stihia_shared::text::Lang;
use stihia_shared::text::bot::stale_button;
use stihia_shared::text::markup::{plain, shortened};

use self::menu::{Choice, Menu};
use crate::BotError;
use crate::chat_game::Shown::InGroups;
use crate::chat_game::{ChatCommand, ChatGame, MenuLine};
use crate::update::{Attachment, Handled, HandlerResult, Input, Pressed, Said, UpdateContext};

const MENU_BUTTON: &str = "quiz";
const QUOTED_CHARS: usize = 60;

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

    /// Pictures are Pixel's, whether or not they come as files.
    async fn intercept(
        &self,
        cx: UpdateContext<'_>,
        said: &Said,
    ) -> Result<Option<Handled>, BotError> {
        let Input::File(Some(file @ Attachment { document_name: Some(name), .. })) = &said.input
        else {
            return Ok(None);
        };
        import::from_file(cx, said, file, name).await.map(Some)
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

/// Words that look like a date are one, unless the host has a quiz with them in its title.
async fn read_request(
    cx: UpdateContext<'_>,
    club: &Club,
    menu: &mut Menu,
) -> Result<Result<(), DateError>, Refusal> {
    let Some(read) = typed_date::read(&menu.search, &club.zone, cx.bot.now()).transpose() else {
        return Ok(Ok(()));
    };
    let words = name_key(&menu.search);
    if ready_quizzes(cx, menu).await?.iter().any(|quiz| name_key(&quiz.title).contains(&words)) {
        return Ok(Ok(()));
    }
    Ok(read.and_then(|TypedDate { at, weekly, rest }| {
        (menu.date, menu.search) =
            (Some(Date { starts_at: ahead(at, cx.bot.now())?, is_weekly: weekly }), rest);
        Ok(())
    }))
}

fn note(lang: Lang, club: &Club, menu: &Menu, is_host: bool) -> Option<String> {
    let Some(date) = menu.date else {
        return (!is_host).then(|| club_text::not_counted(lang).into());
    };
    let when = format!("<b>{}</b>", written_in_zone(lang, &club.zone, date.starts_at));
    Some(club_text::date_line(
        lang,
        if date.is_weekly { format!("{when}, {}", club_text::every_week(lang)) } else { when },
    ))
}

async fn open_menu(cx: UpdateContext<'_>, said: &Said, host: &User, search: &str) -> HandlerResult {
    if let Err(refusal) = call(cx, host.id).host().await {
        return cx.reply(said, |lang| plain(&refusal.message(lang))).await;
    }
    let club = cx.club(said).await?;
    let is_host = cx.bot.backend.hosts_club(&club, host.id).await?;
    let mut menu = Menu {
        id: cx.update,
        venue: cx.cue(said).venue,
        host: host.id,
        search: search.into(),
        date: None,
    };
    match read_request(cx, &club, &mut menu).await? {
        Err(error) => {
            return cx
                .reply(said, |lang| club_text::bad_date(lang, error.problem().sentence(lang)))
                .await;
        }
        Ok(()) if menu.date.is_some() && !is_host => {
            return cx.reply(said, club_text::dates_for_hosts).await;
        }
        Ok(()) => {}
    }
    let own = ready_quizzes(cx, &menu).await?;
    if own.is_empty() && !menu.search.is_empty() {
        return cx
            .reply(said, |lang| {
                let cause = match menu.date {
                    Some(_) => club_text::bad_date(
                        lang,
                        club_text::no_quiz_for_date(
                            lang,
                            plain(&shortened(&menu.search, QUOTED_CHARS)),
                        ),
                    ),
                    None => t::nothing_found(lang).into(),
                };
                format!("{cause}\n{}", club_text::date_example(lang))
            })
            .await;
    }
    let mut statements =
        cx.answer(said, |lang| menu.page(lang, host, note(lang, &club, &menu, is_host), &own, 0));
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
            let club = cx.bot.backend.group_club(cx.chat.id).await?;
            let is_host = cx.bot.backend.hosts_club(&club, host.id).await?;
            cx.finish(cx.replace(pressed, |lang| {
                menu.page(lang, host, note(lang, &club, &menu, is_host), &own, page)
            }))
            .await
        }
        Choice::Quiz(quiz) => {
            let create = |extra: Vec<Statement>| async move {
                call(cx, host.id).create_game_in(menu.venue, host, quiz, menu.date, extra).await
            };
            cx.finish_in(closing, create).await
        }
    };
    match outcome {
        Err(BotError::Refused(refusal)) => {
            cx.refuse_press(pressed, &refusal.to_error(lang).text()).await
        }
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
