//! The routes that carry files rather than JSON: uploads, pictures, clips and downloads.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, RawQuery, State};
use axum::http::HeaderMap;
use axum::http::header::{
    ACCESS_CONTROL_ALLOW_ORIGIN, CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_LENGTH, CONTENT_TYPE,
    ORIGIN, X_CONTENT_TYPE_OPTIONS,
};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use stihia_backend::export::template_file;
use stihia_backend::web::{PICTURE_HEADERS, answer, holding, no_such_call, query_parameter, read};
use stihia_backend::{Backend, Call, Outgoing};
use stihia_shared::chat::TELEGRAM_WEB_ORIGINS;
use stihia_shared::input::MAX_UPLOAD_BYTES;
use stihia_shared::quiz::wire::{IMPORT_PATH, MEDIA_PATH, PICTURE_PATH};
use stihia_shared::refusal::{Fault, Problem, Refusal};
use stihia_shared::text::Lang;

pub fn uploads(backend: &Backend) -> Router<Arc<Backend>> {
    let own = Router::new()
        .route(IMPORT_PATH, post(import).fallback(no_such_call))
        .route(MEDIA_PATH, post(upload_clip).fallback(no_such_call))
        .route(PICTURE_PATH, post(upload_picture).fallback(no_such_call));
    backend.plugins().fold(own, |router, game| router.merge(game.uploads()))
}

pub fn routes(backend: Arc<Backend>) -> Router {
    let own = Router::new()
        .route("/pictures/{id}", get(picture))
        .route("/clips/{id}", get(clip))
        .route("/files/{key}", get(download))
        .route("/files/template/{lang}", get(template));
    backend.plugins().fold(own, |router, game| router.merge(game.downloads())).with_state(backend)
}

/// Like every upload, it reads the body only for someone who may send one.
async fn import(
    State(backend): State<Arc<Backend>>,
    call: Call,
    RawQuery(query): RawQuery,
    body: Body,
) -> Response {
    answer(&call, async {
        let layouts = match query_parameter(query.clone(), "layouts").as_str() {
            "" => Vec::new(),
            json => serde_json::from_str(json)
                .map_err(|it| Fault::new("layouts", Problem::Malformed(it.to_string())))?,
        };
        let imported = call.import_file(&query_parameter(query, "name"), layouts, body).await?;
        let permit = call.acquire_permit(0).await?;
        let json = backend
            .run_blocking(move || serde_json::to_vec(&imported).or(Err(Refusal::Unavailable)))
            .await?;
        Ok(([(CONTENT_TYPE, "application/json")], holding(json.into(), Some(permit))))
    })
    .await
}

async fn upload_picture(call: Call, body: Body) -> Response {
    answer(&call, async {
        let uploader = call.host().await?.id;
        let (file, _permit) = read(&call, body, MAX_UPLOAD_BYTES, true).await?;
        Ok(Json(call.upload_picture(uploader, file).await?))
    })
    .await
}

async fn picture(call: Call, Path(id): Path<String>) -> Response {
    answer(&call, async { Ok((PICTURE_HEADERS, call.picture(&id).await?)) }).await
}

async fn upload_clip(call: Call, body: Body) -> Response {
    answer(&call, async { Ok(Json(call.upload_clip(body).await?)) }).await
}

async fn clip(call: Call, Path(id): Path<String>, headers: HeaderMap) -> Response {
    answer(&call, call.clip(&id, &headers)).await
}

async fn download(call: Call, Path(key): Path<String>, headers: HeaderMap) -> Response {
    answer(&call, async { Ok(attachment(call.download(&key).await?, &headers)) }).await
}

async fn template(
    State(backend): State<Arc<Backend>>,
    call: Call,
    Path(tag): Path<String>,
    headers: HeaderMap,
) -> Response {
    answer(&call, async {
        let lang = Lang::from_tag(&tag).ok_or(Refusal::NoSuchLink)?;
        call.admit_stranger()?;
        let file = backend.run_blocking(move || Ok(template_file(lang)?)).await?;
        Ok(attachment(Outgoing::of(file, None), &headers))
    })
    .await
}

/// With the headers that Telegram asks of a download.
fn attachment(Outgoing { name, body, bytes }: Outgoing, asked: &HeaderMap) -> Response {
    let origin = TELEGRAM_WEB_ORIGINS
        .iter()
        .find(|&&it| asked.get(ORIGIN).is_some_and(|origin| origin == it));
    let extension = name.rsplit('.').next().unwrap_or_default();
    let kind = match extension {
        "xlsx" => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        "zip" => "application/zip",
        "csv" => "text/csv; charset=utf-8",
        _ => "application/json",
    };
    let encoded = utf8_percent_encode(&name, NON_ALPHANUMERIC);
    let headers = [
        (CONTENT_TYPE, kind.to_owned()),
        (CONTENT_LENGTH, bytes.to_string()),
        (
            CONTENT_DISPOSITION,
            format!("attachment; filename=\"stihia.{extension}\"; filename*=UTF-8''{encoded}"),
        ),
        (ACCESS_CONTROL_ALLOW_ORIGIN, (*origin.unwrap_or(&TELEGRAM_WEB_ORIGINS[0])).into()),
        (CACHE_CONTROL, "no-store".into()),
        (X_CONTENT_TYPE_OPTIONS, "nosniff".into()),
    ];
    (headers, body).into_response()
}
