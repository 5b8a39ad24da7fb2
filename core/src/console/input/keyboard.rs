//! Takes a port's bytes, and turns keys into edits and finished lines.

use super::{act, completion, line, mouse, pointer};
use crate::console::app::Traffic;
use crate::console::control::{Controller, dispatch, seating};
use crate::console::menu;
use crate::console::situation::Situation;
use crate::console::store::autosave;
use crate::console::terminal::input::{Gesture, Key, Line};
use crate::console::terminal::output::Due;
use crate::console::terminal::{Client, Link, Presence, Probe, Size};
use crate::console::text::Message;
use crate::typing;

/// Longer than the usual gap inside an escape sequence, or between CR and LF.
const SILENCE_MS: u64 = 150;

pub(in crate::console) fn receive(control: &mut Controller, bytes: &[u8]) -> usize {
    if control.client().presence != Presence::Open {
        return 0;
    }
    control.client().last_input_ms = control.platform.now_ms();
    let diversion = control.client().diversion;
    match diversion {
        Some(diversion) => {
            let taken = control.send_to_service(diversion.service, Traffic::Bytes(bytes));
            let client = control.client();
            client.is_after_paste = !diversion.is_protocol && client.diversion.is_none();
            match taken.unwrap_or_default() {
                // It has ended before these bytes.
                0 if client.diversion.is_none() => receive(control, bytes),
                taken => taken,
            }
        }
        None if control.overview().waits_for_job(control.port) => {
            match control.overview().takes_premoves(control.port) {
                true => receive_premove(control, bytes),
                false => receive_while_waiting(control, bytes),
            }
        }
        None if control.output().is_backed_up() => 0,
        None => {
            let last = bytes.iter().position(|&byte| receive_byte(control, byte));
            last.map_or(bytes.len(), |at| at + 1)
        }
    }
}

/// Returns whether the byte did more than edit the line.
fn receive_byte(control: &mut Controller, byte: u8) -> bool {
    watch_line_ends(control, byte);
    let mut has_acted = false;
    for key in control.client().decoder.push(byte).into_iter().flatten() {
        has_acted |= press(control, key);
    }
    has_acted
}

/// The player goes on while the computer thinks. Pasted lines are each meant for a turn of their
/// own, so they hurry it and wait. A serial line brings them too slowly to show their ends.
fn receive_premove(control: &mut Controller, bytes: &[u8]) -> usize {
    let is_in_burst = super::is_in_burst(control);
    for (taken, &byte) in bytes.iter().enumerate() {
        let client = control.client();
        let is_pasted = is_in_burst
            && client.editor.is_empty()
            && client.decoder.is_text(byte)
            && (client.is_on_board() || bytes[taken..].iter().any(|it| b"\r\n".contains(it)));
        control.parts.state.timers.is_hurried |= is_pasted;
        if is_pasted || control.output().is_backed_up() {
            return taken;
        } else if receive_byte(control, byte) {
            return taken + 1;
        }
    }
    bytes.len()
}

/// A key hurries the computer. Text waits its turn, so typing ahead loses nothing.
fn receive_while_waiting(control: &mut Controller, bytes: &[u8]) -> usize {
    if !control.client().config.link.is_raw() {
        return 0;
    }
    for (taken, &byte) in bytes.iter().enumerate() {
        if control.client().decoder.is_text(byte) {
            control.parts.state.timers.is_hurried = true;
            return taken;
        }
        watch_line_ends(control, byte);
        for key in control.client().decoder.push(byte).into_iter().flatten() {
            match key {
                Key::Mouse { gesture: Gesture::Press, .. } => {
                    control.parts.state.timers.is_hurried = true
                }
                Key::Size { .. } | Key::Answer(_) | Key::Mouse { .. } | Key::Redraw => {
                    press(control, key);
                }
                Key::Interrupt if control.client().config.link != Link::Serial => {
                    seating::ask_to_quit(control)
                }
                _ => control.parts.state.timers.is_hurried = true,
            }
        }
    }
    bytes.len()
}

/// Terminals end a line with CR alone. Monitors that send LF know no escape codes, and are
/// never probed. A terminal that has answered is asked again, to follow its size.
fn watch_line_ends(control: &mut Controller, byte: u8) {
    let client = control.client();
    match (byte, client.probe) {
        _ if client.config.link != Link::Serial => {}
        (b'\r', probe) if probe == Probe::Unasked || client.size.is_some() => {
            client.probe = Probe::Due;
        }
        (b'\n', Probe::Due) if client.size.is_none() => client.probe = Probe::Unasked,
        _ => {}
    }
}

