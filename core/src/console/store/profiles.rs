//! What is remembered of each port's players between games: their names and last levels.
//!
//! The order of fields is the format: change none of it.

use serde::{Deserialize, Serialize};

use super::save::header::Occupant;
use crate::console::app::{Context, Game, GameKind, Player, Table};
use crate::console::table::{self, Difficulty, Name, Port};
use crate::console::{Record, Stored};

const VERSION: u8 = 1;

/// Each name with its length, and each level with its two tags.
const MAX_BYTES: usize = 1 + Port::ALL.len() * (2 * (1 + Name::MAX_BYTES) + 4 * 5);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Profile<'a> {
    #[serde(borrow)]
    names: [&'a str; 2],
    /// By the game's number.
    levels: [Option<Occupant>; 4],
}

/// Shows `edit` the port's profile, and keeps what it changes. `name` is handed on, to last as long.
#[inline(never)] // Keeps the record out of the callers' stack frames.
fn edit(name: &str, cx: &mut Context, edit: &mut dyn for<'a> FnMut(&mut Profile<'a>, &'a str)) {
    let (port, is_remembered) = (cx.port(), cx.terminals.client(cx.port()).is_remembered());
    let Some(storage) = cx.storage().filter(|_| is_remembered) else { return };
    let (mut old, mut new) = ([0; MAX_BYTES], [0; MAX_BYTES]);
    let length =
        storage.read(Stored::Record(Record::Players), &mut old).unwrap_or(0).min(MAX_BYTES);
    let (mut profiles, is_damaged): ([Profile; Port::ALL.len()], _) =
        match postcard::from_bytes(&old[..length]) {
            Ok((VERSION, profiles)) => (profiles, false),
            _ => (Default::default(), length > 0),
        };
    let own = &mut profiles[port as usize];
    let before = own.clone();
    edit(own, name);
    if *own != before
        && (!is_damaged || storage.write(Stored::Damaged(Record::Players), &old[..length]).is_ok())
        && let Ok(bytes) = postcard::to_slice(&(VERSION, profiles), &mut new)
    {
        // If the storage is failing, the game's own save says so.
        let _ = storage.write(Stored::Record(Record::Players), bytes);
    }
}

/// Which of a port's two remembered names is the player's. The second is for a shared screen.
fn place(table: &Table, player: Player) -> usize {
    if table.is_shared() { player as usize } else { 0 }
}

pub(in crate::console) fn own_name(cx: &mut Context) -> Name {
    let mut name = Name::NONE;
    edit("", cx, &mut |profile, _| name = Name::new(profile.names[0]));
    name
}

pub(in crate::console) fn remember_name(table: &Table, player: Player, cx: &mut Context) {
    keep_name(Player::BOTH[place(table, player)], &table.seats[player].name, cx);
}

/// Player 1's name is the port's own, and player 2's is for a shared screen.
pub(in crate::console) fn keep_name(player: Player, name: &Name, cx: &mut Context) {
    edit(name.get().unwrap_or_default(), cx, &mut |profile, name| {
        profile.names[player as usize] = name
    });
}

pub(in crate::console) fn last_level(kind: GameKind, cx: &mut Context) -> Option<Difficulty> {
    let mut last = None;
    edit("", cx, &mut |it, _| last = it.levels.get(kind as usize).copied().flatten());
    if let table::Occupant::Computer(level) = last?.occupant()? { Some(level) } else { None }
}

/// Gives a new game's unnamed players the port's remembered names, and remembers its level.
pub(in crate::console) fn apply(game: &mut dyn Game, cx: &mut Context) {
    // Somebody else made the moves of a game that was loaded.
    let is_fresh = !game.has_acted(Player::One) && !game.has_acted(Player::Two);
    let (port, kind, table) = (cx.port(), game.entry().kind, game.table_mut());
    edit("", cx, &mut |profile, _| {
        for player in Player::BOTH {
            let is_unnamed =
                table.seats.holds(port, player) && table.seats[player].name.get().is_none();
            if is_fresh && is_unnamed && !table.is_solo {
                table.seats[player].name = Name::new(profile.names[place(table, player)]);
            }
        }
        if let Some((last, (_, level))) =
            profile.levels.get_mut(kind as usize).zip(table.seats.computer())
        {
            *last = Some(Occupant::of(table::Occupant::Computer(level)));
        }
    });
}
