//! Files to and from Telegram.

use std::time::Duration;

use bytes::Bytes;
use frankenstein::input_file::FileUpload;
use frankenstein::methods::{GetFileParams, GetUserProfilePhotosParams};
use frankenstein::types::{File, UserProfilePhotos};
use reqwest::multipart::{Form, Part};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use stihia_shared::account::UserId;
use stihia_shared::input::MAX_UPLOAD_BYTES;

use super::{Api, ApiError};

/// An album is several megabytes.
const TRANSFER_TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Upload {
    /// Its field in the form, and its file's name.
    pub name: String,
    pub bytes: Bytes,
}

impl Upload {
    pub fn reference(&self) -> FileUpload {
        format!("attach://{}", self.name).into()
    }
}

impl Api {
    /// The parameters name each file by its [`Upload::reference`].
    pub(crate) async fn upload<T: DeserializeOwned>(
        &self,
        method: &str,
        parameters: &impl Serialize,
        files: &[Upload],
    ) -> Result<T, ApiError> {
        let mut form = Form::new();
        for (name, value) in json!(parameters).as_object().into_iter().flatten() {
            let text =
                if let Value::String(text) = value { text.clone() } else { value.to_string() };
            form = form.text(name.clone(), text);
        }
        for Upload { name, bytes } in files {
            let part = Part::stream_with_length(bytes.clone(), bytes.len() as u64);
            form = form.part(name.clone(), part.file_name(name.clone()));
        }
        self.request(method, |request| request.multipart(form).timeout(TRANSFER_TIMEOUT)).await
    }

    /// `None` if the file is too large.
    pub(crate) async fn download(&self, file_id: &str) -> Result<Option<Vec<u8>>, ApiError> {
        let path =
            match self.call::<File>("getFile", &GetFileParams { file_id: file_id.into() }).await {
                Err(error) if error.says("too big") => return Ok(None),
                file => file?.file_path.unwrap_or_default(),
            };
        let request = self.http.get(format!("{}/file/bot{}/{path}", self.base, self.token));
        let mut response = request.timeout(TRANSFER_TIMEOUT).send().await?.error_for_status()?;
        let mut file = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            file.extend_from_slice(&chunk);
            if file.len() > MAX_UPLOAD_BYTES {
                return Ok(None);
            }
        }
        Ok(Some(file))
    }

    /// `None` if they have none, or hide it.
    pub(crate) async fn profile_picture(&self, user: UserId) -> Result<Option<Vec<u8>>, ApiError> {
        let parameters = GetUserProfilePhotosParams {
            user_id: user.0.unsigned_abs(),
            offset: None,
            limit: Some(1),
        };
        let UserProfilePhotos { photos, .. } =
            self.call("getUserProfilePhotos", &parameters).await?;
        match photos.first().and_then(|sizes| sizes.iter().max_by_key(|size| size.width)) {
            Some(largest) => self.download(&largest.file_id).await,
            None => Ok(None),
        }
    }
}
