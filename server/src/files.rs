//! The routes that carry files rather than JSON: uploads, pictures, clips and downloads.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, RawQuery, State};
use axum::http::HeaderMap;
use axum::http::header::{
    ACCESS_CONTROL_ALLOW_ORIGIN, CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE, ORIGIN,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use stihia_backend::export::{File, template_file};
use stihia_backend::web::{
    PICTURE_HEADERS, answer, error_reply, holding, no_such_call, query_parameter, read,
};
use stihia_backend::{Backend, Call};
use stihia_shared::chat::TELEGRAM_WEB_ORIGINS;
use stihia_shared::input::MAX_UPLOAD_BYTES;
use stihia_shared::quiz::wire::{IMPORT_PATH, MEDIA_PATH, PICTURE_PATH};
use stihia_shared::refusal::Refusal;
use stihia_shared::text::Lang;

use crate::convert::import_apart;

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
    let (name, lang) = (query_parameter(query, "name").replace(char::is_control, " "), call.lang());
    answer(&call, async {
        call.host().await?;
        let (file, permit) = read(&call, body, MAX_UPLOAD_BYTES, true).await?;
        let imported = backend.run_blocking(move || import_apart(&file, &name, lang)).await?;
        Ok(match imported {
            Ok(imported) => {
                let imported = call.settle_import(imported).await?;
                let json = backend
                    .run_blocking(move || {
                        serde_json::to_vec(&imported).or(Err(Refusal::Unavailable))
                    })
                    .await?;
                ([(CONTENT_TYPE, "application/json")], holding(json.into(), permit)).into_response()
            }
            Err(error) => error_reply(error),
        })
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
    answer(&call, async {
        let (File { name, bytes }, permit) = call.download(&key).await?;
        Ok(attachment(File { name, bytes: holding(bytes, permit) }, &headers))
    })
    .await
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
        Ok(attachment(backend.run_blocking(move || Ok(template_file(lang)?)).await?, &headers))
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
