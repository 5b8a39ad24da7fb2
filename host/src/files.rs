//! Files that appear whole or not at all.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Read};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// Who may read a new file. Where there are no Unix modes, its folder decides.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Access {
    /// The owner alone: a save holds fleets and the join code.
    Private,
    /// Whoever the umask lets.
    Usual,
}

/// How the name of a file begins until it is whole.
const DRAFT_PREFIX: &str = ".parlour-";

/// Writes a file in place of any old one, whose mode it takes. After a crash or a power cut, one of
/// the two is there.
pub(crate) fn replace(path: &Path, content: impl Read, access: Access) -> io::Result<()> {
    draft(path, content, access, path)?.persist(path)?;
    sync_folder(path);
    Ok(())
}

/// Writes a file that must not exist yet.
pub(crate) fn create(path: &Path, content: impl Read, access: Access) -> io::Result<()> {
    draft(path, content, access, path)?.persist_noclobber(path)?;
    sync_folder(path);
    Ok(())
}

/// Copies a file to `FILE.bak`, unless replacing it by `new` loses nothing. Returns whether it did.
/// An earlier copy moves on to the first free name among `FILE.bak.1`, `FILE.bak.2` and so on.
pub(crate) fn back_up(path: &Path, new: &[u8]) -> io::Result<bool> {
    let length = fs::metadata(path)?.len();
    if length == 0 || length == new.len() as u64 && fs::read(path)? == new {
        return Ok(false);
    }
    let backup = path.with_added_extension("bak");
    let copy = draft(&backup, File::open(path)?, Access::Private, path)?;
    let is_free = |path: &PathBuf| path.symlink_metadata().is_err();
    let mut older = (1..u32::MAX).map(|number| backup.with_added_extension(number.to_string()));
    if !is_free(&backup) {
        fs::rename(&backup, older.find(is_free).ok_or(ErrorKind::StorageFull)?)?;
    }
    copy.persist_noclobber(&backup)?;
    sync_folder(&backup);
    Ok(true)
}

/// Deletes the drafts that killed copies have left in a folder of our own.
pub(crate) fn sweep(folder: &Path) {
    let is_abandoned = |path: &Path| {
        let file = File::open(path).ok()?;
        let about = file.metadata().ok()?;
        // A draft is locked before its first byte is written.
        let is_settled = about.len() > 0 || about.modified().ok()?.elapsed().ok()?.as_secs() > 0;
        (is_settled && file.try_lock().is_ok()).then_some(())
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().as_encoded_bytes().starts_with(DRAFT_PREFIX.as_bytes())
            && entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_draft && is_abandoned(&entry.path()).is_some() {
            // One that stays is tried again the next time.
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Opens a regular file. A pipe or a terminal would hang the game.
pub(crate) fn open(path: &Path) -> io::Result<File> {
    if fs::metadata(path)?.is_file() {
        File::open(path)
    } else {
        Err(ErrorKind::InvalidInput.into())
    }
}

/// Reads as much of a file as fits.
pub(crate) fn read_into(path: &Path, mut buffer: &mut [u8]) -> io::Result<usize> {
    let mut start = open(path)?.take(buffer.len() as u64);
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
/// It has the mode of `model`, if that exists.
fn draft(
    path: &Path,
    mut content: impl Read,
    access: Access,
    model: &Path,
) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(DRAFT_PREFIX);
    if let Access::Usual = access {
        #[cfg(unix)]
        builder.permissions(fs::Permissions::from_mode(0o666));
    }
    let mut file = builder.tempfile_in(folder_of(path))?;
    // Some file systems have neither locks nor modes, and are no worse for saving on.
    let _ = file.as_file().try_lock();
    let _ = fs::metadata(model).and_then(|it| file.as_file().set_permissions(it.permissions()));
    io::copy(&mut content, &mut file)?;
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
