//! A character and its ink in three bytes, since the canvases are much of a small board's RAM.

use core::ops::Range;

use super::paint::Ink;
use crate::console::terminal::print::glyphs::BOAT;
use crate::console::terminal::print::wrap::char_width;

/// The emoji that we draw lie from here on. They take the code units of the surrogates, which
/// no character uses, so that a character needs only 16 bits.
const EMOJI: u32 = 0x1f000;
const SURROGATES: Range<u32> = 0xd800..0xe000;

/// The code of the right half of a wide character.
const TAIL: u32 = 1;

/// Numbers that no ink has. A cell with one lies under a picture, and holds a part of its key.
const UNSENT_KEY: u8 = 254;
const SENT_KEY: u8 = 255;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell {
    pub(super) code: u16,
    /// Its number in the canvas's [`Inks`].
    pub(super) ink: u8,
}

impl Cell {
    pub(super) const BLANK: Self = Self::of_code(0, 0);

    const fn of_code(code: u32, ink: u8) -> Self {
        Self { code: code as u16, ink }
    }

    #[inline(always)]
    pub(super) const fn of_ascii(byte: u8, ink: u8) -> Self {
        Self::of_code(if byte == b' ' { 0 } else { byte as u32 }, ink)
    }

    pub(super) fn new(glyph: char, ink: u8) -> Self {
        match u32::from(glyph) {
            0x20 => Self::of_code(0, ink),
            code @ ..0x1_0000 => Self::of_code(code, ink),
            code @ EMOJI..0x1f800 => Self::of_code(code - EMOJI + SURROGATES.start, ink),
            _ if glyph_width(glyph) == 2 => Self::new('？', ink),
            _ => Self::new('?', ink),
        }
    }

    /// The right half of a wide character.
    pub(super) const fn tail(ink: u8) -> Self {
        Self::of_code(TAIL, ink)
    }

    /// One under a picture.
    pub(super) const fn of_key(part: u16, is_sent: bool) -> Self {
        Self::of_code(part as u32, if is_sent { SENT_KEY } else { UNSENT_KEY })
    }

    /// Its part of a picture's key, and whether the terminal has that picture.
    pub(super) fn key(self) -> Option<(u16, bool)> {
        (self.ink >= UNSENT_KEY).then_some((self.code, self.ink == SENT_KEY))
    }

    /// `None` for the right half of a wide character, and under a picture.
    pub(super) fn glyph(self) -> Option<char> {
        match u32::from(self.code) {
            _ if self.ink >= UNSENT_KEY => None,
            0 => Some(' '),
            TAIL => None,
            code if SURROGATES.contains(&code) => char::from_u32(code - SURROGATES.start + EMOJI),
            code => char::from_u32(code),
        }
    }
}

/// The columns that a glyph takes on the canvas.
#[inline(always)]
pub(crate) fn glyph_width(glyph: char) -> usize {
    match glyph {
        ' '..='~' | '▄' => 1,
        BOAT => 2,
        _ => char_width(glyph),
    }
}

/// Numbers the inks as they come into use: a hash set in which the plain ink marks a free place.
#[derive(Debug)]
pub(super) struct Inks([Ink; 256]);

impl Inks {
    pub(super) const NONE: Self = Self([Ink::PLAIN; 256]);

    /// The plain ink is 0. So would be a 254th, but all screens together use far fewer.
    pub(super) fn number(&mut self, ink: Ink) -> u8 {
        if ink == Ink::PLAIN {
            return 0;
        }
        let first = (ink.front as u8).wrapping_mul(37).wrapping_add(ink.back as u8);
        let mut number = first;
        loop {
            let place = &mut self.0[usize::from(number)];
            if number != 0 && number < UNSENT_KEY && (*place == ink || *place == Ink::PLAIN) {
                *place = ink;
                return number;
            }
            number = number.wrapping_add(1);
            if number == first {
                return 0;
            }
        }
    }

    pub(super) const fn get(&self, number: u8) -> Ink {
        self.0[number as usize]
    }
}
