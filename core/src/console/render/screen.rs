//! The full screen: a board above, then messages, the question, the input and buttons. A list has
//! its question over it, and the messages and the input right under it.

use core::fmt::Formatter;

use super::{Frame, card};
use crate::console::menu::draw::Layout;
use crate::console::menu::{self, Overlay};
use crate::console::parts::Parts;
use crate::console::situation::Situation;
use crate::console::terminal::MIN_SIZE;
use crate::console::terminal::print::queue::Queue;
use crate::console::terminal::screen::{Buttons, FOOTER_ROWS, NOTE_ROWS, Screen, Strip};
use crate::console::text::Verbatim;
use crate::console::widgets::{Canvas, Face, Ink, List, MARGIN, Paint, Surface};
use crate::console::{Port, Style, help};

/// The columns of the smallest screen between its margins, which the footer always has.
const MIN_TEXT_WIDTH: usize = MIN_SIZE.columns as usize - 2 * MARGIN;

pub(super) fn refill(parts: &mut Parts, port: Port, canvas: &mut Canvas) {
    let (overview, output, _) = parts.split(port);
    // A frame goes out whole before the next is begun, so the cursor always comes to rest.
    if !output.screen.is_flushing() {
        let pending = output.take_pending();
        let screen = &mut output.screen;
        if screen.begin_frame(canvas) || pending.redraw || pending.prompt {
            draw(screen, canvas, &mut output.queue, &Frame::new(overview, port));
        } else if pending.status {
            redraw_question(screen, canvas, &Frame::new(overview, port));
        } else if pending.echo {
            let (y, editor) = (screen.input_row, &overview.client(port).editor);
            canvas.frame(y..y + 1, |canvas| screen.draw_input(editor, canvas));
        }
    }
    output.screen.flush(canvas, &mut output.queue);
}

/// What the app has made clickable at a place on the terminal. To find out, it is drawn once
/// more on a canvas that keeps nothing, so no list of links has to be stored.
#[inline(never)] // Keeps the canvas out of the caller's stack frame.
pub(in crate::console) fn link_at(parts: &mut Parts, port: Port, x: u16, y: u16) -> Option<usize> {
    let (overview, output, _) = parts.split(port);
    let (frame, mut canvas) = (Frame::new(overview, port), Canvas::<[Strip; 0]>::new());
    canvas.width = output.screen.width;
    let mut surface = Surface::new(&frame.scene, &mut canvas, &output.screen);
    surface.click = output.screen.locate(x, y);
    if draw_menu(&mut surface, &frame).is_none() {
        overview.app_at(port)?.draw(&mut surface);
    }
    surface.clicked
}

fn draw(screen: &mut Screen, canvas: &mut Canvas, queue: &mut Queue, frame: &Frame) {
    let (mut tiles, mut graphics) = (None, None);
    screen.buttons.clear();
    canvas.frame(0..screen.height, |canvas| {
        let mut surface = Surface::new(&frame.scene, canvas, screen);
        let menu = draw_menu(&mut surface, frame);
        let list_end = match frame.overview.app_at(frame.scene.port) {
            _ if menu.is_some() => None,
            _ if frame.situation.is_list() => {
                Some(draw_list(&mut surface, frame, &mut screen.buttons))
            }
            Some(app) => {
                app.draw(&mut surface);
                None
            }
            None => {
                draw_heading(&mut surface, frame, 0);
                None
            }
        };
        (screen.grid, screen.held, screen.scroll) = (surface.grid, surface.held, surface.scroll);
        screen.margin = surface.margin.min(screen.width - MARGIN - MIN_TEXT_WIDTH);
        screen.hover.ask_for(surface.follows_pointer, queue);
        (graphics, tiles) = (surface.graphics(), surface.tiles);
        match menu {
            Some(layout) => {
                screen.input_row = layout.input_row();
                draw_notes(screen, canvas, frame, screen.input_row - NOTE_ROWS);
                screen.draw_input(&frame.scene.client.editor, canvas);
            }
            None => draw_footer(screen, canvas, frame, list_end),
        }
    });
    screen.show_pictures(graphics.zip(tiles.as_ref()), canvas, queue);
}

/// The menu or a page over it, if that is what the port sees.
fn draw_menu(surface: &mut Surface, frame: &Frame) -> Option<Layout> {
    let (overview, port) = (&frame.overview, frame.scene.port);
    overview.shows_menu(port, &frame.situation).then(|| match overview.menu(port).overlay {
        Some(Overlay::Help(subject)) => {
            help::draw(surface, overview, subject, &Verbatim(frame.question()))
        }
        Some(Overlay::Settings) => menu::draw::settings(surface, overview),
        None => menu::draw::menu(surface, overview),
    })
}

