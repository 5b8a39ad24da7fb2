//! Boards, prompts and long listings as scrolling lines.

use super::Frame;
use crate::console::parts::Parts;
use crate::console::prompt::Prompt;
use crate::mode::{Job, Page};
use crate::session::Port;
use crate::terminal::output::{Listing, Output};

pub(super) fn refill(parts: &mut Parts, port: Port) {
    while let Some(listing) = parts.terminals.output(port).listing {
        parts.terminals.output(port).listing = continue_listing(listing, parts, port);
        if !parts.terminals.output(port).queue.is_empty() {
            return;
        }
    }
    let (overview, output, _) = parts.split(port);
    let (pending, client) = (output.take_pending(), overview.client(port));
    if pending.prompt {
        print(&Frame::new(overview, port), pending.board, output);
    } else if pending.board {
        output.postpone_board();
    }
    if pending.status {
        output.echo.show_progress(&mut output.queue);
    }
    if pending.prompt || pending.echo {
        output.echo.update(&client.editor, &mut output.queue);
    }
}

fn print(frame: &Frame, with_board: bool, output: &mut Output) {
    let (scene, client) = (&frame.scene, frame.scene.client);
    // One board after the computer's reply is easier to follow than one before it too.
    if with_board && frame.is_thinking() {
        output.postpone_board();
    }
    output.echo.abandon(&mut output.queue);
    let mut page = Page { scene, queue: &mut output.queue, width: output.width };
    if with_board && !frame.is_thinking() && !client.is_reading {
        match frame.overview.mode_at(scene.port) {
            Some(mode) => mode.print(&mut page),
            None if matches!(frame.prompt, Prompt::Menu) => {
                page.say(frame.overview.catalog.banner.tagline)
            }
            None => {}
        }
    }
    let is_quick =
        || frame.overview.job(scene.port) == Some(Job::Quick) || !client.config.link.is_raw();
    if !frame.is_thinking() || !is_quick() {
        prompt(frame, &mut page);
    }
    if !matches!(frame.prompt, Prompt::Thinking(_) | Prompt::Diverted(_)) {
        output.echo.open(client.config.link, &mut output.queue);
    }
}

fn prompt(frame: &Frame, page: &mut Page) {
    if frame.prompt.is_numbered() && !frame.scene.client.is_reading {
        for index in (0..frame.choices.len()).filter(|&it| frame.choices[it].has_number()) {
            page.queue.print(format_args!("  {}\n", frame.label(index)));
        }
    }
    page.queue.push_paragraph(&frame.notice(), page.width);
    page.paragraph(frame.question());
}

/// Queues the next piece of a listing, which may be empty, and returns what is left.
fn continue_listing(listing: Listing, parts: &mut Parts, port: Port) -> Option<Listing> {
    match listing {
        Listing::Commands(index) => {
            list_command(parts, port, index).map(|()| Listing::Commands(index + 1))
        }
        Listing::Mode => {
            let (game, terminals) = (&mut parts.game, &mut parts.terminals);
            let client = &terminals.clients[port as usize];
            let scene = parts.catalog.scene(port, client, game.session, game.workspace);
            let queue = &mut terminals.outputs[port as usize].queue;
            let mode = game.slot.mode_mut().filter(|_| client.is_seated);
            mode.is_some_and(|mode| mode.list(&scene, queue)).then_some(Listing::Mode)
        }
    }
}

fn list_command(parts: &mut Parts, port: Port, index: usize) -> Option<()> {
    let (overview, output, _) = parts.split(port);
    let (command, scene) =
        (overview.commands(port).usable().get(index).copied()?, overview.scene(port));
    let [word, purpose] =
        [command.words, command.purpose].map(|it| it.get(scene.localizer.language));
    let mut page = Page { scene: &scene, queue: &mut output.queue, width: output.width };
    page.paragraph(format_args!("{word:<10} {purpose}"));
    Some(())
}
