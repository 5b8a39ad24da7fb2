//! `parlour join`: a terminal for a game that runs on the host.

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use parlour_core::console::{Colors, Language, Link, RESTORE_TERMINAL, Style};

use super::filter::Filter;
use super::gate::GUESSES;
use super::handshake::{self, ADMITTED, FAREWELL, GREETING, REFUSED, Settings};
use super::{Address, code};
use crate::failure::{self, Failure};
use crate::message::Message;
use crate::options::Options;
use crate::terminal::{self, Event, RawMode};
use crate::{environment, source};

const CONNECT_TIME: Duration = Duration::from_secs(10);
/// Longer than a code can wait for its check at a full gate.
const ANSWER_TIME: Duration = Duration::from_secs(20);
/// Far more than a code with any spacing.
const MAX_CODE_BYTES: u64 = 64;
const CTRL_C: u8 = 0x03;
const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";

/// Asks for the join code, then plays until either side hangs up.
pub(crate) fn join(address: &Address, options: Options) -> Result<(), Failure> {
    let host = Host { address, language: options.language };
    let link = terminal::link();
    let stream = host.connect()?;
    let guesses = if link == Link::Pipe { 1 } else { GUESSES };
    let mut waiting = Some(stream);
    for _ in 0..guesses {
        let Some(code) = ask_code(link, options.language) else { return Ok(()) };
        let hello = settings(options).hello(&code);
        // The first connection may have been dropped as idle while the code was typed.
        let answer = match waiting.take().map(|stream| host.offer(stream, &hello)) {
            Some(Ok(answer)) => answer,
            _ => host.offer(host.connect()?, &hello)?,
        };
        match answer {
            Some(stream) => return host.play(stream, link),
            None => failure::tell(&Message::WrongCode.text(options.language)),
        }
    }
    Err(Failure::Reported)
}

fn settings(options: Options) -> Settings {
    let link = terminal::link();
    let is_terminal = matches!(link, Link::Terminal { .. });
    let colors = if is_terminal { environment::colors() } else { Colors::None };
    let style =
        options.style.or((is_terminal && !environment::has_symbols()).then_some(Style::Ascii));
    Settings { link, language: options.language, style, colors }
}

/// The digits of the next line of input that is not blank, or `None` at the input's end.
fn ask_code(link: Link, language: Language) -> Option<String> {
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    while line.trim_ascii().is_empty() {
        if link != Link::Pipe {
            let _ = write!(io::stderr(), "{} ", Message::AskCode.text(language));
        }
        line.clear();
        input.by_ref().take(MAX_CODE_BYTES).read_until(b'\n', &mut line).ok().filter(|&n| n > 0)?;
    }
    if line.len() as u64 == MAX_CODE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        return Some(String::new());
    }
    Some(code::digits(&String::from_utf8_lossy(&line)))
}

#[derive(Clone, Copy)]
struct Host<'a> {
    address: &'a Address,
    language: Language,
}