/// `list_end` is the row under a list, if that is what the screen shows.
fn draw_footer(screen: &mut Screen, canvas: &mut Canvas, frame: &Frame, list_end: Option<usize>) {
    let top = list_end.unwrap_or(screen.height - FOOTER_ROWS);
    let is_over = matches!(frame.situation, Situation::Over(_));
    if is_over {
        clear_labels(screen, canvas, top);
        card::draw(screen, canvas, frame, top);
    } else {
        draw_notes(screen, canvas, frame, top);
    }
    screen.input_row = top + FOOTER_ROWS - if list_end.is_some() { 3 } else { 2 };
    if list_end.is_none() {
        if !is_over {
            draw_question(canvas, frame, screen.margin, screen.input_row - 1);
        }
        draw_buttons(canvas, frame, (screen.margin, screen.input_row + 1), &mut screen.buttons);
    }
    screen.draw_input(&frame.scene.client.editor, canvas);
}

#[inline(never)] // Keeps the text out of the caller's stack frame.
fn draw_notes(screen: &Screen, canvas: &mut Canvas, frame: &Frame, top: usize) {
    screen.notes.lay_out(screen.text_width(), &frame.notice(), &[], &mut |text, paint, row| {
        if row == 0 {
            clear_labels(screen, canvas, top);
        }
        canvas.text(screen.margin, top + row, text, paint.alone());
    });
}

/// A board that fills its surface labels its columns in the footer's `top` row, until that is needed.
fn clear_labels(screen: &Screen, canvas: &mut Canvas, top: usize) {
    if let Some(grid) = screen.grid
        && let (right, bottom) = grid.corner(grid.size, grid.size)
        && bottom == top
    {
        canvas.fill(grid.x..right, top, ' ', Ink::PLAIN);
    }
}

/// Draws the question and the input only.
fn redraw_question(screen: &mut Screen, canvas: &mut Canvas, frame: &Frame) {
    let y = screen.input_row - 1;
    canvas.frame(y + usize::from(frame.situation.is_list())..y + 2, |canvas| {
        if !frame.situation.is_list() {
            draw_question(canvas, frame, screen.margin, y);
        }
        screen.draw_input(&frame.scene.client.editor, canvas);
    });
}

fn draw_question(canvas: &mut Canvas, frame: &Frame, x: usize, y: usize) {
    let end = canvas.text(x, y, frame.question(), Paint::Strong.alone());
    if let Some(percent) = frame.overview.state.progress.filter(|_| frame.is_thinking()) {
        canvas.text(end + 1, y, format_args!("{percent}%"), Ink::PLAIN);
    }
}

/// Lines the screen up as one of the smallest size in the middle of the canvas.
fn draw_heading(surface: &mut Surface, frame: &Frame, y: usize) {
    let (x, banner) = ((surface.canvas.width - MIN_TEXT_WIDTH) / 2, frame.overview.catalog.banner);
    surface.margin = x;
    let mut end = surface.canvas.text(x, y, "P A R L O U R", Paint::Strong.alone());
    if matches!(frame.scene.style, Style::Unicode | Style::Classic) {
        end = surface.canvas.text(end + 3, y, banner.emblem, Paint::Accent.alone());
    }
    surface.say(end + 3, y, banner.subtitle, Paint::Faint);
    let rule = if frame.scene.style == Style::Ascii { '-' } else { '─' };
    surface.canvas.fill(x..x + MIN_TEXT_WIDTH, y + 1, rule, Paint::Faint.alone());
}

/// Returns the row under it.
fn draw_list(surface: &mut Surface, frame: &Frame, buttons: &mut Buttons) -> usize {
    let top = (surface.height + FOOTER_ROWS - usize::from(MIN_SIZE.rows)) / 2;
    draw_heading(surface, frame, top + 1);
    let (x, y) = (surface.margin, top + 4);
    draw_question(surface.canvas, frame, x, y);
    let label = &|index, f: &mut Formatter<'_>| frame.write_label(index, f);
    let list = List { entries: 0..frame.answers(), label, focus: frame.focus };
    let y = list.draw(surface.canvas, (x, y + 1), &frame.scene, buttons);
    draw_buttons(surface.canvas, frame, (x, y + 1), buttons);
    (y + 2).min(surface.height + 2)
}

/// The choices that have no place yet, in a row.
fn draw_buttons(canvas: &mut Canvas, frame: &Frame, place: (usize, usize), buttons: &mut Buttons) {
    let is_over = matches!(frame.situation, Situation::Over(_));
    let ink = |index| match frame.scene.has_rich_colors() {
        true if is_over && index == 0 => Face::Go.ink(&frame.scene),
        true => Face::Plain.ink(&frame.scene),
        false if frame.situation.is_question() => Ink::PLAIN,
        false => Paint::Accent.alone(),
    };
    let label = &|index, f: &mut Formatter<'_>| frame.write_label(index, f);
    let list = List { entries: buttons.len()..frame.choices.len(), label, focus: frame.focus };
    list.draw_in_row(canvas, place, (&frame.scene, &ink), buttons);
}
