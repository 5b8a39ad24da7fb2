//! Tells the console's pictures from everything else that the same escape codes can carry.

use std::fmt::{self, Display};

/// The console's limits: the pixels along a picture's side, and the bytes of one picture.
const MAX_SIDE: usize = 512;
const MAX_BYTES: usize = 128 * 1024;

const MAX_KITTY_CHUNK: usize = 4096;
const KITTY_QUESTION: &str = "Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA";
/// Show pixels that are in the code itself, or remove them, and give no answer. Other values
/// would name a file on the guest's computer.
const KITTY_KEYS: [&str; 9] =
    ["a=T", "a=d", "d=A", "f=24", "o=z", "C=1", "m=0", "m=1", KITTY_QUIET];
const KITTY_QUIET: &str = "q=2";

#[derive(Clone, Copy, Debug)]
pub(super) enum Protocol {
    Sixel,
    Kitty,
}

/// What stands between the start and the end of a picture's code.
#[derive(Debug)]
pub(super) struct Picture {
    protocol: Protocol,
    body: String,
}

impl Picture {
    pub(super) const fn new(protocol: Protocol) -> Self {
        Self { protocol, body: String::new() }
    }

    /// The picture with one more byte, if it can still be one.
    pub(super) fn with(mut self, byte: u8) -> Option<Self> {
        self.body.push(byte.into());
        (byte.is_ascii_graphic() && self.body.len() <= MAX_BYTES).then_some(self)
    }

    pub(super) fn is_ours(&self) -> bool {
        match self.protocol {
            Protocol::Sixel => self.body.strip_prefix("0;1q\"1;1;").is_some_and(is_small_sixel),
            Protocol::Kitty if self.body == KITTY_QUESTION => true,
            Protocol::Kitty => self.body.strip_prefix('G').is_some_and(is_plain_kitty),
        }
    }
}

impl Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.protocol {
            Protocol::Sixel => 'P',
            Protocol::Kitty => '_',
        };
        write!(f, "\x1b{kind}{}\x1b\\", self.body)
    }
}

fn is_small_sixel(body: &str) -> bool {
    let mut numbers = body.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
    numbers.all(is_small) && body.matches('-').count() <= MAX_SIDE / 6
}

fn is_plain_kitty(body: &str) -> bool {
    let (keys, pixels) = body.split_once(';').unwrap_or((body, ""));
    let is_known = |key: &str| match key.split_once('=') {
        Some(("i" | "p" | "s" | "v" | "c" | "r", number)) => is_small(number),
        _ => KITTY_KEYS.contains(&key),
    };
    keys.split(',').all(is_known)
        && keys.split(',').any(|key| key == KITTY_QUIET)
        && pixels.len() <= MAX_KITTY_CHUNK
        && pixels.chars().all(|c| c.is_ascii_alphanumeric() || "+/=".contains(c))
}

fn is_small(number: &str) -> bool {
    number.parse().is_ok_and(|it: usize| it <= MAX_SIDE)
}
