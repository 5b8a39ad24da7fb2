//! The one way to write a file: it appears whole or not at all, and undoes nobody else's change.

use std::fs::{self, DirBuilder, File, Metadata, TryLockError};
use std::io::{self, ErrorKind, Read};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use crc::{CRC_32_ISO_HDLC, Crc};
use same_file::Handle;

pub(crate) static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// A file is named `.parlour-XXXXXXXX.tmp` until it is whole.
const DRAFT_PREFIX: &str = ".parlour-";
pub(crate) const DRAFT_SUFFIX: &str = ".tmp";

/// How long to wait for another copy that writes the same file.
const PATIENCE: Duration = Duration::from_secs(30);

/// What Windows answers while a virus scanner has a file open: access denied, or sharing violation.
const HELD_BY_SCANNER: &[i32] = if cfg!(windows) { &[5, 32] } else { &[] };

/// Who may read a new file. Where there are no Unix modes, its folder decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    /// The owner alone: a save holds fleets and the join code.
    Private,
    /// Whoever the umask lets.
    Usual,
}

/// Tells one state of a file from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
    /// These tell even where a program sets the old date again.
    #[cfg(unix)]
    inode_and_change: (u64, i64, i64),
}

impl Stamp {
    /// `None` if there is no file.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        fs::metadata(path).ok().map(|about| Self {
            length: about.len(),
            modified: about.modified().ok(),
            #[cfg(unix)]
            inode_and_change: (about.ino(), about.ctime(), about.ctime_nsec()),
        })
    }
}

/// The sole right, among copies of Parlour, to replace one file.
///
/// The new content goes to a draft beside the file. The draft's name follows from the file's, so
/// the lock on it is what other copies wait for, and the system lifts it if this one is killed.
/// Other programs know no such lock, so [`commit`](Self::commit) looks for their changes instead.
/// What is read from the file between `begin` and a commit that succeeds is therefore up to date.
pub(crate) struct Update {
    path: PathBuf,
    stamp: Option<Stamp>,
    /// Whose mode and owner the new file takes.
    model: Option<Metadata>,
    draft: File,
    draft_path: PathBuf,
}

impl Update {
    /// Follows symbolic links. Anything but a writable regular file, or none, is refused.
    pub(crate) fn begin(path: &Path, access: Access) -> io::Result<Self> {
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let old = path.symlink_metadata().ok();
        if let Some(old) = &old {
            if !old.is_file() || old.permissions().readonly() {
                return Err(ErrorKind::PermissionDenied.into());
            }
            // A rename would ask only for the right to change the folder.
            retry(HELD_BY_SCANNER, || File::options().write(true).open(&path))?;
        }
        let name = CHECKSUM.checksum(path.file_name().unwrap_or_default().as_encoded_bytes());
        let draft_path = path.with_file_name(format!("{DRAFT_PREFIX}{name:08x}{DRAFT_SUFFIX}"));
        let draft = claim(&draft_path, if old.is_some() { Access::Private } else { access })?;
        Ok(Self { stamp: Stamp::of(&path), model: path.metadata().ok(), path, draft, draft_path })
    }

    /// Whether there is a file to replace.
    pub(crate) fn exists(&self) -> bool {
        self.stamp.is_some()
    }

    /// Whether the file has other names, under which its old content will stay.
    pub(crate) fn has_hard_links(&self) -> bool {
        #[cfg(unix)]
        return self.model.as_ref().is_some_and(|it| it.nlink() > 1);
        #[cfg(not(unix))]
        false
    }

    /// Copies the file to `backup`, whose earlier content moves on to the first free name among
    /// `backup.1`, `backup.2` and so on.
    pub(crate) fn back_up(&self, backup: &Path) -> io::Result<()> {
        let is_free = |path: &Path| path.symlink_metadata().is_err();
        if !is_free(backup) {
            let mut older = (1..u32::MAX).map(|it| backup.with_added_extension(it.to_string()));
            rename(backup, &older.find(|it| is_free(it)).ok_or(ErrorKind::StorageFull)?)?;
        }
        let mut copy = Self::begin(backup, Access::Private)?;
        copy.model.clone_from(&self.model);
        copy.commit(File::open(&self.path)?)
    }

    /// Fails with [`ErrorKind::ResourceBusy`] if the file has changed since `begin`.
    pub(crate) fn verify(&self) -> io::Result<()> {
        let is_ours =
            is_named(&self.draft, &self.draft_path) && Stamp::of(&self.path) == self.stamp;
        if is_ours { Ok(()) } else { Err(ErrorKind::ResourceBusy.into()) }
    }

