//! Boards and prompts as plain scrolling lines.

mod battleship;
mod chess;

use core::fmt::Display;

use super::queue::Queue;
use super::scene::Scene;
use crate::console::prompt::Prompt;
use crate::console::text::Message;
use crate::table::Board;

/// A queue, and the width at which sentences are broken.
struct Page<'a> {
    scene: &'a Scene<'a>,
    queue: &'a mut Queue,
    width: usize,
}

impl Page<'_> {
    fn say(&mut self, message: Message) {
        self.queue.push_paragraph(&self.scene.voice.render(message), self.width);
    }

    fn paragraph(&mut self, text: impl Display) {
        self.say(Message::Verbatim(&text));
    }
}

pub(super) fn board(scene: &Scene, width: usize, queue: &mut Queue) {
    let mut page = Page { scene, queue, width };
    match scene.view.as_ref().map(|view| (view, &view.board)) {
        None if scene.prompt == Prompt::Menu => page.say(Message::Tagline),
        None | Some((_, Board::Hidden)) => {}
        Some((view, Board::Chess(_))) => chess::board(&mut page, view),
        Some((_, Board::Harbour(fleet))) => battleship::harbour(&mut page, fleet),
        Some((view, Board::Battle(seas))) => battleship::battle(&mut page, seas, view.is_over),
    }
}

pub(super) fn prompt(scene: &Scene, width: usize, queue: &mut Queue) {
    let mut page = Page { scene, queue, width };
    let is_quick = !scene.voice.kind.is_chess() || !scene.client.config.link.is_raw();
    if scene.is_thinking() && is_quick {
        return;
    }
    if scene.prompt.is_numbered() && !scene.client.is_reading {
        for index in (0..scene.choices.len()).filter(|&it| scene.choices[it].has_number()) {
            page.queue.print(format_args!("  {}\n", scene.label(index)));
        }
    }
    if let Some(notice) = scene.notice() {
        page.say(notice);
    }
    page.say(scene.question());
}
