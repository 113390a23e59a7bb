//! A backup is an SQLite file, whichever database it came from, and can be restored into either.

use std::path::Path;

use futures::TryStreamExt;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor, Row, SqliteConnection};
use tempfile::{NamedTempFile, TempDir};

use super::statement::storable;
use super::{Database, StorageError, migrations, postgres, sqlite};

/// Copies the database as of one moment, without holding up a server that uses it. The file appears
/// only when it is whole, and never replaces another.
pub async fn back_up(url: &str, file: &Path) -> Result<(), StorageError> {
    let file = std::path::absolute(file)?;
    if file.exists() {
        return Err(std::io::Error::new(
            std::io::ErrorKind::AlreadyExists,
            "the file already exists",
        )
        .into());
    }
    let folder = file.parent().unwrap_or(&file);
    let partial = NamedTempFile::new_in(folder)?;
    if postgres::is_url(url) {
        let mut server = postgres::in_time(sqlx::PgConnection::connect(url)).await?;
        if postgres::version(&mut server).await? != Some(migrations::LATEST) {
            return Err(StorageError::OtherVersion);
        }
        let scratch = TempDir::new_in(folder)?;
        let staged = sqlite::url_of(&scratch.path().join("staged.db"));
        let target = Database::open(&staged).await?;
        let mut source = AnyConnection::connect(url).await?;
        source.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
        copy_rows(&mut source, &target).await?;
        copy_file(&staged, partial.path()).await?;
        target.close().await;
    } else {
        copy_file(url, partial.path()).await?;
    }
    partial.as_file().sync_all()?;
    Ok(partial.persist_noclobber(&file).map(drop).map_err(std::io::Error::from)?)
}

/// Fills an empty database, wholly or not at all. The backup is not changed.
pub async fn restore(file: &Path, url: &str) -> Result<(), StorageError> {
    file.metadata()?;
    let scratch = TempDir::new()?;
    let staged = scratch.path().join("staged.db");
    copy_file(&sqlite::url_of(file), &staged).await?;
    // Opening it migrates an older backup.
    let (source, target) =
        (Database::open(&sqlite::url_of(&staged)).await?, Database::open(url).await?);
    let copied = copy_rows(&mut *source.pool().acquire().await?, &target).await;
    tokio::join!(source.close(), target.pool().close());
    copied?;
    #[cfg(unix)]
    if let Ok(options) = sqlite::options(url) {
        hand_over(&std::path::absolute(options.get_filename())?)?;
    }
    Ok(())
}

/// What root restores into a service's folder must be the service's to write.
#[cfg(unix)]
fn hand_over(database: &Path) -> std::io::Result<()> {
    use std::os::unix::fs::{MetadataExt, chown};

    let folder = database.parent().unwrap_or(database).metadata()?;
    let files = ["", "-wal", "-shm"].map(|suffix| format!("{}{suffix}", database.display()));
    let roots =
        files.iter().filter(|file| Path::new(file).metadata().is_ok_and(|it| it.uid() == 0));
    roots
        .filter(|_| folder.uid() != 0)
        .try_for_each(|file| chown(file, Some(folder.uid()), Some(folder.gid())))
}

async fn copy_file(url: &str, file: &Path) -> Result<(), StorageError> {
    let mut source = SqliteConnection::connect_with(&sqlite::options(url)?.read_only(true)).await?;
    sqlite::version(&mut source).await?.ok_or(StorageError::OtherVersion)?;
    sqlx::query("VACUUM INTO $1").bind(file.to_string_lossy()).execute(&mut source).await?;
    Ok(source.close().await?)
}

/// Each table with its columns and their types, in an order in which every reference is already there.
async fn schema() -> Result<Vec<(String, String, String)>, StorageError> {
    let mut model = SqliteConnection::connect("sqlite::memory:").await?;
    migrations::after(None)?.run(&mut model).await?;
    let query = sqlx::query_as(
        "SELECT tables.name, columns.name, columns.type FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
         WHERE tables.type = 'table' AND tables.name <> '_sqlx_migrations' ORDER BY tables.rowid, columns.cid",
    );
    Ok(query.fetch_all(&mut model).await?)
}

/// Every name in this SQL comes from the migrations.
async fn copy_rows(source: &mut AnyConnection, target: &Database) -> Result<(), StorageError> {
    let schema = schema().await?;
    let mut transaction = target.pool().begin().await?;
    for columns in schema.chunk_by(|one, next| one.0 == next.0) {
        let table = &columns[0].0;
        let any_row = sqlx::query(AssertSqlSafe(format!("SELECT 1 FROM {table} LIMIT 1")));
        if any_row.fetch_optional(&mut *transaction).await?.is_some() {
            return Err(StorageError::NotEmpty);
        }
        let names = Vec::from_iter(columns.iter().map(|(_, name, _)| name.as_str())).join(", ");
        let marks =
            Vec::from_iter((1..=columns.len()).map(|number| format!("${number}"))).join(", ");
        let insert = format!("INSERT INTO {table} ({names}) VALUES ({marks})");
        let mut rows =
            sqlx::query(AssertSqlSafe(format!("SELECT {names} FROM {table}"))).fetch(&mut *source);
        while let Some(row) = rows.try_next().await? {
            let mut query = sqlx::query(AssertSqlSafe(insert.as_str()));
            for (index, (_, _, kind)) in columns.iter().enumerate() {
                query = match kind.as_str() {
                    "BIGINT" => query.bind(row.try_get::<Option<i64>, _>(index)?),
                    "BYTEA" => query.bind(row.try_get::<Option<Vec<u8>>, _>(index)?),
                    _ => query.bind(row.try_get::<Option<String>, _>(index)?.map(storable)),
                };
            }
            query.execute(&mut *transaction).await?;
        }
    }
    Ok(transaction.commit().await?)
}
