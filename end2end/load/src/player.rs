//! One player, from following a link to the podium.

use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use serde_json::json;
use stihia_shared::quiz::wire::{NEWS_EVENT, Phase};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use crate::client::{Line, Member};
use crate::figures::Figures;
use crate::page::Page;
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

    // Each phone has a processor of its own. Here, reading one player's news would keep the next
    // player's waiting. So news is timed as it arrives, and read when its player looks at it.
    let (mut figures, mut scene) = (Figures::default(), page.scene());
    let (mut unread, mut look_at, mut answered_at) = (Vec::new(), None, None::<Instant>);
    while scene.0 != Phase::End {
        tokio::select! {
            packet = page.wait() => {
                let packet = packet?;
                let text = packet.as_deref().unwrap_or_default();
                let (reaction, in_talk) = (plan.reaction(&mut chance), plan.glance(&mut chance));
                let pause = match news_type(text) {
                    Some("question-start") => {
                        figures.questions.push(delay_ms(text)? - page.socket.waited_ms()?);
                        Some(reaction)
                    }
                    Some("question-end") => {
                        let read_after = delay_ms(text)?;
                        figures.results.push(read_after - page.socket.waited_ms()?);
                        figures.results_read.push(read_after);
                        Some(in_talk)
                    }
                    Some("phase") if text.contains(r#""phase":"CHECKING""#) => Some(reaction),
                    Some("phase") => Some(in_talk),
                    _ => None,
                };
                if let Some(time) = answered_at.take_if(|_| text.starts_with("43")) {
                    figures.answers.push(time.elapsed().as_secs_f64() * 1_000.0);
                    progress.send(())?;
                }
                unread.push(packet);
                look_at = pause.map(|it| Instant::now() + Duration::from_secs_f64(it)).or(look_at);
                if look_at.is_some() {
                    continue;
                }
            }
            () = async { sleep_until(look_at.unwrap_or_else(Instant::now)).await }, if look_at.is_some() => look_at = None,
        }
        for packet in unread.drain(..) {
            page.take(packet).await?;
        }
        if std::mem::replace(&mut scene, page.scene()) == scene {
            continue;
        }
        if scene == (Phase::Game, Some(0), false) {
            page.calls = 0;
        }
        match scene {
            (Phase::Checking, ..) => page.send("game/confirm", json!({})).await?,
            (Phase::Start, ..) => page.socket.bytes = 0,
            (Phase::Game, Some(index), false) => {
                let answer = json!({ "index": index, "options": [chance.random_range(0..4)] });
                answered_at = Some(Instant::now());
                page.send("game/answer", answer).await?;
            }
            _ => {}
        }
    }
    ensure!(figures.results.len() == plan.questions, "a player did not learn their result");
    Ok(Figures { socket_bytes: page.socket.bytes, calls: page.calls, ..figures })
}

fn news_type(packet: &str) -> Option<&str> {
    let json = packet.strip_prefix("42[\"")?.strip_prefix(NEWS_EVENT)?;
    Some(json.strip_prefix(r#"",{"type":""#)?.split_once('"')?.0)
}

/// Since the news happened. The server's clock is this machine's.
fn delay_ms(packet: &str) -> Result<f64> {
    let (_, rest) = packet.split_once(r#""server_time":"#).context("the news has no time")?;
    let time: f64 = rest.split([',', '}']).next().unwrap_or_default().parse()?;
    Ok(SystemTime::UNIX_EPOCH.elapsed()?.as_secs_f64() * 1_000.0 - time)
}
