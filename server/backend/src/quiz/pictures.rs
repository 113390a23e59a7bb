//! The pictures of quizzes. A picture's id is random and is its only key: a game tells it to
//! players when its question opens, and no sooner.

use bytes::Bytes;
use stihia_shared::account::UserId;
use stihia_shared::quiz::content::Picture;
use stihia_shared::refusal::Refusal;

use super::bundled;
use crate::ids::{is_id, new_id};
use crate::storage::StorageError;
use crate::{Backend, Call, PictureSpec};

/// Sharp on a projector, and light for a hall that fetches it all at once.
const QUIZ_PICTURE: PictureSpec = PictureSpec { max_side: 1_280, quality: 80, shape: None };

impl Call {
    pub async fn upload_picture(
        &self,
        uploader: UserId,
        file: impl AsRef<[u8]> + Send + 'static,
    ) -> Result<Picture, Refusal> {
        let (jpeg, id) = (self.backend.read_picture(QUIZ_PICTURE, file).await?, new_id());
        self.backend.add_media(uploader, &id, jpeg.len(), jpeg, None).await?;
        Ok(Picture { id, alt: String::new() })
    }

    pub async fn picture(&self, id: &str) -> Result<Bytes, Refusal> {
        self.backend.picture(id).await
    }
}

impl Backend {
    /// A whole hall asks at the same moment, and must not keep its answers from the database.
    pub(crate) async fn picture(&self, id: &str) -> Result<Bytes, Refusal> {
        let read = async {
            let query = sqlx::query_scalar::<_, Vec<u8>>("SELECT jpeg FROM media WHERE id = $1");
            let found = query.bind(id).fetch_optional(self.database.pool()).await;
            let jpeg = found.map_err(StorageError::from)?.filter(|jpeg| !jpeg.is_empty());
            jpeg.map(Bytes::from).ok_or(Refusal::NoSuchLink)
        };
        match bundled::media::find(id) {
            Some(file) if file.recording.is_none() => Ok(file.bytes.into()),
            _ if !is_id(id) => Err(Refusal::NoSuchLink),
            _ => self.shown_pictures.get_or_insert_async(id, read).await,
        }
    }
}
