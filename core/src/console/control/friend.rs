//! Giving a game's other seat to a friend's console, and taking the seat that a friend has given.

use super::{Controller, menu, seating};
use crate::HAS_NETWORK;
use crate::console::app::{Action, Cover, GameKind, Launch, Player, Show, Table};
use crate::console::store::save::{self, Envelope};
use crate::console::store::{autosave, profiles};
use crate::console::table::{Name, Occupant, RemoteSeat, conduct};
use crate::console::text::Message;
use crate::console::{Attendance, Peer, Port, RemoteEvent, Slot, Unexpected};
use crate::start::Start;

/// Offers the other seat of the present game, in place of any earlier offer. The game has changed
/// only if this returns `Some`, and is then still to be saved.
#[inline(never)] // Keeps the table out of the callers' stack frames.
fn invite(control: &mut Controller) -> Option<()> {
    let (port, network) = (control.port, control.platform.network()?);
    let (overview, _, buffer) = control.parts.split(port);
    let game = overview.slot.game().filter(|it| !it.status().is_over())?;
    let table = game.table();
    let own = table.seats.player_at(port, Player::One);
    (!table.is_solo && table.seats.computer().is_none()).then_some(())?;

    let mut theirs = Table::of(table.seats.clone(), table.score().unwrap_or_default());
    theirs.clock = table.clock;
    theirs.seats[own].occupant = Occupant::Remote;
    theirs.seats[!own].occupant = Occupant::Person(Port::First);
    let cover = Cover::new(port, None);
    let bytes =
        save::encode(&cover, Some(&theirs), None, buffer, |out| game.share(!own, out)).ok()?;
    let peer = network.invite(table.invitation.as_ref().filter(|_| table.remote.peer.is_none()));
    network.send(Some(peer), RemoteEvent::Game(bytes));

    let table = control.parts.stage.slot.game_mut()?.table_mut();
    table.seats[!own].occupant = Occupant::Remote;
    table.invitation.take_if(|_| table.remote.peer.is_some());
    table.remote = RemoteSeat::of_friend(peer, table);
    table.drop_offers();
    control.with_game(|game, cx| game.act(Action::Invited, cx))
}

/// The same for a game that is being taken up into `slot`, if it was opened for a friend. An earlier
/// release saved such a game as one of two ports, with an invitation.
pub(super) fn invite_if_vacant(control: &mut Controller, slot: Option<Slot>) -> bool {
    let is_vacant = |table: &Table| table.remote.is_vacant || table.invitation.is_some();
    if !control.overview().table().is_some_and(is_vacant) {
        return false;
    }
    control.parts.state.save.slot = slot;
    let is_invited = invite(control).is_some();
    if let Some(game) = control.parts.stage.slot.game_mut().filter(|_| !is_invited) {
        game.table_mut().remote.attendance = Attendance::Gone;
    }
    is_invited
}

/// The same for a game at which the port sits already.
pub(in crate::console) fn invite_now(control: &mut Controller) -> bool {
    let is_invited = control.client().is_seated && invite(control).is_some();
    if is_invited {
        autosave::save(control);
        control.with_game(|game, cx| {
            cx.set_privacy(None);
            conduct::introduce(game, cx);
            cx.show(Show::Board);
        });
    }
    is_invited
}

/// The command, which does not unseat a friend who is there.
pub(super) fn ask_for_friend(control: &mut Controller) {
    let remote = control.overview().table().map(|it| it.remote);
    let is_taken =
        remote.is_some_and(|it| it.peer.is_some() && it.attendance == Attendance::Present);
    if is_taken || !invite_now(control) {
        control.say(Message::NoSeatToOffer);
    }
}

/// The command `join`, which without a network is about another port.
pub(super) fn join_by_code(control: &mut Controller, code: &str) -> Option<()> {
    if !HAS_NETWORK || control.parts.catalog.entry(GameKind::Join).is_none() {
        return code.is_empty().then(|| seating::join(control));
    }
    menu::launch(control, Launch::new(Start::Join(code))).ok()
}

/// Loads the game that a friend has sent. Of its envelope only the players and the clock count.
pub(in crate::console) fn join(
    control: &mut Controller,
    peer: Peer,
    bytes: &[u8],
) -> Result<(), Unexpected> {
    let (port, envelope) = (control.port, Envelope::open(bytes).map_err(|_| Unexpected)?);
    control.withdraw_question();
    let (overview, mut spare, _) = control.parts.with_spare();
    let (kind, _) = overview.catalog.summarize(envelope.body).ok_or(Unexpected)?;
    spare.slot.select(kind);
    spare.load(&envelope, &overview.scene(port), control.platform).ok_or(Unexpected)?;
    *spare.cover = Cover::new(port, control.platform.date());
    let game = spare.slot.game_mut().filter(|it| !it.status().is_over()).ok_or(Unexpected)?;
    let table = game.table_mut();
    let own = !table.seats.remote().ok_or(Unexpected)?;
    table.seats[own].occupant = Occupant::Person(port);
    (table.remote, table.invitation) = (RemoteSeat::of_friend(peer, table), None);

    let slot = control.platform.storage().map(|it| it.allocate(kind));
    seating::take_up(control, slot, false);
    control.with_game(|game, cx| {
        if let Some(name) = profiles::own_name(cx).get() {
            game.table_mut().seats[own].name = Name::new(name);
            game.table_mut().tell(RemoteEvent::Name(name), cx);
        }
        game.act(Action::Joined, cx);
    });
    Ok(())
}
