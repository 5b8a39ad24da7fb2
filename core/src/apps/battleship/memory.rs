//! What `hard` remembers of named players, kept in one record of the storage.
//!
//! The record is a list of entries, the latest first: a checksum of the name, and its [`Habits`]
//! under one layout of board and fleet. When it is full, the oldest entry is dropped.

use super::Battleship;
use super::text::Message;
use crate::battleship::{Habits, Player, Rules, Skill};
use crate::checksum::CHECKSUM;
use crate::console::app::{Context, Input, Words};
use crate::console::table::Seats;
use crate::console::text::Message as Shared;
use crate::console::{Record, Storage, StorageError, Stored};
use crate::typing;

/// As many as a record has room for.
const ENTRIES: usize = 7;

/// What `forget` takes in place of a name.
const ALL: Words = Words::new("all", "всех", "όλους");

type Key = [u8; 4];
type Entry = [u8; size_of::<Key>() + Habits::BYTES];

struct Memory(heapless::Vec<Entry, ENTRIES>);

/// The same for a name in any letter case.
fn key(name: &str) -> Key {
    let mut digest = CHECKSUM.digest();
    name.chars().map(typing::small).for_each(|it| digest.update(&u32::from(it).to_le_bytes()));
    digest.finalize().to_le_bytes()
}

fn habits_in(entry: &Entry, key: Key, rules: Rules) -> Option<Habits> {
    Habits::from_bytes(rules, entry.strip_prefix(&key)?)
}

impl Memory {
    const EMPTY: Self = Self(heapless::Vec::new());

    /// Returns whether the record was damaged. It is then set aside, and its sound entries stay.
    fn read(&mut self, storage: &mut dyn Storage) -> Result<bool, StorageError> {
        _ = self.0.resize(ENTRIES, [0; _]);
        let buffer = self.0.as_flattened_mut();
        let length = match storage.read(Stored::Record(Record::Habits), buffer) {
            Err(StorageError::NotFound | StorageError::Unsupported) => 0,
            length => length?.min(buffer.len()),
        };
        let is_sound = |it: &[u8]| it.get(size_of::<Key>()..).is_some_and(Habits::is_record);
        let is_damaged = !buffer[..length].chunks(size_of::<Entry>()).all(is_sound);
        if is_damaged {
            storage.write(Stored::Damaged(Record::Habits), &buffer[..length])?;
        }
        self.0.truncate(length / size_of::<Entry>());
        self.0.retain(|entry| is_sound(entry));
        if is_damaged { self.write(storage).map(|()| true) } else { Ok(false) }
    }

    fn write(&self, storage: &mut dyn Storage) -> Result<(), StorageError> {
        storage.write(Stored::Record(Record::Habits), self.0.as_flattened())
    }
}

/// The person who plays against `hard`, and the key of that person's name if there is one.
fn pupil(seats: &Seats) -> Option<(Player, Option<Key>)> {
    let (computer, _) = seats.computer().filter(|(_, it)| it.skill() == Some(Skill::Hard))?;
    Some((!computer, seats[!computer].name.get().map(key)))
}

impl Battleship {
    /// What the computer knows of its opponent under these rules.
    #[inline(never)] // Keeps the record off the stack while the computer aims.
    pub(super) fn habits(&self, cx: &mut Context) -> Option<Habits> {
        let (key, mut memory) = (pupil(&cx.cover.players)?.1?, Memory::EMPTY);
        if memory.read(cx.storage()?).ok()? {
            self.say(Message::MemoryDamaged, cx);
        }
        memory.0.iter().find_map(|entry| habits_in(entry, key, self.game.rules()))
    }

    pub(super) fn say_what_is_remembered(&self, cx: &mut Context) {
        if let Some(habits) = self.habits(cx) {
            self.say(Message::Remembers(habits.games()), cx);
        }
    }

    /// Learns from the game that has just ended, and returns what there is to say of that.
    #[inline(never)]
    pub(super) fn learn(&self, cx: &mut Context) -> Option<Message> {
        let duel = self.game.duel().filter(|it| !it.shots().is_empty())?;
        let (player, key) = pupil(&cx.cover.players)?;
        let Some(key) = key else {
            return (!cx.scene().is_script() && cx.storage().is_some())
                .then_some(Message::NameToBeKnown);
        };
        let (rules, storage, mut memory) = (*duel.rules(), cx.storage()?, Memory::EMPTY);
        memory.read(storage).ok()?;
        let known = memory.0.iter().find_map(|entry| habits_in(entry, key, rules));
        let mut habits = known.unwrap_or(Habits::new(rules));
        let shots = duel.log().reports().filter(|it| it.shooter == player).map(|it| it.cell);
        habits.learn(duel.fleet(player), shots);

        let mut entry: Entry = [0; _];
        entry[..key.len()].copy_from_slice(&key);
        entry[key.len()..].copy_from_slice(&habits.to_bytes());
        memory.0.retain(|entry| habits_in(entry, key, rules).is_none());
        memory.0.truncate(ENTRIES - 1);
        memory.0.insert(0, entry).ok()?;
        memory.write(storage).ok().map(|()| Message::Learnt)
    }

    /// The `forget` command in a game, which asks before it clears everyone.
    pub(super) fn forget(&mut self, name: &str, cx: &mut Context) {
        if !forget(name, cx) {
            self.state(cx).is_asked_to_forget = true;
            cx.drop_question();
        }
    }

    pub(super) fn answer_forget(&mut self, input: Input, cx: &mut Context) {
        let answer = input.yes_or_no();
        self.state(cx).is_asked_to_forget = answer.is_none();
        match answer {
            Some(true) => _ = forget(ALL.english, cx),
            Some(false) => {}
            None => cx.say(Shared::AnswerYesOrNo),
        }
    }
}

/// Forgets the player who is named, or who has a name in this game against `hard`, or else everyone.
///
/// Returns false, with nothing done, if that is everyone and a person has yet to say so.
#[inline(never)]
pub(super) fn forget(name: &str, cx: &mut Context) -> bool {
    let whom = match name {
        "" => pupil(&cx.cover.players).filter(|_| cx.scene().is_seated()).and_then(|(_, key)| key),
        _ => (!ALL.matches(name)).then(|| key(name)),
    };
    let must_ask = name.is_empty() && whom.is_none() && !cx.scene().is_script();
    let mut memory = Memory::EMPTY;
    let forgotten = cx.storage().map_or(Ok(false), |storage| {
        memory.read(storage)?;
        let before = memory.0.len();
        memory.0.retain(|entry| whom.is_some_and(|key| !entry.starts_with(&key)));
        let has_any = memory.0.len() < before;
        if has_any && !must_ask { memory.write(storage).map(|()| true) } else { Ok(has_any) }
    });
    match forgotten {
        Ok(true) if must_ask => return false,
        Ok(true) => cx.say(Message::Forgotten { is_all: whom.is_none() }.anywhere()),
        Ok(false) => cx.say(Message::NothingToForget.anywhere()),
        Err(error) => cx.say(Shared::StorageFault(error)),
    }
    true
}
