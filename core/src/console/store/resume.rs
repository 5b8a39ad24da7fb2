//! Finding and loading saved games.

use core::fmt::{self, Display};

use heapless::Vec;

use super::autosave::{place_of, read};
use super::save::{DecodeError, Envelope, ResumeFault};
use super::{Origin, Place, Slot, StorageError};
use crate::HAS_NETWORK;
use crate::console::app::{GameKind, Launch, Line, Plan, Player, Refusal, Wording};
use crate::console::control::{Controller, seating};
use crate::console::situation::Dialog;
use crate::console::state::{Staged, Summary};
use crate::console::table::{Occupant, Seats};
use crate::console::text::{Localize, Localizer, Message, clip, inert};
use crate::console::{Attendance, Language, Port};
use crate::start::{Start, names_text};
use crate::typing::unquote;

/// Why a game was not opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenError {
    place: Line,
    cause: Result<ResumeFault, Refusal>,
}

impl OpenError {
    fn new(place: impl Display, fault: ResumeFault) -> Self {
        Self { place: clip(&place, usize::MAX), cause: Ok(fault) }
    }

    pub(crate) fn refused(place: impl Display, refusal: Refusal) -> Self {
        Self { place: clip(&place, usize::MAX), cause: Err(refusal) }
    }
}

impl Localize for OpenError {
    fn write(&self, localizer: Localizer, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fault = match self.cause {
            Ok(fault) => fault,
            Err(Refusal::Storage(error)) => ResumeFault::Storage(error),
            Err(Refusal::Unfinished) => ResumeFault::Decode(DecodeError::Damaged),
            Err(Refusal::Unreadable(fault, Wording(explain))) => {
                write!(f, "{}: ", inert(&self.place))?;
                return explain(&fault, localizer, f);
            }
        };
        Message::NotResumed(&self.place, fault).write(localizer, f)
    }
}

impl Display for OpenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(Localizer::plain(Language::English), f)
    }
}

impl core::error::Error for OpenError {}

/// Refreshes the menu's list. A damaged game is named when `resume` comes to it.
pub(in crate::console) fn list_saved(control: &mut Controller) {
    control.parts.state.saved.clear();
    for index in 0.. {
        let slot = control.platform.storage().and_then(|it| it.list(index));
        let Some(slot) = slot.filter(|_| !control.parts.state.saved.is_full()) else { break };
        let summary = summarize(control, slot);
        control.parts.state.saved.extend(summary);
    }
}

#[inline(never)] // Keeps its players out of the callers' stack frames.
fn summarize(control: &mut Controller, slot: Slot) -> Option<Summary> {
    let length = read(control, slot).ok()?;
    let envelope = Envelope::open(&control.parts.save_buffer[..length]).ok()?;
    let (kind, progress) = control.parts.catalog.summarize(envelope.body)?;
    let computer = envelope.seating().and_then(|(table, _)| table.seats.computer()).map(|it| it.1);
    Some(Summary { slot, kind, progress, computer })
}

/// A plan whose options hold the board of a saved game, seen from the port's seat.
#[inline(never)] // Keeps its players out of the callers' stack frames.
pub(in crate::console) fn snapshot(control: &mut Controller, saved: Summary) -> Option<Plan> {
    let take = control.parts.catalog.entry(saved.kind)?.poster.snapshot?.take;
    let length = read(control, saved.slot).ok()?;
    let envelope = Envelope::open(&control.parts.save_buffer[..length]).ok()?;
    let own = envelope.seating()?.0.seats.player_at(control.port, Player::One);
    take(envelope.body, Plan::new(saved.kind).taking(Some(own)))
}

/// The command, whose argument is a game's name, a file, or nothing.
pub(in crate::console) fn resume(control: &mut Controller, argument: &str) -> Option<()> {
    let result = match control.parts.catalog.entry_called(argument) {
        _ if argument.is_empty() => resume_latest(control, None),
        Some(entry) => resume_latest(control, Some(entry.kind)),
        None => resume_file(control, unquote(argument)),
    };
    result.unwrap_or_else(|error| report(control, &error));
    Some(())
}

