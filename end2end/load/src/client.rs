//! One device's calls, over a connection that is kept alive as a browser's is.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use anyhow::{Context, Result, ensure};
use http_body_util::BodyExt;
use hyper::Request;
use hyper::client::conn::http1::{SendRequest, handshake};
use hyper_util::rt::TokioIo;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};
use tokio::net::{TcpSocket, TcpStream};
use tokio::sync::Mutex;

const USER_AGENT: &str = "Mozilla/5.0 (Linux; Android 15) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/150.0 Mobile Safari/537.36";

pub async fn connect(address: SocketAddr) -> Result<TcpStream> {
    static OPENED: AtomicU8 = AtomicU8::new(0);
    // From many addresses, since the search for a free port crawls once one has 14,000 in use.
    let from = Ipv4Addr::new(127, 0, OPENED.fetch_add(1, Ordering::Relaxed), 1);
    let socket = TcpSocket::new_v4()?;
    socket.bind((from, 0).into())?;
    let stream = socket.connect(address).await?;
    stream.set_nodelay(true)?;
    // Leaves no port waiting after the close, which would starve the next run.
    stream.set_zero_linger()?;
    Ok(stream)
}

#[derive(Clone)]
pub struct Line {
    pub address: SocketAddr,
    sender: Arc<Mutex<Option<SendRequest<String>>>>,
}

impl Line {
    pub fn new(address: SocketAddr) -> Self {
        Self { address, sender: Arc::default() }
    }

    pub async fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        token: &str,
        body: &Value,
    ) -> Result<T> {
        let mut held = self.sender.lock().await;
        let mut sender = match held.take().filter(|sender| !sender.is_closed()) {
            Some(sender) => sender,
            None => {
                let (sender, connection) =
                    handshake(TokioIo::new(connect(self.address).await?)).await?;
                tokio::spawn(connection);
                sender
            }
        };
        let request = Request::post(path)
            .header("host", self.address.to_string())
            .header("origin", format!("http://{}", self.address))
            .header("user-agent", USER_AGENT)
            .header("accept-language", "ru")
            .header("content-type", "application/json")
            .header("authorization", format!("Bearer {token}"))
            .body(body.to_string())?;
        sender.ready().await?;
        let (head, body) = sender.send_request(request).await?.into_parts();
        let body = body.collect().await?.to_bytes();
        *held = Some(sender);
        ensure!(head.status.is_success(), "{}", String::from_utf8_lossy(&body));
        Ok(serde_json::from_slice(&body)?)
    }
}

#[derive(Clone)]
pub struct Member {
    pub line: Line,
    pub token: String,
    pub game: String,
}

pub fn text(reply: &Value, field: &str) -> Result<String> {
    Ok(reply[field].as_str().with_context(|| format!("the reply has no {field}"))?.into())
}

impl Member {
    pub fn stranger(line: Line) -> Self {
        Self { line, token: String::new(), game: String::new() }
    }

    pub async fn sign_in(line: Line, name: &str, game: &str) -> Result<Self> {
        let reply = line.post("/api/v1/auth/guest", "", &json!({ "name": name })).await?;
        Ok(Self { token: text(&reply, "token")?, line, game: game.into() })
    }

    pub async fn ask<T: DeserializeOwned>(&self, name: &str, mut body: Value) -> Result<T> {
        body["game"] = self.game.as_str().into();
        self.line
            .post(&format!("/api/v1/{name}"), &self.token, &body)
            .await
            .with_context(|| format!("{name} failed"))
    }

    pub async fn call(&self, name: &str, body: Value) -> Result<()> {
        self.ask::<IgnoredAny>(name, body).await.map(drop)
    }
}
