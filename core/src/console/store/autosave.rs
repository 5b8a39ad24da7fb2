//! Saving after every change.

use super::save::header::Friend;
use super::{Archived, Content, Slot, Storage, StorageError, save};
use crate::HAS_NETWORK;
use crate::console::app::{Line, Status};
use crate::console::control::Controller;
use crate::console::overview::Overview;
use crate::console::situation::Dialog;
use crate::console::state::Staged;
use crate::console::text::Message;
use crate::console::{Network, Platform, Port, Stored};

/// How the present document stands with the storage.
#[derive(Debug)]
pub(in crate::console) struct Autosave {
    /// `None` once it is over and put away.
    pub(in crate::console) slot: Option<Slot>,
    /// Whether the slot holds it as it is now.
    pub(in crate::console) is_saved: bool,
    /// Whether it has work that could not be stored, which only the player may drop.
    pub(in crate::console) is_at_risk: bool,
    pub(in crate::console) has_warned: bool,
    /// Whether it is among the finished games, and keeps its slot only until a friend has heard so.
    is_archived: bool,
    /// Whether the front end will ask for the save of a game that goes on, once it has been shown.
    pub(in crate::console) is_deferred: bool,
}

impl Autosave {
    pub(in crate::console) const NEW: Self = Self {
        slot: None,
        is_saved: false,
        is_at_risk: false,
        has_warned: false,
        is_archived: false,
        is_deferred: false,
    };
}

/// Fills the buffer of saves, and returns how far.
pub(super) fn read(control: &mut Controller, slot: Slot) -> Result<usize, StorageError> {
    let (storage, buffer) = (control.platform.storage(), &mut *control.parts.save_buffer);
    Ok(storage
        .ok_or(StorageError::Unsupported)?
        .read(Stored::Game(slot), buffer)?
        .min(buffer.len()))
}

pub(in crate::console) fn is_occupied(control: &mut Controller, slot: Slot) -> bool {
    read(control, slot).is_ok()
}

/// Gives the document its slot. Unless it came from there, what was there goes.
pub(in crate::console) fn assign(control: &mut Controller, slot: Option<Slot>, came_from_it: bool) {
    let is_saved = came_from_it || slot.is_some_and(|slot| is_occupied(control, slot));
    let is_archived =
        came_from_it && control.overview().is_over() && control.overview().peer().is_some();
    let state = &mut control.parts.state.save;
    state.is_archived = is_archived;
    (state.slot, state.is_saved, state.is_at_risk) = (slot, is_saved, false);
    if !came_from_it {
        save(control);
    }
}

/// Finds a slot for one that had ended, and goes on again. A board has one slot for each kind of
/// game, so there the player may have to choose.
fn reopen(control: &mut Controller) {
    let Some(kind) = control.overview().entry().map(|it| it.kind) else { return };
    let Some(slot) = control.platform.storage().map(|it| it.allocate(kind)) else { return };
    control.parts.state.save.is_saved = false;
    if !is_occupied(control, slot) {
        control.parts.state.save.slot = Some(slot);
    } else if !core::mem::replace(&mut control.parts.state.save.is_at_risk, true)
        && !control.client().is_script()
    {
        control.confirm(Dialog::TakeSlot, Staged::Slot(slot));
    }
}

/// Keeps a finished game again, in its own place, since its result has changed.
pub(in crate::console) fn amend(control: &mut Controller) {
    control.parts.state.save.is_archived = false;
    if control.parts.state.save.slot.is_none() {
        reopen(control);
    }
    save(control);
}

