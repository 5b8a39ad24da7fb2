//! Running a command of any table.

use super::commands::Run;
use super::{BUILT_IN, Controller};
use crate::console::app::{Argument, CommandSpec, Owner, Traffic};
use crate::console::table::Deal;
use crate::console::terminal::output::Due;
use crate::console::text::Message;

pub(in crate::console) fn run(
    control: &mut Controller,
    owner: Owner,
    command: &'static CommandSpec,
    argument: &str,
) {
    let (port, overview) = (control.port, control.overview());
    let is_help_against_friend =
        matches!(owner, Owner::App(_)) && overview.peer().is_some() && overview.is_active(port);
    if let Some(objection) = overview.commands(port).objection((owner, command)) {
        control.say(objection);
    } else if !argument.is_empty() && command.argument == Argument::None {
        control.say(command.usage());
    } else if command.is_for_play && !overview.is_active(port) {
        control.say(Message::GameIsOver);
    } else if command.needs_leave && (overview.is_timed_match(port) || is_help_against_friend) {
        control.with_context(|cx| cx.next.offer(Deal::Leave(command.words.english)));
    } else {
        dispatch(control, owner, command, argument);
    }
}

/// Runs a command by its English word.
pub(in crate::console) fn run_named(control: &mut Controller, word: &str, argument: &str) {
    if let Some((owner, command)) = control.overview().commands(control.port).named(word) {
        run(control, owner, command, argument);
    }
}

/// Runs a command that the other seat has agreed to.
pub(super) fn run_with_leave(control: &mut Controller, word: &str) {
    if let Some((owner, command)) = control.overview().commands(control.port).named(word) {
        dispatch(control, owner, command, "");
        control.output().invalidate(Due::Prompt);
    }
}

fn dispatch(control: &mut Controller, owner: Owner, command: &'static CommandSpec, argument: &str) {
    match owner {
        Owner::Console(row) => match BUILT_IN[row].run {
            Run::Plain(run) => run(control),
            Run::Reading(run) => {
                run(control, argument).unwrap_or_else(|| control.say(command.usage()))
            }
        },
        Owner::Service(..) if let Some(confinement) = control.parts.state.confinement() => {
            control.parts.say(control.port, &confinement.reason);
        }
        Owner::Service(index, row) => {
            control.call(index, |_, services, cx| services.run(index, row, argument, cx));
        }
        Owner::App(row) => control.with_slot(|slot, cx| slot.run(row, argument, cx)),
        Owner::OtherApp => {}
    }
}

/// Gives the port for good to the service that has this command.
pub(in crate::console) fn dedicate(control: &mut Controller, word: &str) {
    if let Some((Owner::Service(index, _), _)) =
        control.overview().commands(control.port).find(word)
    {
        control.send_to_service(index, Traffic::Dedicated);
    }
}
