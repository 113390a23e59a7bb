//! The routes that carry files rather than JSON: uploads, pictures and downloads.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::{ConnectInfo, FromRequestParts, Path, RawQuery, State};
use axum::http::HeaderMap;
use axum::http::header::{
    ACCESS_CONTROL_ALLOW_ORIGIN, CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE, HeaderName,
    ORIGIN, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use stihia_backend::export::{File, template_file};
use stihia_backend::{Backend, Call};
use stihia_shared::chat::{ChatId, TELEGRAM_WEB_ORIGINS};
use stihia_shared::input::MAX_UPLOAD_BYTES;
use stihia_shared::pixel::wire::SHOT_UPLOAD_PATH;
use stihia_shared::quiz::wire::{IMPORT_PATH, PICTURE_PATH};
use stihia_shared::refusal::{Fault, Problem, Refusal};
use stihia_shared::text::Lang;

use crate::api::{reply, unknown};
use crate::bodies::{holding, read};
use crate::convert::import_apart;

pub fn uploads() -> Router<Arc<Backend>> {
    Router::new()
        .route(IMPORT_PATH, post(import).fallback(unknown))
        .route(PICTURE_PATH, post(upload_picture).fallback(unknown))
        .route(SHOT_UPLOAD_PATH, post(upload_shot).fallback(unknown))
}

pub fn routes(backend: Arc<Backend>) -> Router {
    Router::new()
        .route("/pictures/{id}", get(picture))
        .route("/shots/{id}", get(shot))
        .route("/files/{key}", get(download))
        .route("/files/template/{lang}", get(template))
        .with_state(backend)
}

struct Calling(Call);

impl FromRequestParts<Arc<Backend>> for Calling {
    type Rejection = Response;

    async fn from_request_parts(
        parts: &mut Parts,
        backend: &Arc<Backend>,
    ) -> Result<Self, Response> {
        let peer = ConnectInfo::<SocketAddr>::from_request_parts(parts, backend).await;
        let peer = peer.map_err(IntoResponse::into_response)?;
        Ok(Self(Call::from_request(backend.clone(), peer.ip(), &parts.headers)))
    }
}

async fn answer(
    call: &Call,
    work: impl Future<Output = Result<impl IntoResponse, Refusal>>,
) -> Response {
    work.await.map_or_else(|refusal| reply(call.error(&refusal)), IntoResponse::into_response)
}

/// Empty if it is not there.
fn parameter(query: Option<String>, name: &str) -> String {
    let mut pairs = url::form_urlencoded::parse(query.as_deref().unwrap_or_default().as_bytes());
    pairs.find(|(key, _)| key == name).map(|(_, value)| value.into()).unwrap_or_default()
}

/// Like every upload, it reads the body only for someone who may send one.
async fn import(
    State(backend): State<Arc<Backend>>,
    Calling(call): Calling,
    RawQuery(query): RawQuery,
    body: Body,
) -> Response {
    let (name, lang) = (parameter(query, "name").replace(char::is_control, " "), call.lang());
    answer(&call, async {
        call.host().await?;
        let (file, turn) = read(&call, body, MAX_UPLOAD_BYTES, true).await?;
        let imported = backend.toil(move || import_apart(&file, &name, lang)).await?;
        Ok(match imported {
            Ok(imported) => {
                let imported = call.settle_import(imported).await?;
                let json = backend
                    .toil(move || serde_json::to_vec(&imported).or(Err(Refusal::Unavailable)))
                    .await?;
                ([(CONTENT_TYPE, "application/json")], holding(json.into(), turn)).into_response()
            }
            Err(error) => reply(error),
        })
    })
    .await
}

async fn upload_picture(Calling(call): Calling, body: Body) -> Response {
    answer(&call, async {
        let uploader = call.host().await?.id;
        let (file, _turn) = read(&call, body, MAX_UPLOAD_BYTES, true).await?;
        Ok(Json(call.upload_picture(uploader, file).await?))
    })
    .await
}

async fn upload_shot(Calling(call): Calling, RawQuery(query): RawQuery, body: Body) -> Response {
    answer(&call, async {
        call.check_game("pixel/upload")?;
        let chat =
            parameter(query, "chat").parse().or(Err(Fault::new("chat", Problem::NotANumber)))?;
        let (uploader, _) = call.librarian(ChatId(chat)).await?;
        let (file, _turn) = read(&call, body, MAX_UPLOAD_BYTES, true).await?;
        Ok(Json(call.upload_shot(uploader, ChatId(chat), file).await?))
    })
    .await
}

const PICTURE_HEADERS: [(HeaderName, &str); 3] = [
    (CONTENT_TYPE, "image/jpeg"),
    (CACHE_CONTROL, "private, max-age=31536000, immutable"),
    (X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

async fn picture(Calling(call): Calling, Path(id): Path<String>) -> Response {
    answer(&call, async { Ok((PICTURE_HEADERS, Bytes::from_owner(call.picture(&id).await?))) })
        .await
}

async fn shot(Calling(call): Calling, Path(id): Path<String>) -> Response {
    answer(&call, async { Ok((PICTURE_HEADERS, call.shot(&id).await?)) }).await
}

async fn download(Calling(call): Calling, Path(key): Path<String>, headers: HeaderMap) -> Response {
    answer(&call, async {
        let (File { name, bytes }, turn) = call.download(&key).await?;
        Ok(attachment(File { name, bytes: holding(bytes, turn) }, &headers))
    })
    .await
}

async fn template(
    State(backend): State<Arc<Backend>>,
    Calling(call): Calling,
    Path(tag): Path<String>,
    headers: HeaderMap,
) -> Response {
    answer(&call, async {
        let lang = Lang::from_tag(&tag).ok_or(Refusal::NoSuchLink)?;
        call.admit_stranger()?;
        Ok(attachment(backend.toil(move || Ok(template_file(lang)?)).await?, &headers))
    })
    .await
}

/// With the headers that Telegram asks of a download.
fn attachment(File { name, bytes }: File, asked: &HeaderMap) -> Response {
    let origin = TELEGRAM_WEB_ORIGINS
        .iter()
        .find(|&&it| asked.get(ORIGIN).is_some_and(|origin| origin == it));
    let extension = name.rsplit('.').next().unwrap_or_default();
    let kind = match extension {
        "xlsx" => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        "csv" => "text/csv; charset=utf-8",
        _ => "application/json",
    };
    let encoded = utf8_percent_encode(&name, NON_ALPHANUMERIC);
    let headers = [
        (CONTENT_TYPE, kind.to_owned()),
        (
            CONTENT_DISPOSITION,
            format!("attachment; filename=\"stihia.{extension}\"; filename*=UTF-8''{encoded}"),
        ),
        (ACCESS_CONTROL_ALLOW_ORIGIN, (*origin.unwrap_or(&TELEGRAM_WEB_ORIGINS[0])).into()),
        (CACHE_CONTROL, "no-store".into()),
        (X_CONTENT_TYPE_OPTIONS, "nosniff".into()),
    ];
    (headers, bytes).into_response()
}
