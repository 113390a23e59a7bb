//! The route of Socket.IO.

use axum::Router;
use axum::extract::{OriginalUri, Request};
use axum::http::{HeaderValue, StatusCode, Uri};
use axum::middleware::map_request;
use axum::routing::any;
use stihia_backend::SocketIoLayer;

pub fn routes(sockets: SocketIoLayer) -> Router {
    let paths = ["/socket.io", "/socket.io/"].into_iter();
    paths
        .fold(Router::new(), |router, path| router.route(path, any(StatusCode::NOT_FOUND)))
        .route_layer(sockets)
        .route_layer(map_request(detach))
}

/// A socket keeps its request for life, and the request's texts are slices of the connection's
/// 8 KB buffer. Copying the few that matter lets that go.
async fn detach(mut request: Request) -> Request {
    let matters = |name: &str| {
        name.starts_with("sec-websocket-")
            || ["accept-language", "connection", "content-type", "upgrade"].contains(&name)
    };
    let kept = request.headers().iter().filter(|(name, _)| matters(name.as_str()));
    let copies = kept.filter_map(|(name, value)| {
        Some((name.clone(), HeaderValue::from_bytes(value.as_bytes()).ok()?))
    });
    *request.headers_mut() = copies.collect();
    request.extensions_mut().remove::<OriginalUri>();
    if let Ok(copy) = Uri::try_from(request.uri().to_string()) {
        *request.uri_mut() = copy;
    }
    request
}
