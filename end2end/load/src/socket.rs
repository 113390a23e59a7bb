//! A member's Socket.IO connection, and the bytes that it receives.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::client::{Member, connect};

/// After this the app stops trusting its socket, and fetches.
pub const SILENCE: Duration = Duration::from_millis(4_900);

pub struct Socket {
    stream: WebSocketStream<TcpStream>,
    /// With the headers of the frames.
    pub bytes: usize,
}

impl Socket {
    /// `auth` says what the socket is for.
    pub async fn open(member: &Member, mut auth: Value) -> Result<Self> {
        let address = member.line.address;
        let url = format!("ws://{address}/socket.io/?EIO=4&transport=websocket");
        let config = WebSocketConfig::default().read_buffer_size(2_048);
        let (stream, _) =
            client_async_with_config(url, connect(address).await?, Some(config)).await?;
        let mut socket = Self { stream, bytes: 0 };
        socket.packet().await?;
        auth["token"] = member.token.as_str().into();
        socket.stream.send(Message::text(format!("40{auth}"))).await?;
        let reply = socket.packet().await?;
        ensure!(reply.starts_with("40"), "the handshake was refused: {reply}");
        Ok(socket)
    }

    pub async fn send(&mut self, packet: String) -> Result<()> {
        Ok(self.stream.send(Message::text(packet)).await?)
    }

    /// How long ago the system received the latest data, which then waited for this program.
    #[cfg(target_os = "linux")]
    pub fn waited_ms(&self) -> Result<f64> {
        let socket = std::os::fd::AsRawFd::as_raw_fd(self.stream.get_ref());
        let mut size = size_of::<libc::tcp_info>() as libc::socklen_t;
        // SAFETY: zeros are a valid `tcp_info`, and the call writes at most `size` bytes into it.
        #[allow(unsafe_code)]
        let (status, info) = unsafe {
            let mut info: libc::tcp_info = std::mem::zeroed();
            let place = (&raw mut info).cast();
            (libc::getsockopt(socket, libc::IPPROTO_TCP, libc::TCP_INFO, place, &mut size), info)
        };
        ensure!(status == 0, std::io::Error::last_os_error());
        Ok(info.tcpi_last_data_recv.into())
    }

    #[cfg(not(target_os = "linux"))]
    pub fn waited_ms(&self) -> Result<f64> {
        anyhow::bail!("the benchmark needs Linux")
    }

    /// Answers pings meanwhile.
    pub async fn packet(&mut self) -> Result<Utf8Bytes> {
        loop {
            let packet = self.stream.next().await.context("the socket was closed")??.into_text()?;
            self.bytes += packet.len() + if packet.len() < 126 { 2 } else { 4 };
            if packet != "2" {
                return Ok(packet);
            }
            self.stream.send(Message::text("3")).await?;
        }
    }
}
