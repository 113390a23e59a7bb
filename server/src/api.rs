//! The routes of the API: a server function for each call, and the uploads.

use std::sync::Arc;

use axum::Router;
use axum::extract::Request;
use axum::http::header::ACCEPT;
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::{any, post};
use leptos::server_fn::axum::{get_server_fn_service, handle_server_fn, server_fn_paths};
use stihia_app::BUILD_HEADER;
use stihia_backend::web::{Endpoint, no_such_call};
use stihia_backend::{Backend, Call};

/// The calls go through no layer, each of which would cost them time and memory.
pub fn routes(backend: Arc<Backend>) -> Router {
    let others = crate::files::uploads(&backend).route("/api/{*name}", any(no_such_call));
    let others = others.layer(map_response(async |response: Response| stamp(response)));
    let add = |router: Router<_>, (path, _)| {
        router
            .route(path, post(answer).fallback(async |headers| stamp(no_such_call(headers).await)))
    };
    server_fn_paths().fold(others, add).with_state(backend)
}

async fn answer(call: Call, mut request: Request) -> Response {
    // Leptos takes a request that accepts HTML for a form, and would redirect.
    request.headers_mut().remove(ACCEPT);
    request.extensions_mut().insert(call);
    stamp(handle_server_fn(request).await)
}

/// For the sockets, whose calls need nothing of HTTP. Only Leptos has the list of them.
pub async fn endpoints() -> Vec<Endpoint> {
    let mut endpoints = Vec::new();
    for (path, method) in server_fn_paths() {
        if let Some(mut function) = get_server_fn_service(path, method) {
            endpoints.extend(function.run(Request::default()).await.extensions().get::<Endpoint>());
        }
    }
    endpoints
}

/// The build lets an open tab notice a release.
fn stamp(response: Response) -> Response {
    ([("cache-control", "no-store"), (BUILD_HEADER, crate::assets::BUILD)], response)
        .into_response()
}
