//! One player, from signing in to the podium.

use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use serde_json::json;
use tokio::sync::mpsc;

use crate::client::{Line, Member};
use crate::figures::{Figures, timed};
use crate::plan::{Plan, Table};
use crate::socket::Socket;

const ELEMENTS: [&str; 4] = ["FIRE", "WATER", "EARTH", "AIR"];

/// Says on `progress` when it has joined, and when each of its answers has been acknowledged.
pub async fn play(
    number: usize,
    line: Line,
    table: Table,
    plan: Plan,
    progress: mpsc::UnboundedSender<()>,
) -> Result<Figures> {
    let mut chance = SmallRng::seed_from_u64(number as u64);
    let me = Member::sign_in(line, &format!("Игрок {number}"), &table.game).await?;
    me.call("game/join", json!({ "code": table.code })).await?;
    let mut socket = Socket::open(&me, json!({ "game": table.game })).await?;
    me.call("game/element", json!({ "element": ELEMENTS[number % ELEMENTS.len()] })).await?;
    progress.send(())?;

    let (mut figures, mut answers, mut ranks) = (Figures::default(), Vec::new(), Vec::new());
    let later =
        |delay: f64, name: &'static str, body, progress: Option<mpsc::UnboundedSender<()>>| {
            let me = me.clone();
            tokio::spawn(async move {
                tokio::time::sleep(Duration::from_secs_f64(delay)).await;
                let time = timed(me.call(name, body)).await;
                progress.map(|progress| progress.send(())).transpose()?;
                time
            })
        };
    loop {
        let news = socket.news().await?;
        match (news.kind.as_str(), news.phase.as_deref()) {
            ("phase", Some("CHECKING")) => {
                drop(later(plan.reaction(&mut chance), "game/confirm", json!({}), None))
            }
            ("phase", Some("GAME")) => socket.bytes = 0,
            ("phase", Some("END")) => break,
            ("question-start", _) => {
                let now = SystemTime::UNIX_EPOCH.elapsed()?.as_secs_f64() * 1_000.0;
                figures.questions.push(now - news.server_time.context("a question has no time")?);
                let answer =
                    json!({ "index": answers.len(), "options": [chance.random_range(0..4)] });
                answers.push(later(
                    plan.reaction(&mut chance),
                    "game/answer",
                    answer,
                    Some(progress.clone()),
                ));
            }
            ("question-end", _) => ranks.push(later(0.0, "game/my-rank", json!({}), None)),
            _ => {}
        }
    }
    for (calls, times) in [(answers, &mut figures.answers), (ranks, &mut figures.ranks)] {
        for call in calls {
            times.push(call.await??);
        }
    }
    Ok(Figures { socket_bytes: socket.bytes, ..figures })
}