impl Host<'_> {
    /// Connects, and reads the greeting.
    fn connect(self) -> Result<TcpStream, Failure> {
        let mut attempt = Err(ErrorKind::ConnectionRefused.into());
        for address in self.address.resolve(self.language)? {
            attempt = attempt.or_else(|_| TcpStream::connect_timeout(&address, CONNECT_TIME));
        }
        let stream = attempt.map_err(|error| self.failed(&error))?;
        stream.set_nodelay(true).map_err(|error| self.failed(&error))?;
        if self.read_line(&stream)?.starts_with(GREETING) {
            Ok(stream)
        } else {
            Err(self.fault(Message::NotAHost))
        }
    }

    /// Offers the code. The connection comes back if the code was right.
    fn offer(self, mut stream: TcpStream, hello: &str) -> Result<Option<TcpStream>, Failure> {
        stream.write_all(hello.as_bytes()).map_err(|error| self.failed(&error))?;
        match self.read_line(&stream)?.as_str() {
            ADMITTED => Ok(Some(stream)),
            REFUSED => Ok(None),
            _ => Err(self.fault(Message::NotAHost)),
        }
    }

    fn play(self, stream: TcpStream, link: Link) -> Result<(), Failure> {
        let is_terminal = matches!(link, Link::Terminal { .. });
        let line = Arc::new(Typed { stream, was_cut_here: AtomicBool::new(false) });
        let (sizes, keys) = (Arc::clone(&line), Arc::clone(&line));
        let raw_mode =
            (is_terminal.then(|| RawMode::enter(move |event| sizes.pass_on(event))).transpose())
                .map_err(|error| self.failed(&error))?;
        if is_terminal {
            line.pass_on(Event::Resized);
        }
        thread::spawn(move || keys.send_input(is_terminal));

        let mut filter = Filter::new(is_terminal);
        let heard_farewell = line.show(&mut filter);
        if let Some(raw_mode) = raw_mode
            && !filter.is_on_alternate_screen()
        {
            raw_mode.leave_with(&RESTORE_TERMINAL.replace(LEAVE_ALTERNATE_SCREEN, ""));
        }
        let heard_farewell = heard_farewell.map_err(|e| Failure::output(&e, self.language))?;
        if !heard_farewell && !line.was_cut_here.load(Ordering::SeqCst) {
            return Err(self.fault(Message::ConnectionLost));
        }
        if link != Link::Pipe {
            failure::tell(&Message::Disconnected.text(self.language));
        }
        Ok(())
    }

    fn read_line(self, stream: &TcpStream) -> Result<String, Failure> {
        handshake::read_line(stream, Instant::now() + ANSWER_TIME).map_err(|e| self.failed(&e))
    }

    fn failed(self, error: &io::Error) -> Failure {
        match error.kind() {
            ErrorKind::InvalidData => self.fault(Message::NotAHost),
            _ => Failure::io(self.address, error, self.language),
        }
    }

    fn fault(self, reason: Message<'_>) -> Failure {
        Failure::about(self.address, reason.text(self.language))
    }
}

/// The connection, shared by the threads for the screen, the keys and the size.
///
/// Errors in sending are dropped: the receiving side meets the same fault and reports it.
struct Typed {
    stream: TcpStream,
    was_cut_here: AtomicBool,
}

impl Typed {
    /// Shows what the host sends until it stops. True if it said goodbye.
    fn show(&self, filter: &mut Filter) -> io::Result<bool> {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = source::read(&mut &self.stream, &mut buffer) {
            let bytes = &buffer[..count];
            io::stdout().write_all(filter.pass(bytes).as_bytes())?;
            io::stdout().flush()?;
            if bytes.ends_with(&[FAREWELL]) {
                return Ok(true);
            }
            if self.was_cut_here.load(Ordering::SeqCst) {
                break;
            }
        }
        Ok(false)
    }

    fn send_input(&self, is_terminal: bool) {
        let mut buffer = [0; 4096];
        let (mut input, mut is_mid_line) = (terminal::input(is_terminal), false);
        while let Ok(count @ 1..) = source::read(&mut input, &mut buffer) {
            let bytes = &buffer[..count];
            // Ctrl-C must work even when the host has hung.
            if is_terminal && bytes.contains(&CTRL_C) {
                self.was_cut_here.store(true, Ordering::SeqCst);
                let _ = self.stream.shutdown(Shutdown::Both);
                return;
            }
            self.send(bytes);
            is_mid_line = !matches!(bytes.last(), Some(b'\n' | b'\r'));
        }
        // The host drops an unfinished line, but a script's last line needs no line end.
        if is_mid_line && !is_terminal {
            self.send(b"\n");
        }
        let _ = self.stream.shutdown(Shutdown::Write);
    }

    fn pass_on(&self, event: Event) {
        if event != Event::Ending {
            let (columns, rows) = terminal::size();
            self.send(format!("\x1b[8;{rows};{columns}t").as_bytes());
            if let Some((width, height)) = terminal::pixels() {
                self.send(format!("\x1b[4;{height};{width}t").as_bytes());
            }
        }
        if event == Event::Continued {
            self.send(terminal::REDRAW);
        }
    }

    fn send(&self, bytes: &[u8]) {
        let _ = (&self.stream).write_all(bytes);
    }
}
