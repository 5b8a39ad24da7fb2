//! Why the library could not be read or written.

use std::io::{self, ErrorKind};

use parlour_core::console::Language;
use parlour_core::console::app::Words;

use crate::message;

pub(crate) type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub(crate) enum Error {
    Io(io::Error),
    Damaged,
    Newer,
    /// It needs a writer to recover from a kill, and this run may not write.
    NotClosed,
    ReadOnly,
    /// Another copy has removed the game.
    Gone,
}

impl Error {
    pub(crate) fn text(&self, language: Language) -> String {
        let words = match self {
            Self::Io(error) => return message::reason(error, language),
            Self::Damaged => Words::new(
                "the library is damaged; move this file away, and import the games again",
                "библиотека повреждена; уберите этот файл и импортируйте партии заново",
                "η βιβλιοθήκη έχει βλάβη· μετακινήστε το αρχείο και εισαγάγετε ξανά τις παρτίδες",
            ),
            Self::Newer => Words::new(
                "the library is a newer Parlour's, and is left as it is",
                "библиотека создана более новой версией Parlour и оставлена как есть",
                "η βιβλιοθήκη είναι νεότερης έκδοσης του Parlour και μένει όπως είναι",
            ),
            Self::NotClosed => Words::new(
                "the library was not closed; open it once without --no-save",
                "библиотека не была закрыта; откройте её один раз без --no-save",
                "η βιβλιοθήκη δεν έκλεισε κανονικά· ανοίξτε την μία φορά χωρίς --no-save",
            ),
            Self::ReadOnly => Words::new(
                "nothing is written with --no-save, or without a data folder",
                "с --no-save или без папки данных ничего не записывается",
                "με --no-save ή χωρίς φάκελο δεδομένων δεν γράφεται τίποτα",
            ),
            Self::Gone => Words::new(
                "the game has been removed meanwhile",
                "партия уже удалена",
                "η παρτίδα έχει αφαιρεθεί στο μεταξύ",
            ),
        };
        words.get(language).into()
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<redb::Error> for Error {
    fn from(error: redb::Error) -> Self {
        use redb::Error as Redb;
        match error {
            Redb::Io(it)
                if matches!(it.kind(), ErrorKind::InvalidData | ErrorKind::UnexpectedEof) =>
            {
                Self::Damaged
            }
            Redb::Io(error) => Self::Io(error),
            Redb::Corrupted(_) | Redb::TableDoesNotExist(_) | Redb::TableTypeMismatch(_) => {
                Self::Damaged
            }
            other => Self::Io(io::Error::other(other.to_string())),
        }
    }
}

macro_rules! through_redb {
    ($($kind:ident),+) => {$(
        impl From<redb::$kind> for Error {
            fn from(error: redb::$kind) -> Self {
                redb::Error::from(error).into()
            }
        }
    )+};
}

through_redb!(CommitError, DatabaseError, StorageError, TableError, TransactionError);
