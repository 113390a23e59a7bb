//! One player, from following a link to the podium.

use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use serde_json::json;
use stihia_shared::quiz::wire::Phase;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until};

use crate::client::{Line, Member};
use crate::figures::Figures;
use crate::page::{Page, Seen};
use crate::plan::{Plan, Table};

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
    Member::stranger(line.clone()).call("game/check-code", json!({ "code": table.code })).await?;
    let me = Member::sign_in(line, &format!("Игрок {number}"), &table.game).await?;
    let state = me.ask("game/join", json!({ "code": table.code })).await?;
    let mut page = Page::open(me, state).await?;
    page.act("game/element", json!({ "element": ELEMENTS[number % ELEMENTS.len()] })).await?;
    progress.send(())?;

    let (mut figures, mut scene, mut move_at) = (Figures::default(), page.scene(), None);
    let mut answered_at = None::<Instant>;
    while scene.0 != Phase::End {
        tokio::select! {
            packet = page.wait() => {
                let (packet, received_at) = (packet?, now_ms()?);
                // Each phone has a processor of its own. Here, reading one player's result would
                // keep the next player's waiting.
                if packet.as_ref().is_some_and(|it| it.contains(r#""type":"question-end""#)) {
                    sleep(plan.talk() / 2).await;
                }
                match page.take(packet).await? {
                    Some(Seen::Question(time)) => figures.questions.push(received_at - time as f64),
                    Some(Seen::Result(time)) => figures.results.push(received_at - time as f64),
                    Some(Seen::Reply) => if let Some(time) = answered_at.take() {
                        figures.answers.push(time.elapsed().as_secs_f64() * 1_000.0);
                        progress.send(())?;
                    },
                    None => {}
                }
            }
            () = sleep_until(move_at.unwrap_or_else(Instant::now)), if move_at.is_some() => {
                move_at = None;
                if let Some(index) = scene.1 {
                    let answer = json!({ "index": index, "options": [chance.random_range(0..4)] });
                    answered_at = Some(Instant::now());
                    page.send("game/answer", answer).await?;
                } else {
                    page.send("game/confirm", json!({})).await?;
                }
            }
        }
        if std::mem::replace(&mut scene, page.scene()) == scene {
            continue;
        }
        if scene == (Phase::Game, Some(0), false) {
            (page.socket.bytes, page.calls) = (0, 0);
        }
        if let (Phase::Checking | Phase::Game, _, false) = scene {
            move_at = Some(Instant::now() + Duration::from_secs_f64(plan.reaction(&mut chance)));
        }
    }
    ensure!(figures.results.len() == plan.questions, "a player did not learn their result");
    Ok(Figures { socket_bytes: page.socket.bytes, calls: page.calls, ..figures })
}

/// The server's clock is this machine's.
fn now_ms() -> Result<f64> {
    Ok(SystemTime::UNIX_EPOCH.elapsed()?.as_secs_f64() * 1_000.0)
}
