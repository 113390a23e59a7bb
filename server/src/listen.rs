//! Accepts connections, lets go of those that stall, and ends them in good order.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, Request};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::watch;
use tower_service::Service;

use crate::crowds::{Crowds, Place};

/// A hall scans the QR code all at once.
const ACCEPT_BACKLOG: u32 = 4_096;
/// For a request's head to arrive, counted from the last reply. Longer than proxies keep an idle connection.
const HEAD_WITHIN: Duration = Duration::from_secs(130);
const MAX_HEAD_BYTES: usize = 16 << 10;
const PAUSE_AFTER_ERROR: Duration = Duration::from_secs(1);

pub fn bind(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    // Accepted connections inherit these. Events are small and must not wait to be merged.
    socket.set_nodelay(true)?;
    // A client that has stopped reading would otherwise hold its connection for ever.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&socket).set_tcp_user_timeout(Some(Duration::from_secs(30)))?;
    socket.bind(address)?;
    socket.listen(ACCEPT_BACKLOG)
}

/// Until `stopping` changes. Each connection then finishes its request, and drops its copy of that.
pub async fn serve(
    listener: TcpListener,
    router: Router,
    crowds: Crowds,
    mut stopping: watch::Receiver<()>,
) {
    // Builds the routes now, rather than for every request.
    let router = router.with_state(());
    loop {
        tokio::select! {
            _ = stopping.changed() => return,
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => if let Some(place) = crowds.enter(peer.ip()) {
                    tokio::spawn(converse(stream, (peer, place), router.clone(), stopping.clone()));
                },
                Err(error) if error.kind() == std::io::ErrorKind::ConnectionAborted => {}
                Err(error) => {
                    tracing::error!(%error, "could not accept a connection");
                    tokio::time::sleep(PAUSE_AFTER_ERROR).await;
                }
            },
        }
    }
}

async fn converse(
    stream: TcpStream,
    (peer, place): (SocketAddr, Arc<Place>),
    router: Router,
    mut stopping: watch::Receiver<()>,
) {
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        // A socket keeps its request, and so stays counted after the upgrade.
        request.extensions_mut().insert(place.clone());
        Box::pin(router.clone().call(request))
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEAD_WITHIN)
            // Watching for a hang-up during a call would take a second buffer, and cancel it halfway.
            .half_close(true)
            .max_buf_size(MAX_HEAD_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    // How a connection ends is the client's affair.
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    let _ = connection.await;
}
