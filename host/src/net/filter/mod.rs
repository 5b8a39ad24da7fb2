//! Reduces what a host sends to text and the console's own drawing codes.
//!
//! Other codes could set a guest's clipboard or title, read its files, or make its terminal type
//! text of the host's choosing. Nothing is copied through: a code is parsed, and written anew.

mod pictures;

use std::fmt::Write;

use anstyle_parse::{Params, Parser, Perform};

use crate::escape;
use pictures::{Picture, Protocol};

const ESC: u8 = 0x1b;

/// Line wrap, the cursor, the mouse (clicks, drags, moves and their encoding), and whole frames.
const MODES: [u16; 7] = [7, 25, 1000, 1002, 1003, 1006, 2026];
const ALTERNATE_SCREEN: u16 = 1049;

/// A streaming filter. An escape character is passed on only as part of a whole, known code.
#[derive(Debug)]
pub(super) struct Filter {
    parser: Parser,
    last_byte: u8,
    allowed: Allowed,
}

/// Collects what may pass.
#[derive(Debug, Default)]
struct Allowed {
    allows_drawing: bool,
    output: String,
    /// Held back until it has ended, so that the terminal is never left inside one.
    picture: Option<Picture>,
    is_on_alternate_screen: bool,
}

impl Filter {
    pub(super) fn new(allows_drawing: bool) -> Self {
        let allowed = Allowed { allows_drawing, ..Allowed::default() };
        Self { parser: Parser::default(), last_byte: 0, allowed }
    }

    /// The harmless part of the next bytes.
    pub(super) fn pass(&mut self, bytes: &[u8]) -> String {
        for &byte in bytes {
            // The parser reports nothing of the strings that kitty uses, so both kinds of picture
            // are gathered beside it.
            let picture = &mut self.allowed.picture;
            match (std::mem::replace(&mut self.last_byte, byte), byte) {
                (ESC, b'P') => *picture = Some(Picture::new(Protocol::Sixel)),
                (ESC, b'_') => *picture = Some(Picture::new(Protocol::Kitty)),
                (ESC, b'\\') | (_, ESC) => {}
                (ESC, _) => *picture = None,
                _ => *picture = picture.take().and_then(|it| it.with(byte)),
            }
            self.parser.advance(&mut self.allowed, byte);
        }
        std::mem::take(&mut self.allowed.output)
    }

    pub(super) fn is_on_alternate_screen(&self) -> bool {
        self.allowed.is_on_alternate_screen
    }
}

impl Allowed {
    fn draw(&mut self, code: std::fmt::Arguments<'_>) {
        if self.allows_drawing {
            let _ = self.output.write_fmt(code);
        }
    }
}

impl Perform for Allowed {
    fn print(&mut self, character: char) {
        if !escape::is_control(character) && character != char::REPLACEMENT_CHARACTER {
            self.output.push(character);
        }
    }

    fn execute(&mut self, byte: u8) {
        match byte {
            b'\n' => self.output.push('\n'),
            // The waker is the chess clock's.
            b'\r' | b'\x08' | b'\x07' => self.draw(format_args!("{}", char::from(byte))),
            _ => {}
        }
    }

    fn csi_dispatch(&mut self, params: &Params, marks: &[u8], is_cut: bool, action: u8) {
        let numbers: Vec<u16> = params.iter().flatten().copied().collect();
        let action = char::from(action);
        match (marks, numbers.as_slice(), action) {
            _ if is_cut => {}
            // `c` asks for the kind of terminal, and `t` for sizes in pixels.
            ([], [0], 'J' | 'K' | 'C' | 'c') => self.draw(format_args!("\x1b[{action}")),
            ([], _, 'H' | 'G' | 'J' | 'K' | 'A' | 'C' | 'D' | 'm') | ([], [14 | 16], 't') => {
                let numbers: Vec<_> = numbers.iter().map(u16::to_string).collect();
                self.draw(format_args!("\x1b[{}{action}", numbers.join(";")));
            }
            (b"?", &[mode], 'h' | 'l') if mode == ALTERNATE_SCREEN || MODES.contains(&mode) => {
                self.draw(format_args!("\x1b[?{mode}{action}"));
                if mode == ALTERNATE_SCREEN {
                    self.is_on_alternate_screen = self.allows_drawing && action == 'h';
                }
            }
            _ => {}
        }
    }

