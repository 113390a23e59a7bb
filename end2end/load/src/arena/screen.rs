//! The views that a page of the Arena follows.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use stihia_shared::calls::{FOLLOW_EVENT, UNFOLLOW_EVENT, VIEW_EVENT};
use tokio::time::timeout;

use crate::client::Member;
use crate::socket::{SILENCE, Socket};

pub struct Screen {
    socket: Socket,
    /// Each is an array of a call's name, its body and perhaps what narrows it.
    followed: Vec<(usize, Value)>,
    pub fetched: usize,
    pub follows: usize,
    pub told: usize,
}

impl Screen {
    /// On entering, the app fetches the island and asks whether a quiz needs its player.
    pub async fn open(member: &Member) -> Result<Self> {
        let fetches = ["arena/island", "account/summons"];
        for name in fetches {
            member.call(name, json!({})).await?;
        }
        let socket = Socket::open(member, json!({ "arena": true, "live": true })).await?;
        Ok(Self { socket, followed: Vec::new(), fetched: fetches.len(), follows: 0, told: 0 })
    }

    /// Goes to the page that has these views.
    pub async fn show(&mut self, views: Vec<Value>) -> Result<()> {
        for (number, _) in Vec::from_iter(self.followed.extract_if(.., |it| !views.contains(&it.1)))
        {
            self.socket.send(format!("42{}", json!([UNFOLLOW_EVENT, number]))).await?;
        }
        for view in views {
            if !self.followed.iter().any(|it| it.1 == view) {
                self.follows += 1;
                let mut event = vec![json!(FOLLOW_EVENT), json!(self.follows)];
                event.extend(view.as_array().into_iter().flatten().cloned());
                self.socket.send(format!("42{}", json!(event))).await?;
                self.followed.push((self.follows, view));
            }
        }
        Ok(())
    }

    /// The next that is sent, with its name. Safe to cancel. A missed beat or a refusal fails the run.
    pub async fn view(&mut self) -> Result<(String, String)> {
        loop {
            let packet =
                timeout(SILENCE, self.socket.packet()).await.context("a beat was missed")??;
            let view = packet
                .strip_prefix(&format!("42[\"{VIEW_EVENT}\","))
                .and_then(|it| it.strip_suffix(']'));
            let Some((number, json)) = view.and_then(|it| it.split_once(',')) else { continue };
            ensure!(json.starts_with("{\"ok\""), "a view was refused: {json}");
            self.told += 1;
            let followed = self.followed.iter().find(|it| number.parse() == Ok(it.0));
            if let Some(name) = followed.and_then(|it| it.1[0].as_str()) {
                return Ok((name.into(), json.into()));
            }
        }
    }
}
