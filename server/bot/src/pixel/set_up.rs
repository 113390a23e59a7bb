//! Beginning a round in private: from screenshots, or from the library.

use stihia_backend::pixel::shots::{self, Shot};
use stihia_backend::pixel::stock;
use stihia_backend::storage::Statement;
use stihia_backend::telegram::{Post, Priority, Wording};
use stihia_shared::account::User;
use stihia_shared::input::MAX_UPLOAD_BYTES;
use stihia_shared::pixel::text::private as t;
use stihia_shared::pixel::{Command, PixelError, PixelGame, add_titles};
use stihia_shared::refusal::Refusal;
use stihia_shared::text::markup::{bold, plain, shortened};

use super::buttons::{Act, Tap};
use super::membership::{Membership, those_that};
use crate::BotError;
use crate::update::{Attachment, HandlerResult, Said, UpdateContext};

const TITLE_CHARS: usize = 40;

/// The groups in which this user may begin a round now.
fn open_to<'a>(
    memberships: &'a [Membership],
    user: &User,
) -> Result<Vec<&'a PixelGame>, PixelError> {
    Ok(those_that(memberships, |game| game.check_start(user.id))?
        .into_iter()
        .map(|it| it.0)
        .collect())
}

/// One set-up at a time, or a title would not know where to go.
pub async fn require_no_draft(cx: UpdateContext<'_>, by: &User) -> Result<(), BotError> {
    cx.drafting_for(by.id).await?.map_or(Ok(()), |_| Err(PixelError::OwnDraft.into()))
}

fn which_group(games: &[&PixelGame], number: i64, act: Act) -> Post {
    let row = |game: &&PixelGame| {
        Tap(game.venue().chat, number, act)
            .row(format!("👥 {}", shortened(game.group(), TITLE_CHARS)))
    };
    Post::new(|lang| Wording {
        html: t::which_group(lang).into(),
        buttons: games.iter().map(row).collect(),
    })
}

pub async fn take_picture(
    cx: UpdateContext<'_>,
    said: &Said,
    by: &User,
    file: &Attachment,
) -> HandlerResult {
    let (mut group, mut choice) = (cx.drafting_for(by.id).await?, None);
    if group.is_none() {
        let memberships = cx.memberships(by.id).await?;
        if memberships.is_empty() {
            return cx.reply(said, t::no_group).await;
        }
        match open_to(&memberships, by)?[..] {
            [only] => group = Some(only.venue().chat),
            ref several => choice = Some(which_group(several, file.batch, Act::UsePictures)),
        }
    }
    let shot = match fetch(cx, file).await {
        Ok(shot) => shot,
        Err(BotError::Refused(refusal @ (Refusal::BadFile(_) | Refusal::TooLarge { .. }))) => {
            return cx.reply(said, |lang| plain(&refusal.message(lang))).await;
        }
        // A retry would let the title that follows overtake its picture.
        Err(error) => {
            tracing::warn!("could not fetch a screenshot: {error}");
            return cx.reply(said, t::download_failed).await;
        }
    };
    // A caption is taken for the title. One that cannot be is no reason to lose the picture.
    let text = Some(said.text.clone()).filter(|caption| add_titles(&[], caption).is_ok());
    let (id, now) = (shot.id.clone(), cx.bot.now());
    let mut statements = shot.store(by.id, group, now);
    if let Some(group) = group {
        return cx
            .play(group, Command::Supply { by: by.clone(), shots: vec![id], text }, statements)
            .await;
    }
    statements.push(shots::put_aside(&id, file.batch, cx.update, text));
    let ask = |post: Post| {
        post.to(cx.chat.id, Priority::Reply).keyed(format!("group:{}", file.batch)).write(now)
    };
    statements.extend(choice.into_iter().flat_map(ask));
    cx.finish(statements).await
}

async fn fetch(cx: UpdateContext<'_>, file: &Attachment) -> Result<Shot, BotError> {
    let too_large = Refusal::TooLarge { max_bytes: MAX_UPLOAD_BYTES };
    if file.bytes > MAX_UPLOAD_BYTES as u64 {
        return Err(too_large.into());
    }
    let bytes = cx.bot.api.download(&file.file_id).await?.ok_or(too_large)?;
    Ok(cx.bot.backend.read_shot(bytes).await?)
}

/// The pictures that have waited for their sender to choose a group.
pub async fn use_pictures(
    cx: UpdateContext<'_>,
    by: &User,
    game: &PixelGame,
    batch: i64,
    statements: Vec<Statement>,
) -> HandlerResult {
    let (shots, captions): (_, Vec<_>) =
        shots::waiting(cx.bot.database(), by.id, batch).await?.into_iter().unzip();
    let text = captions.into_iter().flatten().next();
    cx.play(game.venue().chat, Command::Supply { by: by.clone(), shots, text }, statements).await
}

pub async fn new_game(
    cx: UpdateContext<'_>,
    said: &Said,
    by: &User,
    memberships: &[Membership],
) -> HandlerResult {
    require_no_draft(cx, by).await?;
    match open_to(memberships, by)?[..] {
        [only] => use_library(cx, by, only, Vec::new()).await,
        ref several => {
            cx.finish(cx.answer_with(said, which_group(several, 0, Act::UseLibrary))).await
        }
    }
}

pub async fn use_library(
    cx: UpdateContext<'_>,
    by: &User,
    game: &PixelGame,
    mut statements: Vec<Statement>,
) -> HandlerResult {
    let group = game.venue().chat;
    let Some(puzzle) = stock::draw(cx.bot.database(), group, Some(by.id)).await? else {
        let answer = Post::new(|lang| t::empty_library(lang, bold(game.group())));
        statements.extend(answer.to(cx.chat.id, Priority::Reply).write(cx.bot.now()));
        return cx.finish(statements).await;
    };
    statements.extend(puzzle.entry.as_deref().map(|entry| stock::peek(entry, by.id)));
    cx.play(group, Command::Borrow { by: by.clone(), puzzle }, statements).await
}