    /// Puts `content` in the file's place, unless [`verify`](Self::verify) fails. After a crash or a
    /// power cut, the old or the new is there.
    pub(crate) fn commit(mut self, mut content: impl Read) -> io::Result<()> {
        if let Some(model) = &self.model {
            // Some file systems have neither owners nor modes, and are no worse for saving on.
            #[cfg(unix)]
            for (user, group) in [(None, Some(model.gid())), (Some(model.uid()), None)] {
                let _ = std::os::unix::fs::fchown(&self.draft, user, group);
            }
            let _ = self.draft.set_permissions(model.permissions());
        }
        io::copy(&mut content, &mut self.draft)?;
        // Windows may refuse to replace a file that is open.
        drop(content);
        self.draft.sync_all().or_else(|error| sync_plainly(&self.draft, error))?;
        retry(HELD_BY_SCANNER, || {
            self.verify()?;
            fs::rename(&self.draft_path, &self.path)
        })?;
        // This makes the rename durable, on the systems that can sync a folder.
        let _ = File::open(folder_of(&self.path)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

impl Drop for Update {
    fn drop(&mut self) {
        if is_named(&self.draft, &self.draft_path) {
            // One that stays is cleared like a killed copy's.
            let _ = fs::remove_file(&self.draft_path);
        }
    }
}

/// Writes a file whose new content does not depend on its old.
pub(crate) fn write(path: &Path, content: &[u8], access: Access) -> io::Result<()> {
    Update::begin(path, access)?.commit(content)
}

/// Creates and locks a draft, as soon as no living copy has one of this name.
fn claim(path: &Path, access: Access) -> io::Result<File> {
    let deadline = Instant::now() + PATIENCE;
    while Instant::now() < deadline {
        match retry(HELD_BY_SCANNER, || options(access).create_new(true).open(path)) {
            Ok(draft) if lock(&draft, path) => return Ok(draft),
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
            _ => clear_if_abandoned(path),
        }
        thread::sleep(Duration::from_millis(5));
    }
    Err(ErrorKind::ResourceBusy.into())
}

/// Whoever had the lock before may have renamed or deleted the file.
fn lock(draft: &File, path: &Path) -> bool {
    // A file system without locks is no reason to stop saving.
    !matches!(draft.try_lock(), Err(TryLockError::WouldBlock)) && is_named(draft, path)
}

fn is_named(file: &File, path: &Path) -> bool {
    let handles = (file.try_clone().and_then(Handle::from_file), Handle::from_path(path));
    matches!(handles, (Ok(open), Ok(named)) if open == named)
}

fn clear_if_abandoned(path: &Path) {
    if path.is_file()
        && let Ok(draft) = File::options().read(true).write(true).open(path)
        && lock(&draft, path)
    {
        // One that stays is tried again the next time.
        let _ = fs::remove_file(path);
    }
}

/// Deletes the drafts that killed copies have left in a folder, if their names end in `suffix`.
pub(crate) fn sweep(folder: &Path, suffix: &str) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = |name: &str| name.starts_with(DRAFT_PREFIX) && name.ends_with(suffix);
        if entry.file_name().to_str().is_some_and(is_draft) {
            clear_if_abandoned(&entry.path());
        }
    }
}

/// On macOS `sync_all` asks for `F_FULLFSYNC`, which an SMB share lacks. It may have `fsync`.
#[cfg(unix)]
fn sync_plainly(file: &File, error: io::Error) -> io::Result<()> {
    use rustix::io::Errno;
    let is_lacking = |errno| [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::INVAL].contains(&errno);
    if !Errno::from_io_error(&error).is_some_and(is_lacking) {
        return Err(error);
    }
    rustix::fs::fsync(file).or_else(|it| if is_lacking(it) { Ok(()) } else { Err(it.into()) })
}

#[cfg(not(unix))]
fn sync_plainly(_: &File, error: io::Error) -> io::Result<()> {
    Err(error)
}

fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry(HELD_BY_SCANNER, || fs::rename(from, to))
}

/// Tries for about a second, while the system's error is one of `codes`.
fn retry<T>(codes: &[i32], mut action: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for pause_ms in (0..10).map(|round| 1 << round) {
        match action() {
            Err(error) if error.raw_os_error().is_some_and(|it| codes.contains(&it)) => {
                thread::sleep(Duration::from_millis(pause_ms));
            }
            result => return result,
        }
    }
    action()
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
    options(Access::Private).create(true).truncate(false).open(path)
}

fn options(access: Access) -> fs::OpenOptions {
    let mut options = File::options();
    if access == Access::Private {
        #[cfg(unix)]
        options.mode(0o600);
    }
    options.read(true).write(true);
    options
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

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_by_another_program_is_never_undone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        for theirs in ["created", "then changed"] {
            let update = Update::begin(&path, Access::Usual).unwrap();
            fs::write(&path, theirs).unwrap();
            assert_eq!(update.commit(&b"ours"[..]).unwrap_err().kind(), ErrorKind::ResourceBusy);
            assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        }
    }

    #[test]
    fn a_virus_scanner_is_waited_for_but_not_for_ever() {
        let rename = |answers: &[i32]| {
            let mut answers = answers.iter().map(|&code| io::Error::from_raw_os_error(code));
            retry(&[5, 32], || answers.next().map_or(Ok(()), Err)).err()?.raw_os_error()
        };
        assert_eq!([rename(&[5, 32, 5]), rename(&[2]), rename(&[5; 20])], [None, Some(2), Some(5)]);
    }

    #[test]
    #[cfg(unix)]
    fn a_share_that_lacks_a_full_sync_is_saved_on_but_a_failing_disk_is_not() {
        use rustix::io::Errno;
        let file = tempfile::tempfile().unwrap();
        assert!(sync_plainly(&file, Errno::NOTSUP.into()).is_ok());
        assert!(sync_plainly(&file, Errno::IO.into()).is_err());
    }
}