/// Returns whether the key did more than edit the line.
fn press(control: &mut Controller, key: Key) -> bool {
    let client = control.client();
    let (link, is_blank) = (client.config.link, client.editor.is_empty());
    if link == Link::Serial && client.size.is_none() && matches!(key, Key::Arrow(_)) {
        client.probe = Probe::Due;
    }
    let is_trailing = core::mem::take(&mut client.is_after_paste) && super::is_in_burst(control);
    match key {
        Key::Enter if is_trailing => control.client().is_after_paste = true,
        Key::Answer(answer) => control.parts.terminals.learn(control.port, answer),
        Key::Mouse { gesture, x, y } => mouse::use_mouse(control, gesture, x, y),
        _ if is_blank && pointer::point(control, key) => {}
        Key::Char(' ') | Key::Enter | Key::Interrupt if is_blank && hurries(control, key) => {
            control.parts.state.timers.is_hurried = true
        }
        Key::Enter => submit(control),
        Key::Char(_) | Key::Noise => return edit(control, key),
        Key::Tab if link.is_raw() => return completion::complete(control),
        Key::Tab => return edit(control, key),
        // Without an echo, nobody could see what an editing key did.
        _ if !link.is_raw() => return false,
        Key::Size { columns, rows } => {
            control.parts.terminals.resize(control.port, Size { columns, rows })
        }
        Key::Interrupt if link != Link::Serial => seating::ask_to_quit(control),
        Key::EndOfFile if is_blank && link != Link::Serial => seating::ask_to_quit(control),
        Key::Escape | Key::Interrupt if is_blank => {
            act(control, |it| dispatch::run_named(it, "cancel", ""))
        }
        Key::Redraw => {
            control.output().resend_modes();
            control.parts.terminals.repaint(control.port);
        }
        _ => return edit(control, key),
    }
    true
}

/// Whether a key on an empty line tells the computer to move now.
fn hurries(control: &mut Controller, key: Key) -> bool {
    let client = control.client();
    let has_use = client.is_reading || key == Key::Interrupt && !client.is_on_board();
    !has_use && control.overview().waits_for_job(control.port)
}

pub(super) fn edit(control: &mut Controller, key: Key) -> bool {
    control.client().editor.edit(key);
    control.output().invalidate(Due::Echo);
    matches!(key, Key::Char(_)) && show_line_to_services(control)
}

/// Returns whether one of them has taken the port over.
fn show_line_to_services(control: &mut Controller) -> bool {
    let client = control.client();
    if client.editor.is_doomed() {
        return false;
    }
    let line: Line = client.editor.text().trim_start().try_into().unwrap_or_default();
    let is_menu =
        !client.is_seated && matches!(control.overview().situation(control.port), Situation::Menu);
    (0..)
        .map_while(|index| {
            control.send_to_service(index, Traffic::Typed(&line, is_menu))?;
            Some(control.client().diversion.is_some())
        })
        .any(|is_taken| is_taken)
}

fn submit(control: &mut Controller) {
    control.parts.terminals.end_line(control.port);
    let typed = control.client().editor.take();
    let was_reading = core::mem::take(&mut control.client().is_reading);
    control.client().focus = None;
    menu::cover(control, None);
    control.parts.terminals.adapt(control.port);
    match typed.as_deref() {
        Ok(text) if was_reading && typing::trim(text).is_empty() => {
            control.output().invalidate(Due::Prompt)
        }
        Ok(text) => act(control, |it| line::obey(it, text)),
        Err(&error) => act(control, |it| it.say(Message::LineRefused(error))),
    }
}

/// When a silence at this port may next mean something.
pub(in crate::console) fn silence_at(client: &Client) -> Option<u64> {
    let is_waiting = match client.diversion {
        Some(diversion) => !diversion.is_protocol,
        None => !client.is_script() && (client.probe == Probe::Due || !client.decoder.is_at_rest()),
    };
    (is_waiting && client.presence == Presence::Open).then_some(client.last_input_ms + SILENCE_MS)
}

pub(in crate::console) fn notice_silence(control: &mut Controller) {
    let (now_ms, client) = (control.platform.now_ms(), control.client());
    let silence = now_ms.saturating_sub(client.last_input_ms);
    if silence < SILENCE_MS || client.presence != Presence::Open {
        return;
    }
    match client.diversion {
        Some(diversion) if diversion.is_protocol => {}
        Some(diversion) => {
            _ = control.send_to_service(diversion.service, Traffic::Silence(silence))
        }
        None if client.is_script() => {}
        None => {
            if client.probe == Probe::Due {
                client.probe = Probe::Asked;
                control.output().probe();
            }
            match control.client().decoder.time_out(silence) {
                Some(_)
                    if control.overview().waits_for_job(control.port)
                        && !control.overview().takes_premoves(control.port) =>
                {
                    control.parts.state.timers.is_hurried = true;
                }
                Some(key) => drop(press(control, key)),
                None => {}
            }
        }
    }
}

pub(in crate::console) fn end_input(control: &mut Controller) {
    if control.client().presence != Presence::Open {
        return;
    }
    let diversion = control.client().diversion;
    match diversion {
        Some(diversion) => _ = control.send_to_service(diversion.service, Traffic::End),
        None if control.client().editor.is_empty() => {}
        None => drop(receive_byte(control, b'\n')),
    }
    autosave::save_clock(control);
    control.parts.terminals.end_privacy(control.port);
    control.client().presence = Presence::Leaving;
    control.parts.terminals.adapt(control.port);
}
