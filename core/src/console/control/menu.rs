//! Choosing an app, step by step or in one line.

use super::{Controller, seating};
use crate::console::app::{Entry, Launch, Plan, Refusal};
use crate::console::situation::Dialog;
use crate::console::store::profiles;

/// Begins the menu's questions about an entry.
pub(in crate::console) fn ask_about(control: &mut Controller, entry: &Entry) {
    let mut plan = Plan::new(entry.kind);
    plan.next = entry.question;
    // Lines have no pane that has said what it is.
    if plan.next.is_some() && !control.client().is_script() && control.client().screen().is_none() {
        control.parts.say(control.port, &entry.poster.summary);
    }
    plan.last_level = control.with_context(|cx| profiles::last_level(entry.kind, cx));
    follow(control, plan);
}

/// Asks the plan's next question, or opens its app.
pub(in crate::console) fn follow(control: &mut Controller, mut plan: Plan) {
    control.parts.state.dialogs[control.port as usize] = None;
    if let Some(question) = plan.next.take() {
        control.ask(Dialog::Setup(question, plan));
    } else if let Some(entry) = control.parts.catalog.entry(plan.kind) {
        let opened = launch(control, Launch { start: (entry.start)(&plan), terms: plan.terms() });
        debug_assert!(opened.is_ok(), "the menu offers only what can be opened");
    }
}

/// An entry's name, then in any order a level and its own choices.
pub(super) fn new_game(control: &mut Controller, argument: &str) -> Option<()> {
    let (entry, words) = control.parts.catalog.split_entry(argument)?;
    follow(control, Plan::new(entry.kind).read(words, entry.read_option)?);
    Some(())
}

/// Opens an app afresh, for the players that the port remembers.
pub(in crate::console) fn launch(control: &mut Controller, launch: Launch) -> Result<(), Refusal> {
    if control.overview().is_taken(control.port) {
        seating::say_taken(control);
        return Ok(());
    }
    control.with_context(|cx| {
        cx.open(launch)?;
        if let Some(game) = cx.spare.take().and_then(|spare| spare.slot.game_mut()) {
            profiles::apply(game, cx);
        }
        Ok(())
    })
}
