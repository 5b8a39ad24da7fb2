//! What `hard` remembers of named players, kept in one record of the storage.
//!
//! The record is a list of entries, the latest first: a checksum of the name, and its [`Habits`]
//! under one layout of board and fleet. When it is full, the oldest entry is dropped.

use super::Battleship;
use super::text::Message;
use crate::battleship::{Habits, Player, RuleSet, Skill};
use crate::checksum::CHECKSUM;
use crate::mode::Context;
use crate::session::{Record, Storage, StorageError};
use crate::text::Message as Shared;
use crate::typing;

const RECORD: Record = Record { number: 1, name: "battleship-habits" };

/// As many as a record has room for.
const ENTRIES: usize = 7;

type Key = [u8; 4];
type Entry = [u8; size_of::<Key>() + Habits::BYTES];

struct Memory(heapless::Vec<Entry, ENTRIES>);

/// The same for a name in any letter case.
fn key(name: &str) -> Key {
    let mut digest = CHECKSUM.digest();
    name.chars().map(typing::small).for_each(|it| digest.update(&u32::from(it).to_le_bytes()));
    digest.finalize().to_le_bytes()
}

fn habits_in(entry: &Entry, key: Key, rules: RuleSet) -> Option<Habits> {
    Habits::from_bytes(rules, entry.strip_prefix(&key)?)
}

impl Memory {
    const EMPTY: Self = Self(heapless::Vec::new());

    /// A record that cannot be read is one that knows nobody.
    fn read(&mut self, storage: &mut dyn Storage) {
        _ = self.0.resize(ENTRIES, [0; _]);
        let length = storage.read_record(RECORD, self.0.as_flattened_mut()).unwrap_or(0);
        self.0.truncate(length / size_of::<Entry>());
    }

    fn write(&self, storage: &mut dyn Storage) -> Result<(), StorageError> {
        storage.write_record(RECORD, self.0.as_flattened())
    }
}

/// The person who plays against `hard`, and the key of that person's name if there is one.
fn pupil(cx: &Context) -> Option<(Player, Option<Key>)> {
    let (computer, _) = cx.session.computer().filter(|(_, it)| it.skill() == Some(Skill::Hard))?;
    Some((!computer, cx.session.seat(!computer).name.get().map(key)))
}

impl Battleship {
    /// What the computer knows of its opponent under these rules.
    #[inline(never)] // Keeps the record off the stack while the computer aims.
    pub(super) fn habits(&self, cx: &mut Context) -> Option<Habits> {
        let (key, mut memory) = (pupil(cx)?.1?, Memory::EMPTY);
        memory.read(cx.storage()?);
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
        let (player, key) = pupil(cx)?;
        let Some(key) = key else {
            return (!cx.client().is_script() && cx.storage().is_some())
                .then_some(Message::NameToBeKnown);
        };
        let (rules, storage, mut memory) = (*duel.rule_set(), cx.storage()?, Memory::EMPTY);
        memory.read(storage);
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
}

/// The `forget` command: for the player who is named after it, or who has a name in this game
/// against `hard`, or else for everyone.
pub(super) fn forget(name: &str, cx: &mut Context) {
    let own = pupil(cx).filter(|_| cx.client().is_seated).and_then(|(_, key)| key);
    let whom = if name.is_empty() { own } else { Some(key(name)) };
    let mut memory = Memory::EMPTY;
    let forgotten = cx.storage().and_then(|storage| {
        memory.read(storage);
        let before = memory.0.len();
        memory.0.retain(|entry| whom.is_some_and(|key| !entry.starts_with(&key)));
        (memory.0.len() < before).then(|| memory.write(storage))
    });
    match forgotten {
        Some(Ok(())) => cx.say(Message::Forgotten { is_all: whom.is_none() }.anywhere()),
        Some(Err(error)) => cx.say(Shared::StorageFault(error)),
        None => cx.say(Message::NothingToForget.anywhere()),
    }
}
