//! One brawl beside many duels on the Arena's island. Each fighter fetches what the app would.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use futures::future::try_join_all;
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use tokio::time::{sleep, sleep_until};

use crate::client::{Line, Member, text};
use crate::figures::timed;
use crate::socket::Socket;

/// The first waits out the fight's status, and the brawl is whole from the second.
const ROUNDS: u32 = 5;
const ARRIVAL_GAP: Duration = Duration::from_millis(10);
const STATUS: Duration = Duration::from_secs(30);
/// All who intervene do so within this.
const RUSH_S: f64 = 5.0;

/// Times are in milliseconds.
#[derive(Default)]
pub struct Figures {
    /// Attacks, interventions, aims, answers and surrenders.
    pub moves: Vec<f64>,
    pub fetches: Vec<f64>,
}

#[derive(Deserialize)]
struct Fight {
    round: u32,
    stage: String,
    question: Option<IgnoredAny>,
    sides: [Side; 2],
}

#[derive(Deserialize)]
struct Side {
    members: Vec<i64>,
}

struct Fighter {
    member: Member,
    socket: Socket,
    id: i64,
    /// 0 for the attackers.
    side: usize,
    chance: SmallRng,
    figures: Figures,
}

impl Fighter {
    async fn land(address: SocketAddr, number: usize) -> Result<Self> {
        sleep(ARRIVAL_GAP * number as u32).await;
        let (side, line) = (number % 2, Line::new(address));
        let member = Member::sign_in(line, &format!("Боец {number}"), "").await?;
        let faction = ["FIRE", "WATER"][side];
        let entered: Value = member.ask("arena/enter", json!({ "faction": faction })).await?;
        Ok(Self {
            socket: Socket::open(&member, json!({ "arena": true })).await?,
            id: serde_json::from_value(entered["id"].clone())?,
            chance: SmallRng::seed_from_u64(number as u64),
            figures: Figures::default(),
            member,
            side,
        })
    }

    async fn make(&mut self, name: &str, body: Value) -> Result<Value> {
        let start = Instant::now();
        let reply = self.member.ask(name, body).await?;
        self.figures.moves.push(start.elapsed().as_secs_f64() * 1_000.0);
        Ok(reply)
    }

    /// Keeps its socket alive meanwhile. With `on_map` it follows the island, as that page does.
    async fn wait(&mut self, until: Instant, on_map: bool) -> Result<()> {
        loop {
            let news = tokio::select! {
                () = sleep_until(until.into()) => return Ok(()),
                news = self.socket.event() => news?,
            };
            if on_map && news.kind == "island" {
                self.figures
                    .fetches
                    .push(timed(self.member.call("arena/island", json!({}))).await?);
            }
        }
    }

    /// Aims and answers at random in each round, and surrenders after the last. Returns how many
    /// the smaller side had.
    async fn fight(&mut self, fight: &str) -> Result<usize> {
        let (mut answered, mut answer_at) = (0, None::<Instant>);
        loop {
            let start = Instant::now();
            let view: Fight = self.member.ask("arena/fight", json!({ "fight": fight })).await?;
            self.figures.fetches.push(start.elapsed().as_secs_f64() * 1_000.0);
            if view.round > ROUNDS || view.stage == "over" {
                ensure!(view.round >= ROUNDS, "a fight ended early, so a move was lost");
                // The other side may have gone first.
                let _ = self.make("arena/surrender", json!({ "fight": fight })).await;
                return Ok(view.sides.iter().map(|side| side.members.len()).min().unwrap_or(0));
            }
            if view.stage == "asking" && view.question.is_some() && view.round > answered {
                answered = view.round;
                answer_at =
                    Some(start + Duration::from_secs_f64(self.chance.random_range(0.5..8.0)));
            }
            if self.news_before(answer_at).await? {
                continue;
            }
            let enemies = &view.sides[1 - self.side].members;
            let target = enemies[self.chance.random_range(0..enemies.len())];
            // The target may have fallen, which is a refusal and not a failure.
            let _ = self.make("arena/aim", json!({ "fight": fight, "target": target })).await;
            let options = [self.chance.random_range(0..4)];
            self.make(
                "arena/answer",
                json!({ "fight": fight, "round": answered, "options": options }),
            )
            .await?;
            answer_at = None;
        }
    }

    /// Whether news of its fight came before that time.
    async fn news_before(&mut self, time: Option<Instant>) -> Result<bool> {
        loop {
            let news = tokio::select! {
                () = sleep_until(time.unwrap_or_else(Instant::now).into()), if time.is_some() => return Ok(false),
                news = self.socket.event() => news?,
            };
            match news.kind.as_str() {
                "fight" => return Ok(true),
                "character" => self
                    .figures
                    .fetches
                    .push(timed(self.member.call("arena/island", json!({}))).await?),
                _ => {}
            }
        }
    }

    async fn attack(&mut self, victim: i64) -> Result<String> {
        text(&self.make("arena/attack", json!({ "user": victim })).await?, "fight")
    }
}

async fn duel(pair: &mut [Fighter], at: Instant) -> Result<()> {
    let [attacker, victim] = pair else { anyhow::bail!("a duel takes two") };
    tokio::try_join!(attacker.wait(at, true), victim.wait(at, true))?;
    let fight = attacker.attack(victim.id).await?;
    tokio::try_join!(attacker.fight(&fight), victim.fight(&fight)).map(drop)
}

async fn brawl(all: &mut [Fighter]) -> Result<()> {
    let (leaders, side) = ([all[0].id, all[1].id], all.len() / 2);
    let fight = &all[0].attack(leaders[1]).await?;
    let opens_at = Instant::now() + STATUS;
    let sizes = try_join_all(all.iter_mut().map(|it| async move {
        if leaders.contains(&it.id) {
            // They hold the first round open, so that everyone plays the second.
            it.wait(opens_at + Duration::from_secs_f64(RUSH_S), false).await?;
        } else {
            let at = opens_at + Duration::from_secs_f64(it.chance.random_range(0.0..RUSH_S));
            it.wait(at, true).await?;
            it.make("arena/intervene", json!({ "fight": fight, "against": leaders[1 - it.side] }))
                .await?;
        }
        it.fight(fight).await
    }));
    ensure!(sizes.await?.iter().all(|&size| size == side), "the brawl was not whole");
    Ok(())
}

/// The duels begin within ten seconds of the brawl, and so run for as long as it does.
pub async fn play(address: SocketAddr, side: usize, duels: usize) -> Result<Figures> {
    let mut all =
        try_join_all((0..2 * (side + duels)).map(|it| Fighter::land(address, it))).await?;
    let ((brawlers, duellists), start) = (all.split_at_mut(2 * side), Instant::now());
    let gap = Duration::from_secs(10) / duels.max(1) as u32;
    let pairs = duellists.chunks_mut(2).zip(0..).map(|(pair, n)| duel(pair, start + gap * n));
    tokio::try_join!(brawl(brawlers), try_join_all(pairs))?;
    let (moves, fetches): (Vec<_>, Vec<_>) =
        all.into_iter().map(|it| (it.figures.moves, it.figures.fetches)).unzip();
    Ok(Figures { moves: moves.concat(), fetches: fetches.concat() })
}
