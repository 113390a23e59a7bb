//! Sends a recording or a quiz file, and tells how far it has got.

use futures::StreamExt;
use futures::channel::mpsc;
use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use serde::de::DeserializeOwned;
use stihia_shared::quiz::wire::{
    IMPORT_PATH, Imported, Layout, MAX_MEDIA_BYTES, MEDIA_PATH, Media, max_import_bytes,
};
use stihia_shared::refusal::Refusal;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::encode_uri_component;
use web_sys::{File, ProgressEvent, XmlHttpRequest};

use super::{Failure, RETRY_MS, client, media_progress};
use crate::browser::read_json;
use crate::lang;

/// In percent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Sending(u8),
    /// `None` while it waits for its turn.
    Converting(Option<u8>),
}

fn check_size(file: &File, max_bytes: usize) -> Result<(), Failure> {
    match file.size() > max_bytes as f64 {
        true => Err(Failure(Refusal::TooLarge { max_bytes }.to_error(lang()))),
        false => Ok(()),
    }
}

pub async fn upload(file: File, tell: impl Fn(Progress)) -> Result<Media, Failure> {
    check_size(&file, MAX_MEDIA_BYTES)?;
    tell(Progress::Sending(0));
    // A server that cannot convert it says so here, before anything is sent.
    media_progress().await?;
    exchange(MEDIA_PATH, &file, &tell).await
}

pub async fn import(
    file: File,
    layouts: &[Layout],
    tell: impl Fn(Progress),
) -> Result<Imported, Failure> {
    check_size(&file, max_import_bytes(&file.name()))?;
    let [name, layouts] = [file.name(), serde_json::to_string(layouts).unwrap_or_default()]
        .map(|it| String::from(encode_uri_component(&it)));
    exchange(&format!("{IMPORT_PATH}?name={name}&layouts={layouts}"), &file, &tell).await
}

async fn exchange<T: DeserializeOwned>(
    path: &str,
    file: &File,
    tell: &dyn Fn(Progress),
) -> Result<T, Failure> {
    // `None` is the end of the exchange.
    let (sender, mut events) = mpsc::unbounded();
    let listener = Closure::<dyn Fn(ProgressEvent)>::new(move |event: ProgressEvent| {
        let percent = (100.0 * event.loaded() / event.total()) as u8;
        let _nobody_waits = sender.unbounded_send((event.type_() == "progress").then_some(percent));
    });
    let request = send(path, file, &listener).map_err(|_| Failure::offline())?;
    let mut is_sent = false;
    loop {
        match select(events.next(), TimeoutFuture::new(RETRY_MS)).await {
            Either::Left((Some(Some(percent)), _)) => {
                is_sent = percent == 100;
                tell(if is_sent { Progress::Converting(None) } else { Progress::Sending(percent) });
            }
            Either::Left(_) => break,
            Either::Right(_) if is_sent => {
                let percent = media_progress().await.ok().and_then(|it| it.percent);
                percent.into_iter().for_each(|it| tell(Progress::Converting(Some(it))));
            }
            Either::Right(_) => {}
        }
    }
    let body = request.response_text().ok().flatten().unwrap_or_default();
    read_json(&body).ok_or_else(|| read_json(&body).unwrap_or_else(Failure::offline))
}

/// Unlike a fetch, this kind of request tells how much of its body has gone.
fn send(
    path: &str,
    file: &File,
    listener: &Closure<dyn Fn(ProgressEvent)>,
) -> Result<XmlHttpRequest, JsValue> {
    let (request, listener) = (XmlHttpRequest::new()?, Some(listener.as_ref().unchecked_ref()));
    request.open("POST", path)?;
    for (name, value) in client::introduction() {
        request.set_request_header(name, &value)?;
    }
    request.upload()?.set_onprogress(listener);
    request.set_onloadend(listener);
    request.send_with_opt_blob(Some(file))?;
    Ok(request)
}
