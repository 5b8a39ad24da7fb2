//! The console's first port: standard input and output.

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use encoding_rs::Encoding;
use parlour_core::apps::explain;
use parlour_core::console::{Guess, Language, Link, Platform, Port};

use super::Console;
use super::input_reader::InputReader;
use crate::failure;
use crate::terminal::{self, Event, RawMode};
use crate::text::{self, Text};
use crate::waker::Waker;

pub(super) const PORT: Port = Port::First;

/// How long a signal waits for the clock to be saved.
const LAST_WORDS: Duration = Duration::from_secs(1);

/// An event, and a channel that is dropped once it has been dealt with.
type Notice = (Event, Sender<()>);

/// The local player's terminal or pipes.
#[derive(Debug)]
pub(super) struct Local {
    input: InputReader,
    has_passed_end: bool,
    output: Vec<u8>,
    notices: Receiver<Notice>,
    /// Until signals are watched. Pipes leave them alone while there is no clock to save.
    notifier: Option<Notifier>,
    needs_redraw: bool,
    raw_mode: Option<RawMode>,
}

impl Local {
    pub(super) fn attach(
        link: Link,
        encoding: Option<&'static Encoding>,
        language: Language,
        waker: Waker,
    ) -> io::Result<Self> {
        let is_terminal = matches!(link, Link::Terminal { .. });
        let (sender, notices) = mpsc::channel();
        let mut notifier = Some(Notifier { sender, waker: waker.clone() });
        let raw_mode = notifier.take_if(|_| is_terminal).map(|notifier| {
            // The size was read before resizes were watched, so it is read once more.
            let first = notifier.clone();
            RawMode::enter(move |event| notifier.tell(event))
                .inspect(|_| first.tell(Event::Resized))
        });
        Ok(Self {
            raw_mode: raw_mode.transpose()?,
            input: match (link, terminal::input(is_terminal)) {
                (Link::Pipe, file) => InputReader::new(
                    Piped { text: text::decode(file, encoding), language, told: None },
                    waker,
                ),
                (_, keys) => InputReader::new(keys, waker),
            },
            has_passed_end: false,
            output: vec![0; 16 * 1024],
            notices,
            notifier,
            needs_redraw: false,
        })
    }

    /// Hands the console what has happened at this end. True if it took any input.
    pub(super) fn feed(
        &mut self,
        console: &mut Console,
        platform: &mut dyn Platform,
        is_held: impl Fn(&[u8]) -> bool,
    ) -> bool {
        self.pass_events(console, platform);
        let take = |bytes: &[u8]| {
            if is_held(bytes) { 0 } else { console.handle_input(PORT, bytes, platform) }
        };
        let took = self.input.offer(take);
        if self.input.has_ended() && !self.has_passed_end && !is_held(&[]) {
            self.has_passed_end = true;
            console.handle_end_of_input(PORT, platform);
            return true;
        }
        took
    }

    fn pass_events(&mut self, console: &mut Console, platform: &mut dyn Platform) {
        if let Some(notifier) = self.notifier.take_if(|_| console.has_clock()) {
            // Without a watch, a signal merely refunds the time since the last move.
            let _ = terminal::watch_for_end(move |event| notifier.tell(event));
        }
        for (event, _done) in self.notices.try_iter() {
            if event == Event::Ending {
                console.save_clock(platform);
            } else {
                let (columns, rows) = terminal::size();
                console.handle_resize(PORT, columns, rows);
                if let Some((width, height)) = terminal::pixels() {
                    console.handle_pixels(PORT, width, height);
                }
                self.needs_redraw |= event == Event::Continued;
            }
        }
        if self.needs_redraw {
            self.needs_redraw = console.handle_input(PORT, terminal::REDRAW, platform) == 0;
        }
    }

    /// Writes all that the console has to say. True if there was anything.
    ///
    /// This may block: a reader that is slow sets the pace, as in any pipeline.
    pub(super) fn drain(&mut self, console: &mut Console) -> io::Result<bool> {
        let mut wrote = false;
        while let count @ 1.. = console.poll_output(PORT, &mut self.output) {
            io::stdout().write_all(&self.output[..count])?;
            wrote = true;
        }
        if wrote {
            io::stdout().flush()?;
        }
        Ok(wrote)
    }

    /// Leaves a terminal whose screen the console has put back itself.
    pub(super) fn detach(self) {
        if let Some(raw_mode) = self.raw_mode {
            raw_mode.leave_with("");
        }
    }
}

/// A pipe's text. A guess at its encoding is named before anything that rests on it is read.
struct Piped {
    text: Text,
    language: Language,
    told: Option<Guess>,
}

impl Read for Piped {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.text.read(buffer)?;
        if let Some(guess) = self.text.guess().filter(|&it| self.told.replace(it) != Some(it)) {
            failure::tell(&explain(self.language, guess).to_string());
        }
        Ok(count)
    }
}

/// Brings the terminal's events to the event loop.
#[derive(Clone, Debug)]
struct Notifier {
    sender: Sender<Notice>,
    waker: Waker,
}

impl Notifier {
    fn tell(&self, event: Event) {
        let (done, finished) = mpsc::channel();
        // A loop that has ended has saved the clock.
        let _ = self.sender.send((event, done));
        self.waker.wake();
        if event == Event::Ending {
            let _ = finished.recv_timeout(LAST_WORDS);
        }
    }
}
