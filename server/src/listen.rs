//! Accepts connections, lets go of those that stall, and ends them in good order.

use std::future::poll_fn;
use std::net::SocketAddr;
use std::pin::{Pin, pin};
use std::task::Poll;
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, Request};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout};
use tower_service::Service;

use crate::crowds::Crowds;
use crate::wire::{Activity, Wire};

/// A hall scans the QR code all at once.
const ACCEPT_BACKLOG: u32 = 4_096;
/// For a request to begin, and then for its head to arrive. Longer than proxies keep an idle connection.
const HEAD_WITHIN: Duration = Duration::from_secs(130);
const MAX_HEAD_BYTES: usize = 16 << 10;
const REST_AFTER: Duration = Duration::from_millis(250);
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
                    tokio::spawn(converse(Wire::new(stream, place), peer, router.clone(), stopping.clone()));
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

/// Between requests a connection rests without hyper's buffers, which for a hall of phones would be
/// more memory than their game.
async fn converse(
    mut wire: Wire,
    peer: SocketAddr,
    router: Router,
    mut stopping: watch::Receiver<()>,
) -> Option<()> {
    loop {
        wire = Box::pin(serve_until_idle(wire, peer, router.clone(), &mut stopping)).await?;
        tokio::select! {
            request = timeout(HEAD_WITHIN, wire.stream.readable()) => request.ok()?.ok()?,
            _ = stopping.changed() => return None,
        }
    }
}

/// Hands the wire back, unless it has been closed or has become a WebSocket.
async fn serve_until_idle(
    wire: Wire,
    peer: SocketAddr,
    router: Router,
    stopping: &mut watch::Receiver<()>,
) -> Option<Wire> {
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        Box::pin(router.clone().call(request))
    });
    let activity = wire.activity.clone();
    activity.set(Activity::Busy);
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_WITHIN)
        // Watching for a hang-up during a call would take a second buffer, and cancel it halfway.
        .half_close(true)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(wire), service)
        .with_upgrades();
    let mut rest = pin!(sleep(REST_AFTER));
    // How a connection ends is the client's affair.
    let idle = poll_fn(|context| {
        if Pin::new(&mut connection).poll(context).is_ready() {
            return Poll::Ready(None);
        }
        if activity.get() == Activity::Replied {
            activity.set(Activity::Idle);
            rest.as_mut().reset(Instant::now() + REST_AFTER);
        }
        match activity.get() {
            Activity::Idle => rest.as_mut().poll(context).map(Some),
            _ => Poll::Pending,
        }
    });
    tokio::select! {
        idle = idle => idle.map(|()| activity.set(Activity::Resting))?,
        _ = stopping.changed() => activity.set(Activity::Busy),
    }
    Pin::new(&mut connection).graceful_shutdown();
    let ended = poll_fn(|context| Poll::Ready(Pin::new(&mut connection).poll(context))).await;
    if ended.is_pending() {
        // It is in the middle of an exchange after all, which it finishes before it closes.
        activity.set(Activity::Busy);
        return connection.await.ok().and(None);
    }
    let parts = connection.into_parts().filter(|it| it.read_buf.is_empty())?;
    (activity.get() == Activity::Resting).then(|| parts.io.into_inner())
}
