//! Boards, prompts and long listings as scrolling lines.

use core::fmt::Formatter;

use super::Frame;
use crate::console::Port;
use crate::console::app::{Job, Scene};
use crate::console::menu::draw::worded;
use crate::console::parts::Parts;
use crate::console::situation::Situation;
use crate::console::terminal::output::{Listing, Output};
use crate::console::text::Verbatim;
use crate::console::widgets::{List, Page};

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
        // While the computer thinks, there is no line of input until a premove is begun.
        if !output.echo.is_open() && !client.editor.is_empty() && overview.takes_premoves(port) {
            output.echo.abandon(&mut output.queue);
            output.echo.open(client.config.link, &mut output.queue);
        }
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
    let mut page = Page::new(scene, output);
    if with_board && !frame.is_thinking() && !client.is_reading {
        match frame.overview.app_at(scene.port) {
            Some(app) => app.print(&mut page),
            None if matches!(frame.situation, Situation::Menu) => {
                page.say(frame.overview.catalog.banner.tagline);
                let advice = frame.overview.advice().filter(|_| !scene.is_script());
                advice.into_iter().for_each(|it| page.say(worded(it)));
            }
            None => {}
        }
    }
    let is_quick = || frame.overview.job(scene.port) == Some(Job::Step) || !scene.has_keys();
    if !frame.is_thinking() || !is_quick() {
        if frame.situation.is_numbered() && !client.is_reading {
            let label = &|index, f: &mut Formatter<'_>| frame.write_label(index, f);
            List { entries: 0..frame.answers(), label, focus: None }.print(&mut page);
        }
        print_notice(frame, &mut page);
        page.paragraph(frame.question());
    }
    if !frame.is_thinking() && !matches!(frame.situation, Situation::Diverted) {
        output.echo.open(client.config.link, &mut output.queue);
    }
}

#[inline(never)] // Keeps the text out of the caller's stack frame.
fn print_notice(frame: &Frame, page: &mut Page) {
    page.say(Verbatim(frame.notice()));
}

/// Queues the next piece of a listing, which may be empty, and returns what is left.
fn continue_listing(listing: Listing, parts: &mut Parts, port: Port) -> Option<Listing> {
    let Listing::Commands(index) = listing else {
        let (stage, (client, output)) = (&mut parts.stage, parts.terminals.both(port));
        let (players, app) = (stage.seats().clone(), stage.slot.app_mut()?);
        let scene =
            Scene::new(port, client, Some(app.entry()), stage.cover, &players, stage.workspace);
        return (client.is_seated && app.list(&mut Page::new(&scene, output))).then_some(listing);
    };
    let (overview, output, _) = parts.split(port);
    let (command, scene) =
        (overview.commands(port).usable().get(index).copied()?, overview.scene(port));
    let [word, purpose] =
        [command.words, command.purpose].map(|it| it.get(scene.localizer.language));
    Page::new(&scene, output).paragraph(format_args!("{word:<10} {purpose}"));
    Some(Listing::Commands(index + 1))
}
