//! What each port last chose on each form of the menu.
//!
//! The record is its version, and then rows, the latest first. The order of fields is the format.

use serde::{Deserialize, Serialize};

use super::save::header::Occupant;
use crate::console::app::{Context, GameKind, OPTION_BYTES, Plan, Player};
use crate::console::{Record, StorageError, Stored, TimeControl, table};

const VERSION: u8 = 1;

/// A dozen rows at their longest. The oldest make room.
const MAX_BYTES: usize = 480;

#[derive(Serialize, Deserialize)]
struct Row {
    port: u8,
    kind: u8,
    computer: Option<Occupant>,
    is_online: bool,
    is_second: Option<bool>,
    /// The seconds at the start, and for each move.
    clock: Option<(u32, u32)>,
    options: [u8; OPTION_BYTES],
}

/// The rows' bytes. `None` if the port's choices are not kept, or the record must be left alone.
fn read<'a>(buffer: &'a mut [u8; MAX_BYTES], cx: &mut Context) -> Option<&'a [u8]> {
    cx.terminals.client(cx.port()).is_remembered().then_some(())?;
    match cx.storage()?.read(Stored::Record(Record::Menu), buffer) {
        Ok(0) | Err(StorageError::NotFound) => Some(&[]),
        Ok(length) => buffer.get(..length)?.strip_prefix(&[VERSION]),
        Err(_) => None,
    }
}

fn rows(mut bytes: &[u8]) -> impl Iterator<Item = Row> {
    core::iter::from_fn(move || {
        let row;
        (row, bytes) = postcard::take_from_bytes(bytes).ok()?;
        Some(row)
    })
}

#[inline(never)] // Keeps the record out of the callers' stack frames.
pub(in crate::console) fn recall(kind: GameKind, cx: &mut Context) -> Option<Plan> {
    let (mut buffer, key) = ([0; _], (cx.port() as u8, kind as u8));
    let row = rows(read(&mut buffer, cx)?).find(|it| (it.port, it.kind) == key)?;
    let mut plan = Plan::new(kind).remembered();
    if let Some(table::Occupant::Computer(level)) = row.computer.and_then(Occupant::occupant) {
        plan.computer = Some(level);
    }
    plan.own = row.is_second.map(|it| Player::BOTH[usize::from(it)]);
    plan.clock = row.clock.and_then(|(base, increment)| TimeControl::new(base, increment));
    (plan.is_online, plan.options) = (row.is_online, row.options);
    Some(plan)
}

#[inline(never)] // Keeps the record out of the callers' stack frames.
pub(in crate::console) fn keep(plan: &Plan, cx: &mut Context) {
    let (mut old, mut new, mut length) = ([0; _], [VERSION; MAX_BYTES], 1);
    let Some(old) = read(&mut old, cx) else { return };
    let key @ (port, kind) = (cx.port() as u8, plan.kind as u8);
    let own = Row {
        port,
        kind,
        computer: plan.computer.map(|it| Occupant::of(table::Occupant::Computer(it))),
        is_online: plan.is_online,
        is_second: plan.own.map(|it| it == Player::Two),
        clock: plan.clock.map(|it| (it.base_seconds, it.increment_seconds)),
        options: plan.options,
    };
    for row in [own].into_iter().chain(rows(old).filter(|it| (it.port, it.kind) != key)) {
        length += postcard::to_slice(&row, &mut new[length..]).map_or(0, |it| it.len());
    }
    // If the storage is failing, the game's own save says so.
    let _ = cx.storage().map(|it| it.write(Stored::Record(Record::Menu), &new[..length]));
}
