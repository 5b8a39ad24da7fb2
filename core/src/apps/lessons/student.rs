//! What is kept of a player's way up: the tasks done, the rating, and the faults of recent games.
//!
//! It is read afresh for each change, so two copies of the program add to one record. The order of
//! the fields is the format, which `docs/lessons.md` gives.

use serde::{Deserialize, Serialize};

use super::Lesson;
use super::text::Message;
use crate::checksum::CHECKSUM;
use crate::chess::elo::Elo;
use crate::console::app::Context;
use crate::console::{Record, Storage, StorageError, Stored};

const MAGIC: [u8; 4] = *b"PRLS";
const FORMAT: u8 = 1;
const MAX_BYTES: usize = 128;
const RECORD: Record = Record::Student;

/// Someone who knows the moves, and little more.
const FIRST_RATING: u16 = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Student {
    pub(super) done: Done,
    pub(super) rating: Elo,
    /// Whether the game that was begun last is still to be rated.
    pub(super) is_game_rated: bool,
    /// Whether that game was against the opponent that suited the player.
    pub(super) follows_path: bool,
    /// For each [`Lapse`](crate::chess::lapse::Lapse), how much it has shown of late.
    pub(super) lapses: [u8; 16],
}

/// By a lesson's number, a bit for each of its tasks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Done([[u8; 32]; 2]);

/// Why the record cannot be used.
enum Unreadable {
    Damaged,
    Newer,
    Storage(StorageError),
}

impl Student {
    fn new() -> Self {
        let rating = Elo::starting_at(FIRST_RATING);
        Self {
            done: Done::default(),
            rating,
            is_game_rated: false,
            follows_path: false,
            lapses: [0; _],
        }
    }

    /// What is stored, or else a new one. It writes and says nothing.
    #[inline(never)]
    pub(super) fn glance(cx: &mut Context) -> Self {
        cx.storage().and_then(|it| read(it, &mut [0; _]).0.ok()).unwrap_or_else(Self::new)
    }

    /// Lets `edit` see the record, keeps what it changes, and returns the result.
    #[inline(never)] // Keeps the bytes out of the callers' stack frames.
    pub(super) fn edit(cx: &mut Context, edit: &mut dyn FnMut(&mut Self)) -> Self {
        let (mut student, buffer) = (Self::new(), &mut [0; MAX_BYTES]);
        let Some(storage) = cx.storage() else {
            edit(&mut student);
            return student;
        };
        let (stored, length) = read(storage, buffer);
        student = *stored.as_ref().unwrap_or(&student);
        edit(&mut student);
        let news = match stored {
            Ok(stored) if stored == student => Ok(None),
            Ok(_) => student.write(storage, buffer).map(|()| None),
            Err(Unreadable::Damaged) => (storage.write(Stored::Damaged(RECORD), &buffer[..length]))
                .and_then(|()| student.write(storage, buffer))
                .map(|()| Some(Message::RecordDamaged)),
            Err(Unreadable::Newer) => Ok(Some(Message::RecordNewer)),
            Err(Unreadable::Storage(error)) => Err(error),
        };
        match news {
            Ok(None) | Err(StorageError::Unsupported) => {}
            Ok(Some(message)) => cx.warn(message),
            Err(error) => cx.warn(Message::RecordNotKept(error)),
        }
        student
    }

    fn write(&self, storage: &mut dyn Storage, buffer: &mut [u8]) -> Result<(), StorageError> {
        let length = postcard::to_slice(&(MAGIC, FORMAT, self), buffer).map_or(0, |it| it.len());
        let checksum = CHECKSUM.checksum(&buffer[..length]).to_le_bytes();
        buffer[length..][..checksum.len()].copy_from_slice(&checksum);
        storage.write(Stored::Record(RECORD), &buffer[..length + checksum.len()])
    }
}

/// The record, and how many bytes of it are in `buffer`.
fn read(
    storage: &mut dyn Storage,
    buffer: &mut [u8; MAX_BYTES],
) -> (Result<Student, Unreadable>, usize) {
    match storage.read(Stored::Record(RECORD), buffer).map(|it| it.min(MAX_BYTES)) {
        Ok(length) => (decode(&buffer[..length]), length),
        Err(StorageError::NotFound) => (Ok(Student::new()), 0),
        Err(error) => (Err(Unreadable::Storage(error)), 0),
    }
}

fn decode(bytes: &[u8]) -> Result<Student, Unreadable> {
    if bytes.strip_prefix(&MAGIC).and_then(<[u8]>::first).is_some_and(|&it| it > FORMAT) {
        return Err(Unreadable::Newer);
    }
    let (body, checksum) = bytes.split_last_chunk().ok_or(Unreadable::Damaged)?;
    match postcard::from_bytes(body) {
        Ok((MAGIC, FORMAT, student)) if CHECKSUM.checksum(body).to_le_bytes() == *checksum => {
            Ok(student)
        }
        _ => Err(Unreadable::Damaged),
    }
}

impl Done {
    pub(super) fn has_task(&self, lesson: &Lesson, task: usize) -> bool {
        self.0.as_flattened()[usize::from(lesson.number)] >> task & 1 == 1
    }

    pub(super) fn first_open(&self, lesson: &Lesson) -> Option<usize> {
        (0..lesson.tasks().count()).find(|&task| !self.has_task(lesson, task))
    }

    pub(super) fn has(&self, lesson: &Lesson) -> bool {
        self.first_open(lesson).is_none()
    }

    /// How many of the lesson's tasks are done.
    pub(super) fn count(&self, lesson: &Lesson) -> usize {
        (0..lesson.tasks().count()).filter(|&task| self.has_task(lesson, task)).count()
    }

    pub(super) fn add(&mut self, lesson: &Lesson, task: usize) {
        self.0.as_flattened_mut()[usize::from(lesson.number)] |= 1 << task;
    }

    pub(super) fn include(&mut self, other: &Self) {
        let pairs = self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened());
        pairs.for_each(|(own, other)| *own |= other);
    }
}
