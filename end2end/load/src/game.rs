//! One game, driven by its host.

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use futures::future::try_join_all;
use serde_json::{Value, json};
use stihia_shared::quiz::wire::{Phase, SCREEN_TOKEN_PREFIX};
use tokio::sync::mpsc;
use tokio::time::sleep;

use crate::client::{Line, Member, text};
use crate::figures::Figures;
use crate::page::Page;
use crate::plan::{OPTIONS, Plan, QUESTION, Table};
use crate::player;

fn quiz(questions: usize) -> Value {
    let question = json!({
        "text": QUESTION,
        "options": OPTIONS,
        "correct": [0],
    });
    json!({ "title": "Озёра", "questions": vec![question; questions] })
}

/// Players are numbered within the whole run, and `line` gives each its connection.
pub async fn play(
    plan: Plan,
    numbers: Range<usize>,
    line: impl Fn(usize) -> Line,
) -> Result<Figures> {
    let own_line = || Line::new(line(numbers.start).address);
    let mut host = Member::sign_in(own_line(), "Ведущий", "").await?;
    let saved = host.ask("quiz/save", json!({ "quiz": quiz(plan.questions) })).await?;
    let created = host.ask("game/create", json!({ "quiz_id": text(&saved, "id")? })).await?;
    let table = Table { game: text(&created, "game")?, code: text(&created, "code")? };
    host.game.clone_from(&table.game);

    let invitation = host.ask("game/invite", json!({})).await?;
    let link = text(&invitation, "screen_path")?;
    let key = link.rsplit('/').next().context("the projector's link has no key")?;
    let projector =
        Member { line: own_line(), token: format!("{SCREEN_TOKEN_PREFIX}{key}"), ..host.clone() };

    let (progress, steps) = mpsc::unbounded_channel();
    let players = numbers.clone().enumerate().map(|(place, number)| {
        let playing = player::play(number, line(number), table.clone(), plan, progress.clone());
        let task = tokio::spawn(async move {
            sleep(plan.arrival_gap * place as u32).await;
            playing.await
        });
        async { task.await? }
    });
    let (played, ..) = tokio::try_join!(
        try_join_all(players),
        lead(&host, plan, steps),
        watch(host.clone()),
        watch(projector)
    )?;
    let mut figures = Figures::default();
    played.into_iter().for_each(|it| figures.add(it));
    Ok(figures)
}

async fn lead(host: &Member, plan: Plan, mut steps: mpsc::UnboundedReceiver<()>) -> Result<()> {
    let mut everyone = async || {
        for _ in 0..plan.players {
            steps.recv().await.context("the players have gone")?;
        }
        anyhow::Ok(())
    };
    everyone().await?;
    host.call("game/start", json!({})).await?;
    for index in 0..plan.questions {
        everyone().await?;
        let closed: Value = host.ask("game/close", json!({ "index": index })).await?;
        ensure!(
            closed["question"]["answered_count"] == plan.players,
            "an acknowledged answer was lost"
        );
        sleep(plan.talk()).await;
        host.call("game/next", json!({ "index": index })).await?;
    }
    Ok(())
}

/// The host's console, or the projector.
async fn watch(member: Member) -> Result<()> {
    let state = member.ask("game/state", json!({})).await?;
    let mut page = Page::open(member, state).await?;
    while page.state().phase != Phase::End {
        let heard = page.wait().await?;
        page.take(heard).await?;
    }
    Ok(())
}
