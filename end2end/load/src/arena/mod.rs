//! The Arena's runs: one brawl beside many duels, and a tournament.

mod fighter;
mod screen;

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use futures::future::try_join_all;
use rand::Rng;
use serde_json::{Value, json};

use self::fighter::Fighter;
pub use self::fighter::Figures;
use crate::client::text;

const STATUS: Duration = Duration::from_secs(30);
/// All who intervene do so within this.
const RUSH_S: f64 = 5.0;
/// All duels begin within this, and so run for as long as the brawl does.
const DUELS_BEGIN: Duration = Duration::from_secs(10);
/// Longer than any duel, so that all see the others end.
const TOURNAMENT: Duration = Duration::from_secs(110);

async fn land(address: SocketAddr, count: usize) -> Result<Vec<Fighter>> {
    try_join_all((0..count).map(|number| Fighter::land(address, number))).await
}

fn pooled(all: Vec<Fighter>) -> Figures {
    all.into_iter().fold(Figures::default(), |mut sum, Fighter { figures, screen, .. }| {
        sum.moves.extend(figures.moves);
        Figures {
            fetched: sum.fetched + screen.fetched,
            follows: sum.follows + screen.follows,
            told: sum.told + screen.told,
            ..sum
        }
    })
}

/// After its fight, each pair stays on the map until `until`.
async fn duels(all: &mut [Fighter], until: Instant) -> Result<()> {
    let (start, gap) = (Instant::now(), DUELS_BEGIN / (all.len() / 2).max(1) as u32);
    let pairs = all.chunks_mut(2).zip(0..).map(|(pair, n)| duel(pair, start + gap * n, until));
    try_join_all(pairs).await.map(drop)
}

async fn duel(pair: &mut [Fighter], at: Instant, until: Instant) -> Result<()> {
    let [attacker, victim] = pair else { anyhow::bail!("a duel takes two") };
    tokio::try_join!(attacker.wait(at, true), victim.wait(at, true))?;
    let fight = attacker.attack(victim.id).await?;
    tokio::try_join!(attacker.fight(&fight), victim.fight(&fight))?;
    tokio::try_join!(attacker.wait(until, true), victim.wait(until, true)).map(drop)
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

pub async fn play(address: SocketAddr, side: usize, duel_count: usize) -> Result<Figures> {
    let mut all = land(address, 2 * (side + duel_count)).await?;
    let (brawlers, duellists) = all.split_at_mut(2 * side);
    tokio::try_join!(brawl(brawlers), duels(duellists, Instant::now()))?;
    Ok(pooled(all))
}

/// Two teams, all in duels at once. The first of the spectators is the creator.
pub async fn hold_tournament(
    address: SocketAddr,
    team: usize,
    spectators: usize,
) -> Result<Figures> {
    const TAGS: [&str; 2] = ["RED", "SEA"];

    let mut all = land(address, 2 * team + spectators).await?;
    let (players, onlookers) = all.split_at_mut(2 * team);
    let creator = &onlookers[0].member.clone();
    let event =
        &text(&creator.ask::<Value>("event/create", json!({ "name": "Кубок" })).await?, "event")?;
    let order = async |name: &str, mut body: Value| {
        body["event"] = event.as_str().into();
        creator.call(&format!("event/{name}"), body).await
    };
    order("tournament", json!({ "name": "Финал", "mode": "tdm" })).await?;
    for (tag, color) in TAGS.into_iter().zip(1..) {
        order("team-add", json!({ "tag": tag, "color": color, "name": tag })).await?;
        order("respawn-count", json!({ "tag": tag, "count": -1 })).await?;
    }
    for player in players.iter_mut() {
        player
            .member
            .call("event/part", json!({ "event": event, "tag": TAGS[player.side] }))
            .await?;
        order("accept", json!({ "user": player.id })).await?;
        player.event = Some(event.clone());
    }
    order("start", json!({})).await?;
    let until = Instant::now() + TOURNAMENT;
    let watching = try_join_all(onlookers.iter_mut().map(|it| it.watch(event, until)));
    tokio::try_join!(duels(players, until), watching)?;
    order("win", json!({ "winner": TAGS[0] })).await?;
    Ok(pooled(all))
}
