//! `parlour join`.

use std::io::{self, BufRead, Read, Write};

use parlour_core::console::{Language, Link};

use super::session::Session;
use crate::apps::join::Attempt;
use crate::failure::{self, Failure};
use crate::message::Message;
use crate::net::{Fault, Target, text};
use crate::options::Options;
use crate::terminal;

const GUESSES: usize = 3;
/// Far more than a code with any spacing.
const MAX_CODE_BYTES: u64 = 64;

/// Nothing is shown or saved until the game has come. An address is followed by its code.
pub(crate) fn join(target: &Target, options: Options) -> Result<(), Failure> {
    let (link, language) = (terminal::link(), options.language);
    let mut session = Session::new(link, options)?;
    let is_asked = matches!(target, Target::Direct(_)) && link != Link::Pipe;
    for _ in 0..if is_asked { GUESSES } else { 1 } {
        let attempt = match target {
            Target::Relay(code) => Some(Attempt { address: None, code: code.clone() }),
            Target::Direct(address) => match ask_code(link, language) {
                Some(typed) => Attempt::direct(address, &typed),
                None => return Ok(()),
            },
        };
        let Session { friend, console, desktop, .. } = &mut session;
        match attempt.map(|it| friend.join(&it, console, desktop, language)) {
            Some(Ok(())) => return session.run(),
            Some(Err((_, Fault::WrongCode))) | None => {
                failure::tell(&Message::WrongCode.text(language))
            }
            Some(Err((subject, fault))) => return Err(text::failure(subject, &fault, language)),
        }
    }
    Err(Failure::Reported)
}

/// The next line of input that is not blank, or `None` at the input's end.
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
    Some(String::from_utf8_lossy(&line).into_owned())
}
