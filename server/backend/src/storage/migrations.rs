//! The database's formats, and the SQL that leads from each to the next.

use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

use super::StorageError;

/// Each format with the SQL that makes it. A file must not change once it has been released.
const FORMATS: [(i64, &str); 4] = [
    (7, include_str!("../../migrations/0007_first_release.sql")),
    (8, include_str!("../../migrations/0008_safe_defaults.sql")),
    (9, include_str!("../../migrations/0009_clubs.sql")),
    (10, include_str!("../../migrations/0010_question_bank.sql")),
];
const FIRST: i64 = FORMATS[0].0;
pub(super) const LATEST: i64 = FORMATS[FORMATS.len() - 1].0;

/// What brings a database of this format, or with `None` an empty one, up to date.
pub(super) fn after(format: Option<i64>) -> Result<Migrator, StorageError> {
    match format {
        Some(format) if format > LATEST => return Err(StorageError::Newer),
        Some(format) if format < FIRST => return Err(StorageError::Unreleased),
        _ => {}
    }
    let due = FORMATS.into_iter().filter(|&(number, _)| Some(number) > format);
    let migration = |(number, sql): (i64, &'static str)| {
        let name = format!("format {number}").into();
        Migration::new(number, name, MigrationType::Simple, sql.into_sql_str(), false)
    };
    let mut migrator = Migrator::with_migrations(due.map(migration).collect());
    // The database also lists the migrations that it has had already.
    migrator.set_ignore_missing(true);
    Ok(migrator)
}
