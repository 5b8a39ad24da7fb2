//! Files that appear whole or not at all.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Read, Write};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;

use tempfile::NamedTempFile;

/// Who may read a new file. Where there are no Unix modes, its folder decides.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Access {
    /// The owner alone: a save holds fleets and the join code.
    Private,
    /// Whoever the umask lets.
    Usual,
}

/// Writes a file in place of any old one. After a crash or a power cut, one of the two is there.
pub(crate) fn replace(path: &Path, bytes: &[u8], access: Access) -> io::Result<()> {
    draft(path, bytes, access)?.persist(path)?;
    sync_folder(path);
    Ok(())
}

/// Writes a file that must not exist yet.
pub(crate) fn create(path: &Path, bytes: &[u8], access: Access) -> io::Result<()> {
    draft(path, bytes, access)?.persist_noclobber(path)?;
    sync_folder(path);
    Ok(())
}

/// Reads as much of a file as fits.
pub(crate) fn read_into(path: &Path, mut buffer: &mut [u8]) -> io::Result<usize> {
    // Opening a pipe or a terminal would hang the game.
    if !fs::metadata(path)?.is_file() {
        return Err(ErrorKind::InvalidInput.into());
    }
    let mut start = File::open(path)?.take(buffer.len() as u64);
    io::copy(&mut start, &mut buffer).map(|count| count as usize)
}

/// Opens a file, creating it for the owner alone if it is missing.
pub(crate) fn open_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    options.mode(0o600);
    options.read(true).write(true).create(true).truncate(false).open(path)
}

/// Creates a folder and its missing parents, for the owner alone.
pub(crate) fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(path).map_err(|error| match error.kind() {
        // A file is in the way, which must not read as a missing or an existing save.
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory | ErrorKind::NotFound => {
            io::Error::other(error)
        }
        _ => error,
    })
}

/// Makes a write beyond the user's file size limit fail as on a full disk, not kill the game.
pub(crate) fn survive_size_limit() {
    // Any handler will do, and without one the game merely keeps the default.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}

/// A synced temporary file beside `path`, which deletes itself unless it is renamed.
fn draft(path: &Path, bytes: &[u8], access: Access) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".parlour-");
    if let Access::Usual = access {
        #[cfg(unix)]
        builder.permissions(fs::Permissions::from_mode(0o666));
    }
    let mut file = builder.tempfile_in(folder_of(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Makes a rename durable, on the systems that can sync a folder.
fn sync_folder(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