pub(in crate::console) fn save(control: &mut Controller) {
    let Some(status) = control.overview().status() else { return };
    if status == Status::Unfinished && control.parts.state.save.slot.is_none() {
        reopen(control);
    }
    let (port, (overview, _, buffer)) = (control.port, control.parts.split(control.port));
    let (platform, state) = (&mut *control.platform, &overview.state.save);
    let Some(slot) = state.slot.filter(|_| platform.storage().is_some()) else { return };
    if status == Status::Blank && !state.is_saved
        || status == Status::Unfinished && state.is_deferred
    {
        return;
    }
    let is_kept = !status.is_over()
        || overview.peer().zip(platform.network()).is_some_and(|(peer, it)| it.owes_ending(peer));
    let kept = match status == Status::Finished && !state.is_archived {
        true => storage(platform).and_then(|it| archive(&overview, port, buffer, it)),
        false => Ok(Archived::default()),
    };
    let result = kept.and_then(|_| match is_kept {
        true => encode(&overview, port, buffer, platform.network())
            .and_then(|bytes| storage(platform)?.write(Stored::Game(slot), bytes)),
        false => remove(slot, storage(platform)?),
    });
    let archived = kept.unwrap_or_default();
    control.parts.state.save.is_archived = status.is_over() && is_kept && kept.is_ok();
    let state = &mut control.parts.state.save;
    let failure = result.err().filter(|&error| error != StorageError::Unsupported);
    state.is_saved = result.is_ok();
    state.is_at_risk = failure.is_some() && matches!(status, Status::Unfinished | Status::Finished);
    state.slot.take_if(|_| !is_kept && failure.is_none());
    let has_warned = core::mem::replace(&mut state.has_warned, failure.is_some());
    if let Some(error) = failure.filter(|_| !has_warned) {
        warn(control, slot, error);
    }
    // An analysis that follows is the same game, and takes this one's place.
    let origins = &mut control.parts.stage.cover.origins;
    origins[1] = archived.origin.or(origins[1]);
    match (archived.evicted, failure) {
        (games @ 1.., _) => control.with_context(|cx| cx.announce(Message::OldestGone(games))),
        (_, Some(StorageError::Full)) if status.is_over() && control.client().is_on_board() => {
            control.say(Message::ListFull)
        }
        _ => {}
    }
}

fn storage(platform: &mut dyn Platform) -> Result<&mut dyn Storage, StorageError> {
    platform.storage().ok_or(StorageError::Unsupported)
}

/// The clock is the one thing that changes between moves.
pub(in crate::console) fn save_clock(control: &mut Controller) {
    if !control.parts.terminals.seated().is_empty() && control.overview().clock().is_some() {
        save(control);
    }
}

/// Keeps it as text, or else as a save, or else nowhere if the storage keeps no finished games.
fn archive(
    overview: &Overview,
    port: Port,
    buffer: &mut [u8],
    storage: &mut dyn Storage,
) -> Result<Archived, StorageError> {
    let document = overview.slot.document().ok_or(StorageError::NotFound)?;
    let mut archive =
        |content: Content| storage.archive(document.entry().kind, content, &overview.cover.origins);
    let mut kept = Err(StorageError::Unsupported);
    document.export(&overview.scene(port), &mut |text| kept = archive(Content::Text(text)));
    if kept == Err(StorageError::Unsupported) {
        kept = encode(overview, port, buffer, None).and_then(|bytes| archive(Content::Save(bytes)));
    }
    if kept == Err(StorageError::Unsupported) { Ok(Archived::default()) } else { kept }
}

fn remove(slot: Slot, storage: &mut dyn Storage) -> Result<(), StorageError> {
    storage.remove(slot).or_else(|it| if it == StorageError::NotFound { Ok(()) } else { Err(it) })
}

#[inline(never)] // Keeps the path out of the caller's stack frame.
fn warn(control: &mut Controller, slot: Slot, error: StorageError) {
    let place = place_of(control, slot);
    control.with_context(|cx| cx.warn(Message::NotSaved(&place, error)));
}

pub(super) fn place_of(control: &mut Controller, slot: Slot) -> Line {
    let mut place = Line::new();
    // A path too long for the message is cut short.
    let _ = control.platform.storage().map(|storage| storage.describe(slot, &mut place));
    place
}

/// With a network, a friend's link is saved too.
pub(super) fn encode<'a>(
    overview: &Overview,
    port: Port,
    buffer: &'a mut [u8],
    network: Option<&mut dyn Network>,
) -> Result<&'a [u8], StorageError> {
    let (document, scene) =
        (overview.slot.document().ok_or(StorageError::NotFound)?, overview.scene(port));
    let friend = overview
        .table()
        .zip(network)
        .filter(|_| HAS_NETWORK)
        .and_then(|(table, it)| Friend::of(table, it));
    save::encode(overview.cover, overview.table(), friend, buffer, |out| document.save(&scene, out))
        .map_err(|_| StorageError::Full)
}
