//! The full screen: a board or a list above, then messages, the question, the input and buttons.

use super::Frame;
use crate::console::parts::Parts;
use crate::mode::Surface;
use crate::session::Port;
use crate::terminal::screen::{Button, Buttons, Canvas, FOOTER_ROWS, Ink, MARGIN, Paint, Screen};
use crate::terminal::{Focus, Style};

pub(super) fn refill(parts: &mut Parts, port: Port) {
    let (overview, output, _) = parts.split(port);
    // A frame goes out whole before the next is begun, so the cursor always comes to rest.
    if !output.screen.is_flushing() {
        let pending = output.take_pending();
        if pending.redraw || pending.prompt {
            draw(&mut output.screen, &Frame::new(overview, port));
        } else if pending.status {
            draw_question(&mut output.screen, &Frame::new(overview, port));
        } else if pending.echo {
            output.screen.draw_input(&overview.client(port).editor);
        }
    }
    output.screen.flush(&mut output.queue);
}

fn draw(screen: &mut Screen, frame: &Frame) {
    let (height, width, is_large) = (screen.height, screen.text_width(), screen.is_large());
    let Screen { canvas, notes, buttons, grid, .. } = screen;
    buttons.clear();
    canvas.frame(0..height - 3, |canvas| {
        let mut surface = Surface { canvas, scene: &frame.scene, is_large, grid: None };
        match frame.overview.mode_at(frame.scene.port) {
            _ if frame.prompt.is_list() => draw_list(&mut surface, frame, buttons),
            Some(mode) => mode.draw(&mut surface),
            None => drop(draw_heading(&mut surface, frame)),
        }
        *grid = surface.grid;
        notes.draw(canvas, height - FOOTER_ROWS, width, &frame.notice());
    });
    canvas.frame(height - 1..height, |canvas| {
        if !frame.prompt.is_list() {
            draw_buttons(canvas, frame, height - 1, buttons);
        }
    });
    draw_question(screen, frame);
}

/// Draws the question and the input only.
fn draw_question(screen: &mut Screen, frame: &Frame) {
    let y = screen.height - 3;
    screen.canvas.frame(y..y + 1, |canvas| {
        let end = canvas.text(MARGIN, y, frame.question(), Paint::Strong.alone());
        if let Some(percent) = frame.overview.state.progress.filter(|_| frame.is_thinking()) {
            canvas.text(end + 1, y, format_args!("{percent}%"), Ink::PLAIN);
        }
    });
    screen.draw_input(&frame.scene.client.editor);
}

/// Returns the column that a list under it lines up with.
fn draw_heading(surface: &mut Surface, frame: &Frame) -> usize {
    let (x, banner) = (surface.canvas.width / 2 - 22, frame.overview.catalog.banner);
    let end = surface.canvas.text(x, 1, "P A R L O U R", Paint::Strong.alone());
    if matches!(frame.scene.style, Style::Unicode | Style::Classic) {
        surface.canvas.text(end + 3, 1, banner.emblem, Paint::Accent.alone());
    }
    surface.say(x, 2, banner.subtitle, Paint::Faint);
    x
}

fn draw_list(surface: &mut Surface, frame: &Frame, buttons: &mut Buttons) {
    let x = draw_heading(surface, frame) - 2;
    for (index, choice) in frame.choices.iter().enumerate() {
        let y = 4 + index + usize::from(!choice.has_number());
        let is_focused = frame.focus == Some(Focus::Choice(index));
        let (arrow, paint) = if is_focused { ('>', Paint::Inverse) } else { (' ', Paint::Plain) };
        let end = surface.canvas.text(
            x,
            y,
            format_args!("{arrow} {} ", frame.label(index)),
            paint.alone(),
        );
        buttons.extend([Button { x: x as u8, y: y as u8, end: end as u8 }]);
    }
}

fn draw_buttons(canvas: &mut Canvas, frame: &Frame, y: usize, buttons: &mut Buttons) {
    let mut x = MARGIN;
    for index in 0..frame.choices.len() {
        let paint = match frame.focus {
            Some(Focus::Choice(focused)) if focused == index => Paint::Inverse,
            _ if frame.prompt.is_question() => Paint::Plain,
            _ => Paint::Accent,
        };
        let end = canvas.text(x, y, format_args!("[{}]", frame.label(index)), paint.alone());
        buttons.extend([Button { x: x as u8, y: y as u8, end: end as u8 }]);
        x = end + 1;
    }
}
