//! What a player does: keys, the mouse and finished lines all end in the same actions.

mod completion;
pub(super) mod keyboard;
mod line;
mod mouse;
mod pointer;

use super::control::Controller;
use super::situation::Situation;
use super::table::conduct;
use super::terminal::output::Due;

/// Does one thing that the player asked for, with the clock read first and the prompt after.
pub(super) fn act(control: &mut Controller, action: impl FnOnce(&mut Controller)) {
    begin_act(control);
    let revision = control.parts.state.revision;
    action(control);
    end_act(control, revision);
}

fn begin_act(control: &mut Controller) {
    control.output().clear_notes();
    let (is_pasted, client) = (is_in_burst(control), control.client());
    client.acts = client.acts.wrapping_add(1);
    if !is_pasted {
        client.burst_start = client.acts;
    }
    control.parts.state.timers.is_hurried &= !control.client().is_seated;
    control.run_clock();
}

fn end_act(control: &mut Controller, revision: u32) {
    let port = control.port;
    control.parts.terminals.adapt(port);
    if control.parts.state.revision == revision {
        // A result stays on the full screen until something else is said.
        if control.output().is_full_screen()
            && control.output().screen.notes.is_empty()
            && control.overview().menu(port).overlay.is_none()
            && matches!(control.overview().situation(port), Situation::Over(_))
        {
            let focus = control.client().focus;
            control.with_game(conduct::say_standing);
            control.client().focus = focus;
        }
        control.output().screen.notes.mark_as_passing();
    }
    control.output().invalidate(Due::Prompt);
    control.client().last_act_ms = control.platform.now_ms();
}

fn is_in_burst(control: &Controller) -> bool {
    control.parts.terminals.client(control.port).is_pasting(control.platform.now_ms())
}