    fn osc_dispatch(&mut self, params: &[&[u8]], _: bool) {
        // The question for the background's colour.
        if matches!(params, [b"11", b"?"]) {
            self.draw(format_args!("\x1b]11;?\x1b\\"));
        }
    }

    fn esc_dispatch(&mut self, _: &[u8], _: bool, _: u8) {
        if let Some(picture) = self.picture.take().filter(Picture::is_ours) {
            self.draw(format_args!("{picture}"));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIXEL: &str = "\x1bP0;1q\"1;1;36;38#0;2;94;85;71#0!36~$#6??@-#0!36B\x1b\\";
    const KITTY: &str = "\x1b_Ga=T,i=64,p=64,f=24,o=z,s=36,v=38,c=4,r=2,C=1,q=2,m=1;eAE+/w\x1b\\\
                         \x1b_Gq=2,m=0;AA==\x1b\\\x1b_Ga=d,d=A,q=2\x1b\\";
    const QUESTIONS: &str =
        "\x1b[c\x1b]11;?\x1b\\\x1b[16t\x1b[14t\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";

    #[test]
    fn our_own_drawing_passes_however_it_is_cut() {
        let screen = "\x1b[?1049h\x1b[2J\x1b[3;14H\x1b[1;38;5;16;48;5;180m♞ Мимо! 🛥\x1b[K\r\n\x08";
        let screen = format!("{QUESTIONS}{screen}{SIXEL}{KITTY}\x07\x1b[0m\x1b[?1002l");
        for size in 1..8 {
            let mut filter = Filter::new(true);
            let passed: String = screen.as_bytes().chunks(size).map(|c| filter.pass(c)).collect();
            assert_eq!(passed, screen);
        }
    }

    #[test]
    fn no_other_code_passes() {
        let endless = format!("\x1b[{}m", "1;".repeat(1000));
        let foreign: [&[u8]; 13] = [
            b"\x1b]52;c;aGk=\x07",
            b"\x1b]0;title\x1b\\",
            b"\x1b]11;red\x07\x1b]11;?;?\x07",
            b"\x1bP$q\"p\x1b\\",
            b"\x1b[6n\x1b[>c\x1b[21t\x1b[8;1;1t",
            b"\x1b[>4;2m",
            b"\x1b[?2004h\x1b[?25;2004h\x1b[4h",
            b"\x1b[1 A",
            b"\x1b\x1b[5\x1bc",
            b"\x05\x0e\x7f",
            b"\x9b6n\xc2\x9b6n",
            b"\xc2\x1b\x9b\xe2\x80\xae",
            endless.as_bytes(),
        ];
        for bytes in foreign {
            let passed = Filter::new(true).pass(bytes);
            assert!(passed.chars().all(|c| c.is_ascii_graphic()), "{passed:?}");
        }
    }

    #[test]
    fn a_picture_that_is_not_like_ours_is_dropped_whole() {
        let first_chunk = &KITTY[..KITTY.find("\x1b\\").unwrap() + 2];
        let foreign = [
            first_chunk.replace("a=T", "a=T,t=f"),
            first_chunk.replace("f=24", "f=100"),
            first_chunk.replace("q=2,", ""),
            first_chunk.replace("s=36", "s=9000"),
            first_chunk.replace("eAE", &"A".repeat(5000)),
            first_chunk.replace("eAE", "e\rE"),
            first_chunk.replace("\x1b\\", "\x1bc\x1b\\"),
            SIXEL.replace("36;38", "9000;9000"),
            SIXEL.replace("!36~", "!99999~"),
            SIXEL.replace('-', &"-".repeat(100)),
            SIXEL.replace("??", &"?".repeat(1 << 20)),
            SIXEL.replace("??", "\u{9c}"),
            SIXEL.replace("\x1b\\", ""),
        ];
        for picture in foreign {
            let passed = Filter::new(true).pass(picture.as_bytes());
            assert!(passed.chars().all(|c| c.is_ascii_graphic()), "{passed:?}");
        }
    }

    #[test]
    fn a_pipe_gets_text_alone() {
        let sent = format!("{QUESTIONS}{SIXEL}{KITTY}\x1b[1mcheck\x1b[m\x07\x08\r\n");
        assert_eq!(Filter::new(false).pass(sent.as_bytes()), "check\n");
    }
}
