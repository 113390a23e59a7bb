//! Whether the server could open its database and write to it.

use std::path::Path;

use stihia_backend::storage::{self, Condition};

use super::Finding::{self, Fine, Fix, Note};

pub async fn examine(url: &str) -> Finding {
    match storage::examine(url).await {
        Ok(Condition::Current) => Fine("It is whole, up to date and writable.".into()),
        Ok(Condition::Older) => {
            Fine("It is whole and writable. The server will migrate it at start-up.".into())
        }
        Ok(Condition::NoDatabase) => Note(
            "PostgreSQL has no database of that name. The server will make it, if its user may."
                .into(),
        ),
        Ok(Condition::Newer) => Fix("A newer version of Stihia wrote it. Run that version.".into()),
        Ok(Condition::Damaged(cause)) => Fix(format!("It is damaged: {cause}. Restore a backup.")),
        Ok(Condition::NoFile(file)) => missing(&std::path::absolute(&file).unwrap_or(file)),
        Err(error) => {
            Fix(format!("It cannot be used: {error}. Check --database, and the permissions."))
        }
    }
}

fn missing(file: &Path) -> Finding {
    let name = file.display();
    match tempfile::tempfile_in(file.parent().unwrap_or(file)) {
        Ok(_) => Note(format!(
            "There is no {name}, so the server will make it. If you have data elsewhere, set --database."
        )),
        Err(error) => Fix(format!(
            "{name} cannot be made: {}. Make its folder, and let this user write there.",
            error.kind()
        )),
    }
}