pub(in crate::console) fn resume_place(control: &mut Controller, place: Place) {
    let (slot, result) = match place {
        Place::Unfinished(slot) => (slot, resume_slot(control, slot, None)),
        Place::Finished(slot) => (slot, open_finished(control, slot)),
        Place::Text(_) => return,
    };
    result.unwrap_or_else(|fault| report_at(control, slot, fault));
}

fn report(control: &mut Controller, error: &OpenError) {
    control.with_context(|cx| cx.report(error));
}

#[inline(never)] // Keeps the path out of the callers' stack frames.
fn report_at(control: &mut Controller, slot: Slot, fault: ResumeFault) {
    let error = OpenError::new(place_of(control, slot), fault);
    report(control, &error);
}

/// Resumes the newest game that loads, and names the newer ones that did not.
pub(in crate::console) fn resume_latest(
    control: &mut Controller,
    kind: Option<GameKind>,
) -> Result<(), OpenError> {
    if return_to_stage(control, kind) {
        return Ok(());
    }
    // The message area would not hold more, and the rest are named once these are dealt with.
    let mut failures = Vec::<(Slot, ResumeFault), 8>::new();
    let mut is_resumed = false;
    for index in 0.. {
        let Some(slot) = control.platform.storage().and_then(|it| it.list(index)) else { break };
        match resume_slot(control, slot, kind) {
            Ok(()) => {
                is_resumed = true;
                break;
            }
            Err(ResumeFault::NothingSaved) => {}
            Err(fault @ ResumeFault::TableTaken) => return Err(OpenError::new("", fault)),
            Err(fault) => drop(failures.push((slot, fault))),
        }
    }
    let last = if is_resumed { None } else { failures.pop() };
    failures.into_iter().for_each(|(slot, fault)| report_at(control, slot, fault));
    if is_resumed {
        return Ok(());
    }
    let last = last.or_else(|| {
        let slot = control.platform.storage()?.list_busy(0)?;
        let is_meant = kind.is_none() || summarize(control, slot).map(|it| it.kind) == kind;
        is_meant.then_some((slot, ResumeFault::Storage(StorageError::Busy)))
    });
    Err(match last {
        Some((slot, fault)) => OpenError::new(place_of(control, slot), fault),
        None => OpenError::new("", ResumeFault::NothingSaved),
    })
}

/// Sits down again at what is still on the stage, if it is this port's.
fn return_to_stage(control: &mut Controller, kind: Option<GameKind>) -> bool {
    let (port, overview) = (control.port, control.overview());
    let goes_on = !overview.is_over() && (overview.state.save.is_saved || overview.is_taken(port));
    let is_waiting = overview.entry().is_some_and(|entry| kind.is_none_or(|it| it == entry.kind))
        && overview.seats().includes(port)
        && (goes_on || overview.has_unsaved_work());
    if is_waiting {
        seating::arrive(control);
        seating::welcome_back(control);
    }
    is_waiting
}

fn resume_slot(
    control: &mut Controller,
    slot: Slot,
    kind: Option<GameKind>,
) -> Result<(), ResumeFault> {
    if control.parts.state.save.slot == Some(slot) && return_to_stage(control, kind) {
        return Ok(());
    } else if control.overview().is_taken(control.port) {
        return Err(ResumeFault::TableTaken);
    } else if kind.is_some_and(|kind| summarize(control, slot).is_some_and(|it| it.kind != kind)) {
        return Err(ResumeFault::NothingSaved);
    }
    let storage = control.platform.storage().ok_or(ResumeFault::NothingSaved)?;
    storage.claim(slot).map_err(ResumeFault::Storage)?;
    load_slot(control, slot)?;
    if control.overview().has_unsaved_work() && !control.client().is_script() {
        control.confirm(Dialog::Replace, Staged::Spare(Some(slot)));
    } else {
        seating::take_up(control, Some(slot), true);
        seating::welcome_back(control);
    }
    Ok(())
}

