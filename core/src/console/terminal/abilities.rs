//! What a terminal has said about itself. Nothing is assumed of one that has not answered.

use super::Size;
use super::picture::{Graphics, HAS_PICTURES, Protocol};

/// The background's colour, and the device attributes. Any terminal can be asked these.
pub(crate) const FIRST_QUESTIONS: &str = "\x1b]11;?\x1b\\\x1b[c";

/// The pixels of the window and of one character.
pub(crate) const PIXEL_QUESTIONS: &str = "\x1b[14t\x1b[16t";

/// No font has a character of fewer pixels across or down, nor of more than a byte holds.
const MIN_CELL_PIXELS: u8 = 4;

/// The terminal's own background.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Backdrop {
    Unknown,
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Answer {
    /// The terminal is a VT220 or later. tmux and screen, which would lose or garble pictures, say
    /// that they are a VT100, and so do the terminals that would print kitty's question.
    Modern {
        has_sixel: bool,
    },
    Kitty,
    Backdrop(Backdrop),
    WindowPixels {
        width: u16,
        height: u16,
    },
    CellPixels {
        width: u16,
        height: u16,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Abilities {
    pub(crate) backdrop: Backdrop,
    pub(crate) is_modern: bool,
    protocol: Option<Protocol>,
    cell: Option<(u8, u8)>,
    /// Whether the terminal tells a character's size, so that the window's need not be divided.
    tells_cell: bool,
}

impl Abilities {
    pub(crate) const UNKNOWN: Self = Self {
        backdrop: Backdrop::Unknown,
        is_modern: false,
        protocol: None,
        cell: None,
        tells_cell: false,
    };

    pub(crate) fn learn(&mut self, answer: Answer, size: Size) {
        let cell = |width: Option<u16>, height: Option<u16>| {
            let side = |it: Option<u16>| u8::try_from(it?).ok().filter(|&it| it >= MIN_CELL_PIXELS);
            side(width).zip(side(height))
        };
        match answer {
            Answer::Modern { has_sixel } => {
                self.is_modern = true;
                self.protocol = self.protocol.or(has_sixel.then_some(Protocol::Sixel));
            }
            Answer::Kitty => self.protocol = Some(Protocol::Kitty),
            Answer::Backdrop(backdrop) => self.backdrop = backdrop,
            Answer::WindowPixels { .. } if self.tells_cell => {}
            Answer::WindowPixels { width, height } => {
                self.cell = cell(width.checked_div(size.columns), height.checked_div(size.rows));
            }
            Answer::CellPixels { width, height } => {
                let told = cell(Some(width), Some(height));
                (self.cell, self.tells_cell) = (told.or(self.cell), told.is_some());
            }
        }
    }

    /// Whether an emoji that is text by default must be asked for as an emoji. kitty leaves it
    /// blank otherwise, unless some font has it as text.
    pub(crate) const fn selects_emoji(&self) -> bool {
        matches!(self.protocol, Some(Protocol::Kitty))
    }

    #[inline]
    pub(crate) fn graphics(&self) -> Option<Graphics> {
        Some(Graphics { protocol: self.protocol.filter(|_| HAS_PICTURES)?, cell: self.cell? })
    }
}

/// The answer in a report of the form `11;rgb:ffff/ffff/dddd`.
pub(crate) fn read_backdrop(report: &[u8]) -> Option<Backdrop> {
    let mut channels = report.strip_prefix(b"11;rgb:")?.split(|&byte| byte == b'/');
    let mut next = || char::from(*channels.next()?.first()?).to_digit(16);
    // The first digit of each channel, weighed as the eye does, out of 150.
    let brightness = 3 * next()? + 6 * next()? + next()?;
    Some(if brightness < 75 { Backdrop::Dark } else { Backdrop::Light })
}
