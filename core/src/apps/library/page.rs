//! One page of the list, copied to the workspace so that it can be drawn at any time.

use crate::console::app::{Direction, Scene};
use crate::console::{Heading, Library, StorageError};

/// The rows of a page in scrolling lines, and those of the full screen that are above the games.
const ROWS_IN_LINES: usize = 15;
pub(super) const HEAD_ROWS: usize = 3;

/// How many games a port's page has room for.
pub(super) fn capacity(scene: &Scene) -> usize {
    scene.height().map_or(ROWS_IN_LINES, |height| height - HEAD_ROWS)
}

/// Which of the games that match are in the workspace.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Window {
    pub(super) first: usize,
    pub(super) rows: usize,
    pub(super) capacity: usize,
    pub(super) matches: usize,
    /// The games that there are, matching or not.
    pub(super) total: usize,
    pub(super) limit: Option<usize>,
    pub(super) fault: Option<StorageError>,
}

impl Window {
    pub(super) fn fill(
        library: &mut dyn Library,
        search: &str,
        (first, capacity): (usize, usize),
        workspace: &mut [u8],
    ) -> Self {
        let (mut window, mut used) =
            (Self { first, capacity, limit: library.limit(), ..Self::default() }, 0);
        let found = library.find(search, first, &mut |index, heading| {
            let row = postcard::to_slice(&(index, heading), &mut workspace[used..]);
            let Ok(row) = row else { return false };
            (used, window.rows) = (used + row.len(), window.rows + 1);
            window.rows < capacity
        });
        (window.matches, window.total, window.fault) = (found.matches, found.total, found.fault);
        window
    }

    /// Each game of the page, with its index in the whole list.
    pub(super) fn games(self, mut workspace: &[u8]) -> impl Iterator<Item = (usize, Heading<'_>)> {
        (0..self.rows).map_while(move |_| {
            let row;
            (row, workspace) = postcard::take_from_bytes(workspace).ok()?;
            Some(row)
        })
    }

    pub(super) fn index_at(self, row: usize, workspace: &[u8]) -> Option<usize> {
        self.games(workspace).nth(row).map(|(index, _)| index)
    }

    /// Where the page above or below begins, if there is one.
    pub(super) fn neighbour(self, direction: Direction) -> Option<usize> {
        match direction {
            Direction::Up => (self.first > 0).then(|| self.first.saturating_sub(self.capacity)),
            _ => Some(self.first + self.rows.max(1)).filter(|&next| next < self.matches),
        }
    }

    pub(super) const fn last_page(self) -> usize {
        self.matches.saturating_sub(1) / self.capacity * self.capacity
    }
}
