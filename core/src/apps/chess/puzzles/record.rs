//! The player's progress in the storage. It is read afresh for each change, so that two copies of
//! the program and a review all add to one record.

use super::text::Message;
use crate::chess::elo::Elo;
use crate::chess::puzzle::Puzzle;
use crate::chess::puzzle::progress::{FIRST_RATING, MAX_BYTES, Origin, Progress, Unreadable};
use crate::chess::{Move, Position};
use crate::console::app::{Context, Figures};
use crate::console::{self, Storage, StorageError, Stored};

/// What the screen shows of the progress, and where the rest of it is.
#[derive(Clone, Copy, Debug)]
pub(super) struct PuzzleRecord {
    pub(super) rating: Elo,
    /// How many puzzles will come back.
    pub(super) cards: u16,
    /// The progress's count of puzzles when this training began.
    pub(super) began: Option<u32>,
    /// Whether the storage has failed, and the workspace holds the progress from now on.
    is_in_workspace: bool,
}

impl PuzzleRecord {
    pub(super) const NEW: Self = Self {
        rating: Elo::starting_at(FIRST_RATING),
        cards: 0,
        began: None,
        is_in_workspace: false,
    };

    /// Lets `action` see the progress, and keeps what it changes.
    #[inline(never)] // Keeps the progress out of the callers' stack frames.
    pub(super) fn with<R>(
        &mut self,
        cx: &mut Context,
        action: impl FnOnce(&mut Progress, &mut Context) -> R,
    ) -> R {
        let (mut progress, mut must_write) = (Progress::new(), false);
        let (storage, workspace) = (cx.platform.storage(), &mut *cx.workspace);
        if self.is_in_workspace {
            // Without room there, each puzzle is the first.
            let _ = progress.decode(workspace);
        } else if let Err(fault) = read(&mut progress, workspace, storage) {
            must_write = matches!(fault, Message::RecordDamaged);
            self.is_in_workspace = !must_write;
            cx.warn(fault);
        }
        let then = progress.now();
        self.began.get_or_insert(then);
        let result = action(&mut progress, cx);
        (self.rating, self.cards) = (progress.rating(), progress.cards().count() as u16);

        let (storage, workspace) = (cx.platform.storage(), &mut *cx.workspace);
        let Some(room) = workspace.first_chunk_mut() else { return result };
        let bytes = progress.encode(room);
        if !self.is_in_workspace
            && (must_write || progress.now() != then)
            && let Err(error) = write(bytes, storage)
        {
            self.is_in_workspace = true;
            if error != StorageError::Unsupported {
                cx.warn(Message::RecordNotKept(error));
            }
        }
        result
    }
}

/// The rating and the puzzles that are due, once there is any progress.
#[inline(never)] // Keeps the progress out of the callers' stack frames.
pub(super) fn glance(cx: &mut Context) -> Option<Figures> {
    let (mut progress, mut buffer) = (Progress::new(), [0; MAX_BYTES]);
    let length = cx.storage()?.read(Stored::Record(console::Record::Puzzles), &mut buffer).ok()?;
    progress.decode(buffer.get(..length)?).ok()?;
    let due = progress.cards().filter(|card| card.due <= progress.now()).count();
    Some([progress.rating().points.into(), due as u32])
}

/// Leaves `progress` new if there is no record, or if a damaged one has been set aside.
fn read(
    progress: &mut Progress,
    buffer: &mut [u8],
    storage: Option<&mut dyn Storage>,
) -> Result<(), Message<'static>> {
    let Some(storage) = storage else { return Ok(()) };
    let bytes = match storage.read(Stored::Record(console::Record::Puzzles), buffer) {
        Ok(length) => &buffer[..length.min(buffer.len())],
        Err(StorageError::NotFound | StorageError::Unsupported) => return Ok(()),
        Err(error) => return Err(Message::RecordNotKept(error)),
    };
    progress.decode(bytes).map_err(|fault| match fault {
        Unreadable::Damaged => storage
            .write(Stored::Damaged(console::Record::Puzzles), bytes)
            .map_or_else(Message::RecordNotKept, |()| Message::RecordDamaged),
        Unreadable::Newer => Message::RecordNewer,
    })
}

fn write(bytes: &[u8], storage: Option<&mut dyn Storage>) -> Result<(), StorageError> {
    storage.ok_or(StorageError::Unsupported)?.write(Stored::Record(console::Record::Puzzles), bytes)
}

/// Makes a puzzle of the `best` line, which the player missed after `provocation` in `before`.
///
/// Returns whether it was kept: only a tactic is, and only where there is storage.
#[inline(never)]
pub fn keep_mistake(before: &Position, provocation: Move, best: &[Move], cx: &mut Context) -> bool {
    let Some(puzzle) = Puzzle::from_line(before, provocation, best) else { return false };
    let (mut progress, mut buffer) = (Progress::new(), [0; MAX_BYTES]);
    read(&mut progress, &mut buffer, cx.storage()).is_ok() && {
        progress.add_mistake(&puzzle);
        write(progress.encode(&mut buffer), cx.storage()).is_ok()
    }
}

/// How many puzzles from the player's own games have yet to be solved.
pub fn unsolved_mistakes(cx: &mut Context) -> usize {
    let (mut progress, mut buffer) = (Progress::new(), [0; MAX_BYTES]);
    // A record that cannot be read has none.
    let _ = read(&mut progress, &mut buffer, cx.storage());
    progress.cards().filter(|it| it.origin == Origin::OwnGame && it.is_unsolved()).count()
}
