//! The requests that send or fetch a file. They have no time limit, since a photo on a slow line needs long.

use gloo_net::http::Request;
use serde::de::DeserializeOwned;
use stihia_shared::input::MAX_UPLOAD_BYTES;
use stihia_shared::quiz::content::Picture;
use stihia_shared::quiz::wire::PICTURE_PATH;
use stihia_shared::refusal::Refusal;
use web_sys::File;

use super::{Failure, client};
use crate::browser::read_json;
use crate::lang;

pub async fn picture(file: File) -> Result<Picture, Failure> {
    upload(PICTURE_PATH, ("name", file.name()), file).await
}

pub async fn upload<T: DeserializeOwned>(
    path: &str,
    query: (&str, String),
    file: File,
) -> Result<T, Failure> {
    if file.size() > MAX_UPLOAD_BYTES as f64 {
        return Err(Failure(Refusal::TooLarge { max_bytes: MAX_UPLOAD_BYTES }.to_error(lang())));
    }
    let request = Request::post(path).query([query]).body(file);
    read_json(&exchange(request).await?).ok_or_else(Failure::offline)
}

pub async fn fetch_text(path: &str) -> Result<String, Failure> {
    exchange(Request::get(path).build()).await
}

pub async fn fetch_bytes(path: &str) -> Option<Vec<u8>> {
    Request::get(path).send().await.ok().filter(|it| it.ok())?.binary().await.ok()
}

async fn exchange(request: Result<Request, gloo_net::Error>) -> Result<String, Failure> {
    let exchange = async {
        let request = request.ok()?;
        client::introduce(&request);
        let response = request.send().await.ok()?;
        let body = response.text().await.ok()?;
        match response.ok() {
            true => Some(Ok(body)),
            false => read_json(&body).map(Err),
        }
    };
    exchange.await.unwrap_or_else(|| Err(Failure::offline()))
}
