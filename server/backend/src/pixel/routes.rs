//! The routes that carry Pixel's screenshots.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, RawQuery};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router};
use stihia_shared::chat::ChatId;
use stihia_shared::input::MAX_UPLOAD_BYTES;
use stihia_shared::pixel::wire::SHOT_UPLOAD_PATH;
use stihia_shared::refusal::{Fault, Problem};

use crate::web::{PICTURE_HEADERS, answer, no_such_call, query_parameter, read};
use crate::{Backend, Call};

pub fn uploads() -> Router<Arc<Backend>> {
    Router::new().route(SHOT_UPLOAD_PATH, post(upload_shot).fallback(no_such_call))
}

pub fn downloads() -> Router<Arc<Backend>> {
    Router::new().route("/shots/{id}", get(shot))
}

async fn upload_shot(call: Call, RawQuery(query): RawQuery, body: Body) -> Response {
    answer(&call, async {
        call.check_game("pixel/upload")?;
        let chat = query_parameter(query, "chat")
            .parse()
            .or(Err(Fault::new("chat", Problem::NotANumber)))?;
        let (uploader, _) = call.librarian(ChatId(chat)).await?;
        let (file, _permit) = read(&call, body, MAX_UPLOAD_BYTES, true).await?;
        Ok(Json(call.upload_shot(uploader, ChatId(chat), file).await?))
    })
    .await
}

async fn shot(call: Call, Path(id): Path<String>) -> Response {
    answer(&call, async { Ok((PICTURE_HEADERS, call.shot(&id).await?)) }).await
}
