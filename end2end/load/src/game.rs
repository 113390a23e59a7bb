//! One game, driven by its host.

use std::convert::Infallible;
use std::ops::Range;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures::future::try_join_all;
use serde_json::{Value, json};
use tokio::sync::mpsc;
use tokio::time::sleep;

use crate::client::{Line, Member, text};
use crate::figures::{Figures, timed};
use crate::plan::{Plan, Table};
use crate::player;

/// As often as the app fetches a list.
const SCREEN_EVERY: Duration = Duration::from_millis(400);

fn quiz(questions: usize) -> Value {
    let question = json!({
        "text": "Какое озеро самое глубокое на Земле?",
        "options": ["Байкал", "Танганьика", "Каспийское море", "Верхнее"],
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
    let own_line = || Line::new(line(0).address);
    let mut host = Member::sign_in(own_line(), "Ведущий", "").await?;
    let saved = host.ask("quiz/save", json!({ "quiz": quiz(plan.questions) })).await?;
    let created = host.ask("game/create", json!({ "quiz_id": text(&saved, "id")? })).await?;
    let table = Table { game: text(&created, "game")?, code: text(&created, "code")? };
    host.game.clone_from(&table.game);

    let (progress, steps) = mpsc::unbounded_channel();
    let players = numbers.enumerate().map(|(place, number)| {
        let playing = player::play(number, line(number), table.clone(), plan, progress.clone());
        let task = tokio::spawn(async move {
            sleep(plan.arrival_gap * place as u32).await;
            playing.await
        });
        async { task.await? }
    });
    let (played, screens) = tokio::try_join!(try_join_all(players), lead(&host, plan, steps))?;
    let mut figures = Figures { screens, ..Figures::default() };
    played.into_iter().for_each(|it| figures.add(it));
    Ok(figures)
}

/// Returns the times of the screens' fetches.
async fn lead(
    host: &Member,
    plan: Plan,
    mut steps: mpsc::UnboundedReceiver<()>,
) -> Result<Vec<f64>> {
    let mut everyone = async || {
        for _ in 0..plan.players {
            steps.recv().await.context("the players have gone")?;
        }
        anyhow::Ok(())
    };
    everyone().await?;
    host.call("game/start", json!({})).await?;
    let mut screens = Vec::new();
    for index in 0..plan.questions {
        tokio::select! {
            answered = everyone() => answered?,
            Err(error) = watch(host, &mut screens), if plan.with_screens => return Err(error),
        }
        let closed: Value = host.ask("game/close", json!({ "index": index })).await?;
        ensure!(
            closed["question"]["answered_count"] == plan.players,
            "an acknowledged answer was lost"
        );
        sleep(Duration::from_secs_f64(3.0 * plan.patience)).await;
        host.call("game/next", json!({ "index": index })).await?;
    }
    Ok(screens)
}

/// What the console and the projector fetch while a question is open.
async fn watch(host: &Member, times: &mut Vec<f64>) -> Result<Infallible> {
    while host.ask::<Value>("game/state", json!({})).await?["phase"] != "GAME" {
        sleep(SCREEN_EVERY).await;
    }
    loop {
        times.push(timed(host.call("game/live", json!({ "limit": 50 }))).await?);
        times.push(timed(host.call("game/table", json!({ "limit": 10 }))).await?);
        sleep(SCREEN_EVERY).await;
    }
}
