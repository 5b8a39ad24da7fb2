//! What a game offers while it is not being played.

use core::fmt::{self, Formatter};

use super::command::Table;
use super::{Catalog, Command, Context, Searching};
use crate::chess::pgn;
use crate::session::{Port, StorageError};
use crate::text::Localizer;

/// Why a file gave no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFault {
    Storage(StorageError),
    Text(TextFault, Wording),
}

/// Puts a fault in words. Its reader supplies it, so a console without one carries no such texts.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Wording(pub fn(&TextFault, Localizer, &mut Formatter<'_>) -> fmt::Result);

impl PartialEq for Wording {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// Why a text gave no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextFault {
    /// It has none with this number.
    NoGame(u32),
    Pgn(pgn::Error),
    /// The game needs more than these bytes.
    TooLarge(usize),
}

impl From<StorageError> for FileFault {
    fn from(error: StorageError) -> Self {
        Self::Storage(error)
    }
}

/// Commands that work anywhere, and may [divert](Context::divert) a port's bytes to a reader of
/// their own. Its type has a constant `IDLE`, from which it starts.
pub trait Service: 'static {
    fn commands() -> &'static [Command<Self>]
    where
        Self: Sized;

    /// Sees a line as it is being typed, and returns whether it has taken the port over.
    fn notice_line(&mut self, _line: &str, _is_menu: bool, _cx: &mut Context) -> bool {
        false
    }

    /// Whether a file of this name is for [`open`](Self::open), rather than a saved game.
    fn claims(&self, _path: &str) -> bool {
        false
    }

    fn open(&mut self, _path: &str, _cx: &mut Context) -> Result<(), FileFault> {
        Err(StorageError::Unsupported.into())
    }

    /// Takes a port that has just been opened, for good.
    fn dedicate(&mut self, _cx: &mut Context) {}

    /// The context's port has been diverted to it.
    fn begin(&mut self, _cx: &mut Context) {}

    /// Takes bytes of the diverted port, and returns how many.
    fn receive(&mut self, bytes: &[u8], _cx: &mut Context) -> usize {
        bytes.len()
    }

    /// Bytes were lost at this point of the input.
    fn lose_bytes(&mut self) {}

    /// The diverted port has sent nothing for so long.
    fn notice_silence(&mut self, _ms: u64, _cx: &mut Context) {}

    fn end_input(&mut self, _cx: &mut Context) {}

    /// A port is gone, or has been opened afresh.
    fn forget(&mut self, _port: Port) {}

    /// The prompt of the diverted port.
    fn question(&self, _localizer: Localizer, _f: &mut Formatter<'_>) -> fmt::Result {
        Ok(())
    }

    /// Whether the diverted port is owed an answer, and must stay open for it.
    fn is_working(&self) -> bool {
        false
    }

    /// If it has a search to run, the number of hash table entries that it would like.
    fn wants_to_search(&self) -> Option<usize> {
        None
    }

    fn searching(&mut self) -> Option<&mut dyn Searching> {
        None
    }
}

/// A list of services, as nested pairs that end in `()`.
pub trait Services: 'static {
    fn commands(index: usize) -> Option<Table>
    where
        Self: Sized;

    fn get(&self, index: usize) -> Option<&dyn Service>;

    fn get_mut(&mut self, index: usize) -> Option<&mut dyn Service>;

    /// Runs a row of a service's table of commands.
    fn run(&mut self, index: usize, row: usize, argument: &str, cx: &mut Context);
}

impl Catalog {
    /// The same modes, with these services in place of their own.
    pub(crate) const fn with_services<S: Services>(&self) -> Self {
        Self::new::<S>(self.banner, self.modes)
    }
}

impl Services for () {
    fn commands(_: usize) -> Option<Table> {
        None
    }

    fn get(&self, _: usize) -> Option<&dyn Service> {
        None
    }

    fn get_mut(&mut self, _: usize) -> Option<&mut dyn Service> {
        None
    }

    fn run(&mut self, _: usize, _: usize, _: &str, _: &mut Context) {}
}

impl<S: Service, Rest: Services> Services for (S, Rest) {
    fn commands(index: usize) -> Option<Table> {
        let own: Table = |row| S::commands().get(row).map(|command| &command.spec);
        index.checked_sub(1).map_or(Some(own), Rest::commands)
    }

    fn get(&self, index: usize) -> Option<&dyn Service> {
        if index == 0 { Some(&self.0) } else { self.1.get(index - 1) }
    }

    fn get_mut(&mut self, index: usize) -> Option<&mut dyn Service> {
        if index == 0 { Some(&mut self.0) } else { self.1.get_mut(index - 1) }
    }

    fn run(&mut self, index: usize, row: usize, argument: &str, cx: &mut Context) {
        if index > 0 {
            self.1.run(index - 1, row, argument, cx);
        } else if let Some(command) = S::commands().get(row) {
            (command.run)(&mut self.0, argument, cx);
        }
    }
}
