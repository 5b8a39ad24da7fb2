//! Fair play: while a game that allows no help is on, the console runs a few apps and nothing else.
//!
//! It lists what is allowed, so a new app, service or search is shut out without knowing of it.

use super::app::{AppList, AppSlot, GameKind, Wire, Words};
use super::control::{Controller, seating};
use super::state::ConsoleState;
use super::{Console, Platform, Port};

/// All that a [confined](Console::confine) console will run.
#[derive(Debug)]
pub struct Confinement {
    /// The apps that may have the screen.
    pub apps: &'static [GameKind],
    /// What is said in place of anything else.
    pub reason: Words,
}

impl Confinement {
    fn allows(&self, slot: &dyn AppSlot) -> bool {
        slot.app().is_some_and(|app| self.apps.contains(&app.entry().kind))
    }
}

impl ConsoleState {
    /// A board has none, and so carries no code for it.
    pub(super) const fn confinement(&self) -> Option<&'static Confinement> {
        if cfg!(feature = "desktop") { self.confinement } else { None }
    }
}

/// True, and the port has been told, if the app on the spare stage may not have the screen.
pub(super) fn bars_spare(control: &mut Controller) -> bool {
    let barring =
        control.parts.state.confinement().filter(|it| !it.allows(control.parts.spare.slot));
    barring.inspect(|it| control.parts.say(control.port, &it.reason)).is_some()
}

impl<A: AppList, B: AsRef<[u8]> + AsMut<[u8]>, const PORTS: usize, const CANVAS: usize>
    Console<A, B, PORTS, CANVAS>
{
    /// Until it is lifted with `None`, no other app opens, no service reads or obeys a port, and
    /// no search begins. A port at another app goes to the menu, and its work is kept as usual.
    /// It needs the feature `desktop`.
    pub fn confine(
        &mut self,
        confinement: Option<&'static Confinement>,
        platform: &mut dyn Platform,
    ) {
        let was_free = core::mem::replace(&mut self.state.confinement, confinement).is_none();
        let Some(confinement) = self.state.confinement().filter(|_| was_free) else { return };
        for port in Port::ALL.into_iter().take(PORTS) {
            let control = &mut self.control(port, platform);
            if control.client().diversion.is_some() {
                control.with_context(|cx| Wire(cx).end_diversion());
                control.parts.forget(port);
            }
            if control.client().is_seated && !confinement.allows(control.parts.stage.slot) {
                seating::leave(control);
            }
        }
    }
}
