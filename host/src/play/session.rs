//! The event loop: the one place where bytes and time reach the console.

use std::thread;
use std::time::{Duration, Instant};

use parlour_core::console::{Colors, Language, Link, Platform, PortConfig};

use super::desktop::Desktop;
use super::local::{self, Local};
use super::{Console, Outside};
use crate::apps::insights::Librarian;
use crate::environment;
use crate::failure::Failure;
use crate::lichess;
use crate::message::Message;
use crate::net::Friend;
use crate::options::Options;
use crate::searcher::{DesktopSearcher, UciEngine};
use crate::waker::Waker;

/// A third each for the game's record, the next game's, and a save. Only what is used is touched.
pub(super) const MEMORY_BYTES: usize = 3 * (16 << 20);

/// A console whose local port is open, but has shown nothing yet.
pub(super) struct Session {
    pub(super) console: Box<Console>,
    pub(super) desktop: Desktop,
    pub(super) friend: Friend,
    pub(super) engine: Option<UciEngine>,
    pub(super) outside: Vec<Box<dyn Outside>>,
    pub(super) lichess: lichess::Link,
    link: Link,
    options: Options,
}

impl Session {
    pub(super) fn new(link: Link, options: Options) -> Result<Self, Failure> {
        let language = options.language;
        let mut config = PortConfig::new(link).language(language);
        if let Link::Terminal { .. } = link {
            config = config.colors(environment::colors()).symbols(environment::has_symbols());
        }
        if let Some(style) = options.style {
            config = config.style(style);
        }
        if let Some(has_letters) = options.has_letters {
            config = config.lettered_axes(has_letters);
        }
        let is_plain = environment::colors() == Colors::None;
        config = config.pin(options.is_language_chosen, options.style.is_some(), is_plain);
        let mut desktop = Desktop::new(link, options)?;
        let mut console = Box::new(Console::with_memory(vec![0; MEMORY_BYTES]));
        console.open(local::PORT, config, &mut desktop);
        let outside: Vec<Box<dyn Outside>> = vec![Box::new(Librarian(options))];
        Ok(Self {
            engine: options.start_engine()?,
            console,
            desktop,
            friend: Friend::default(),
            outside,
            lichess: lichess::Link::new(options, link == Link::Pipe),
            link,
            options,
        })
    }

    /// Plays until the local player quits or their input ends.
    pub(super) fn run(self) -> Result<(), Failure> {
        let Self {
            engine,
            mut console,
            mut desktop,
            mut friend,
            mut outside,
            lichess,
            link,
            options,
        } = self;
        outside.push(Box::new(lichess));
        friend.prepare(&mut console, &mut desktop);
        outside.push(Box::new(friend));
        let language = options.language;
        let local = Local::attach(link, options.encoding, language, Waker::for_this_thread())
            .map_err(|error| Failure::io(Message::Terminal.text(language), &error, language))?;
        let mut ports = Ports { local, outside, link, language, failure: None };
        let mut searcher = DesktopSearcher::with(engine);

        while console.is_open(local::PORT) {
            let is_busy = ports.pump(&mut console, &mut desktop);
            if ports.failure.is_some() {
                break;
            } else if console.has_job() {
                console.think(&mut searcher, &mut desktop, |console, desktop| {
                    ports.pump(console, desktop);
                });
                searcher.take_fault().into_iter().for_each(|it| console.say(local::PORT, &it));
            } else if !is_busy && console.is_open(local::PORT) {
                let now_ms = desktop.now_ms();
                let own =
                    console.poll_at().map(|at| Duration::from_millis(at.saturating_sub(now_ms)));
                let others = ports.outside.iter().filter_map(|it| it.wake_at());
                match others.map(|at| at.saturating_duration_since(Instant::now())).chain(own).min()
                {
                    Some(wait) => thread::park_timeout(wait),
                    None => thread::park(),
                }
            }
        }
        ports.finish(&mut console, &mut desktop)?;
        if link == Link::Pipe && desktop.has_failed { Err(Failure::Reported) } else { Ok(()) }
    }
}

/// The player's end and the links to the outside, and the failure that stops them.
struct Ports {
    local: Local,
    outside: Vec<Box<dyn Outside>>,
    link: Link,
    language: Language,
    failure: Option<Failure>,
}

impl Ports {
    /// Gives each port one turn. True if anything moved, so that more may follow at once.
    fn pump(&mut self, console: &mut Console, desktop: &mut Desktop) -> bool {
        if self.failure.is_some() {
            return false;
        }
        self.turn(console, desktop).unwrap_or_else(|failure| {
            self.failure = Some(failure);
            // This also ends a search that is running for this port.
            console.close(local::PORT);
            false
        })
    }

    fn turn(&mut self, console: &mut Console, desktop: &mut Desktop) -> Result<bool, Failure> {
        console.handle_time(desktop);
        // Output goes first, so that what is printed does not depend on when input arrives.
        let mut is_busy = self.drain(console)?;
        let is_held = |next: &[u8]| {
            self.link == Link::Pipe && self.outside.iter().any(|it| it.holds_input(next))
        };
        is_busy |= self.local.feed(console, desktop, is_held);
        for outside in &mut self.outside {
            is_busy |= outside.turn(console, desktop)?;
        }
        let drained = self.drain(console);
        self.outside.iter_mut().for_each(|it| it.after_output(console, desktop));
        Ok(drained? || is_busy)
    }

    fn drain(&mut self, console: &mut Console) -> Result<bool, Failure> {
        self.local.drain(console).map_err(|error| Failure::output(&error, self.language))
    }

    fn finish(mut self, console: &mut Console, desktop: &mut Desktop) -> Result<(), Failure> {
        // A link may wait, and may have a last word, so the terminal is put back first.
        if self.failure.is_none() {
            self.local.detach();
        } else {
            drop(self.local);
        }
        for outside in &mut self.outside {
            let finished = outside.finish(console, desktop);
            self.failure = self.failure.or(finished.err());
        }
        self.failure.map_or(Ok(()), Err)
    }
}