/// A file that is no save is tried as a text, whatever its name.
pub(in crate::console) fn resume_file(
    control: &mut Controller,
    path: &str,
) -> Result<(), OpenError> {
    let open =
        |it: &mut Controller| it.with_context(|cx| cx.open(Launch::new(Start::of_file(path))));
    if names_text(path) {
        return open(control).map_err(|refusal| OpenError::refused(path, refusal));
    }
    match resume_save(control, path) {
        Err(ResumeFault::Decode(DecodeError::NotASave)) if open(control).is_ok() => Ok(()),
        result => result.map_err(|fault| OpenError::new(path, fault)),
    }
}

fn resume_save(control: &mut Controller, path: &str) -> Result<(), ResumeFault> {
    let files = control.platform.files().ok_or(StorageError::Unsupported);
    let length = files.and_then(|files| files.import(path, control.parts.save_buffer));
    let length = length.map_err(ResumeFault::Storage)?;
    if control.overview().is_taken(control.port) {
        seating::say_taken(control);
        return Ok(());
    }
    load(control, length)?;
    if let Some(origin) = control.platform.files().and_then(|it| it.origin(path, 0)) {
        control.parts.spare.cover.note_origin(origin);
    }
    if seating::propose(control) {
        seating::welcome_back(control);
    }
    Ok(())
}

fn open_finished(control: &mut Controller, slot: Slot) -> Result<(), ResumeFault> {
    let length = read(control, slot).map_err(ResumeFault::Storage)?;
    load(control, length)?;
    let (_, spare, buffer) = control.parts.with_spare();
    spare.cover.origins[1] = Origin::of_save(&buffer[..length]);
    seating::propose(control);
    Ok(())
}

fn load_slot(control: &mut Controller, slot: Slot) -> Result<(), ResumeFault> {
    let length = read(control, slot);
    load(control, length.map_err(ResumeFault::Storage)?)
}

/// Puts the game in the buffer of saves on the spare stage, with its seats moved to this port.
#[inline(never)] // Keeps its players out of the callers' stack frames.
fn load(control: &mut Controller, length: usize) -> Result<(), ResumeFault> {
    const DAMAGED: ResumeFault = ResumeFault::Decode(DecodeError::Damaged);
    control.withdraw_question();
    let (overview, mut spare, buffer) = control.parts.with_spare();
    let envelope = Envelope::open(&buffer[..length]).map_err(ResumeFault::Decode)?;
    let (kind, _) = overview.catalog.summarize(envelope.body).ok_or(DAMAGED)?;
    spare.slot.select(kind);
    spare.load(&envelope, &overview.scene(control.port), control.platform).ok_or(DAMAGED)?;
    if HAS_NETWORK && let Some(table) = spare.slot.game_mut().map(|it| it.table_mut()) {
        match (envelope.friend, control.platform.network()) {
            (Some(friend), Some(network)) => friend.restore(table, network).ok_or(DAMAGED)?,
            _ => table.remote.attendance = Attendance::Gone,
        }
    }
    let seats =
        spare.slot.game_mut().map_or(&mut spare.cover.players, |it| &mut it.table_mut().seats);
    move_seats(seats, control.port)
}

/// A game of one port moves to whichever port resumes it. A game of two stays with those two,
/// or a third could look at either player's secrets.
fn move_seats(seats: &mut Seats, port: Port) -> Result<(), ResumeFault> {
    if seats.includes(port) {
        return Ok(());
    } else if seats.ports().next().is_some_and(|first| seats.rival_of(first).is_some()) {
        return Err(ResumeFault::OtherPorts);
    }
    for seat in seats.0.iter_mut().filter(|seat| seat.port().is_some()) {
        seat.occupant = Occupant::Person(port);
    }
    Ok(())
}
