//! Decodes UTF-8 and terminal escape sequences, in constant memory.

use crate::console::terminal::abilities::{Answer, read_backdrop};
use crate::console::terminal::picture::kitty;

/// Of an arrow key, or of the mouse wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Gesture {
    Press,
    /// The mouse moved with no button down.
    Hover,
    /// The mouse moved with its button down.
    Drag,
    Release,
    /// The other button went down.
    Secondary,
    SecondaryRelease {
        has_shift: bool,
        has_alt: bool,
    },
    Wheel(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Key {
    /// A character that is not a control code.
    Char(char),
    /// Bytes that are not UTF-8.
    Noise,
    Enter,
    Tab,
    Escape,
    Backspace,
    Delete,
    Arrow(Direction),
    Home,
    End,
    Older,
    Newer,
    EraseLine,
    EraseWord,
    EraseRest,
    Interrupt,
    EndOfFile,
    Redraw,
    /// At a column and a row counted from 0.
    Mouse {
        gesture: Gesture,
        x: u16,
        y: u16,
    },
    /// The terminal told something else of itself.
    Answer(Answer),
    /// The terminal told its size.
    Size {
        columns: u16,
        rows: u16,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Ground,
    /// After CR, where LF belongs to the same line end.
    Return,
    Utf8 {
        bytes: [u8; 4],
        length: u8,
    },
    Escape,
    /// After an ESC that was taken for the key, but may yet turn out to begin or end a reply.
    LateEscape,
    /// After `ESC O`.
    Keypad,
    /// After `ESC [`.
    Sequence(Sequence),
    /// The start of a terminal's report in the form of a string, which BEL or `ESC \` ends.
    Report {
        bytes: [u8; REPORT_BYTES],
        length: u8,
    },
    /// The rest of an old-style mouse report or of a Linux console function key.
    Skip(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Sequence {
    /// The first two numbers, and the last. Only the device attributes have more.
    numbers: [u16; 3],
    index: u8,
    is_mouse: bool,
    /// Whether a number after the first was that of sixel graphics.
    names_sixel: bool,
}

const ESC: u8 = 0x1b;
const BEL: u8 = 0x07;
const SIXEL_ATTRIBUTE: u16 = 4;

/// The keys that are held, among the bits of a mouse report's button.
const SHIFT: u16 = 4;
const ALT: u16 = 8;
const CONTROL: u16 = 16;

/// How long the rest of a sequence may take, as over a slow network.
const PATIENCE_MS: u64 = 500;

/// Enough for a colour, as far as the first digit of its last channel.
const REPORT_BYTES: usize = 18;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Decoder(State);

impl Decoder {
    pub(crate) const fn new() -> Self {
        Self(State::Ground)
    }

    /// Whether it is in the middle of nothing that a silence would end.
    pub(crate) const fn is_at_rest(&self) -> bool {
        matches!(self.0, State::Ground | State::Return)
    }

    /// Whether `byte` starts a character of text, as opposed to a control key or a report.
    pub(crate) fn is_text(&self, byte: u8) -> bool {
        matches!(self.state_for(byte), State::Ground | State::Return) && byte > b' '
    }

    const fn state_for(&self, byte: u8) -> State {
        match (self.0, byte) {
            (State::LateEscape, b'[' | b']' | b'_' | b'\\') => State::Escape,
            (State::LateEscape, _) => State::Ground,
            (state, _) => state,
        }
    }

    /// Takes one byte. A broken character gives [`Key::Noise`] before the byte's own key.
    pub(crate) fn push(&mut self, byte: u8) -> [Option<Key>; 2] {
        let state = self.state_for(byte);
        self.0 = State::Ground;
        let key = match (state, byte) {
            (State::Return, b'\n') => None,
            (State::Utf8 { bytes, length }, 0x80..=0xbf) => self.continue_char(bytes, length, byte),
            (State::Utf8 { .. }, _) => return [Some(Key::Noise), self.start(byte)],
            (State::Report { bytes, length }, ESC | BEL) => {
                return [read_report(&bytes[..length.into()]).map(Key::Answer), self.start(byte)];
            }
            // A control code cuts any sequence short, so that no line end is ever swallowed.
            (State::Ground | State::Return | State::LateEscape, _) | (_, ..b' ') => {
                self.start(byte)
            }
            (State::Escape, b'O') => self.enter(State::Keypad),
            (State::Keypad, b'M') => Some(Key::Enter),
            // The keypad's digits and signs are 64 above their characters.
            (State::Keypad, b'j'..=b'y') => Some(Key::Char(char::from(byte - 64))),
            (State::Keypad, _) => self.continue_sequence(Sequence::default(), byte),
            (State::Escape, b'[') => self.enter(State::Sequence(Sequence::default())),
            (State::Escape, b']' | b'P' | b'_' | b'^') => {
                self.enter(State::Report { bytes: [0; _], length: 0 })
            }
            (State::Report { mut bytes, mut length }, _) => {
                if let Some(next) = bytes.get_mut(usize::from(length)) {
                    (*next, length) = (byte, length + 1);
                }
                self.enter(State::Report { bytes, length })
            }
            (State::Escape, b'\\') | (State::Skip(1), _) => None,
            (State::Escape, _) => self.start(byte),
            (State::Skip(left), _) => self.enter(State::Skip(left - 1)),
            (State::Sequence(sequence), _) => self.continue_sequence(sequence, byte),
        };
        [key, None]
    }

    /// Nothing has come for so long: a lone ESC was the key, and in time half a sequence is noise.
    pub(crate) fn time_out(&mut self, silence_ms: u64) -> Option<Key> {
        match self.0 {
            State::Ground | State::Return => None,
            State::Escape => self.enter(State::LateEscape).or(Some(Key::Escape)),
            _ if silence_ms < PATIENCE_MS => None,
            State::Utf8 { .. } => self.enter(State::Ground).or(Some(Key::Noise)),
            _ => self.enter(State::Ground),
        }
    }

    fn enter(&mut self, state: State) -> Option<Key> {
        self.0 = state;
        None
    }

    fn start(&mut self, byte: u8) -> Option<Key> {
        Some(match byte {
            b'\r' => {
                self.0 = State::Return;
                Key::Enter
            }
            b'\n' => Key::Enter,
            b'\t' => Key::Tab,
            0x08 | 0x7f => Key::Backspace,
            ESC => return self.enter(State::Escape),
            ..b' ' => return control_key(byte + b'@'),
            b' '..0x7f => Key::Char(char::from(byte)),
            0xc2..=0xf4 => return self.enter(State::Utf8 { bytes: [byte, 0, 0, 0], length: 1 }),
            _ => Key::Noise,
        })
    }

    fn continue_char(&mut self, mut bytes: [u8; 4], length: u8, byte: u8) -> Option<Key> {
        bytes[usize::from(length)] = byte;
        match core::str::from_utf8(&bytes[..=usize::from(length)]) {
            Ok(text) => text.chars().find(|c| !c.is_control()).map(Key::Char),
            Err(error) if error.error_len().is_some() => Some(Key::Noise),
            Err(_) => self.enter(State::Utf8 { bytes, length: length + 1 }),
        }
    }

    fn continue_sequence(&mut self, mut sequence: Sequence, byte: u8) -> Option<Key> {
        let Sequence { numbers, index, is_mouse, names_sixel } = &mut sequence;
        let number = &mut numbers[usize::from(*index)];
        *names_sixel |= !byte.is_ascii_digit() && *index > 0 && *number == SIXEL_ATTRIBUTE;
        match byte {
            b'0'..=b'9' => *number = number.saturating_mul(10).saturating_add((byte - b'0').into()),
            b';' => {
                *index = (*index + 1).min(2);
                numbers[usize::from(*index)] = 0;
            }
            b'<' => *is_mouse = true,
            b'[' => return self.enter(State::Skip(1)),
            b'M' if !*is_mouse => return self.enter(State::Skip(3)),
            b'M' | b'm' if *is_mouse => return mouse_key(*numbers, byte == b'm'),
            b'@'.. => return sequence_key(sequence, byte),
            _ => {}
        }
        self.enter(State::Sequence(sequence))
    }
}

fn read_report(report: &[u8]) -> Option<Answer> {
    if report == kitty::YES {
        Some(Answer::Kitty)
    } else {
        read_backdrop(report).map(Answer::Backdrop)
    }
}

fn mouse_key([button, x, y]: [u16; 3], is_release: bool) -> Option<Key> {
    let (has_shift, has_alt) = (button & (SHIFT | CONTROL) != 0, button & ALT != 0);
    let gesture = match (button & !(SHIFT | ALT | CONTROL), is_release) {
        (0, false) => Gesture::Press,
        (0, true) => Gesture::Release,
        (2, false) => Gesture::Secondary,
        (2, true) => Gesture::SecondaryRelease { has_shift, has_alt },
        (32 | 34, false) => Gesture::Drag,
        (35, false) => Gesture::Hover,
        (64, false) => Gesture::Wheel(Direction::Up),
        (65, false) => Gesture::Wheel(Direction::Down),
        _ => return None,
    };
    Some(Key::Mouse { gesture, x: x.checked_sub(1)?, y: y.checked_sub(1)? })
}

/// The key for Ctrl and a letter, as in Readline.
const fn control_key(letter: u8) -> Option<Key> {
    Some(match letter {
        b'A' => Key::Home,
        b'C' => Key::Interrupt,
        b'D' => Key::EndOfFile,
        b'E' => Key::End,
        b'K' => Key::EraseRest,
        b'L' => Key::Redraw,
        b'N' => Key::Newer,
        b'P' => Key::Older,
        b'U' => Key::EraseLine,
        b'W' => Key::EraseWord,
        _ => return None,
    })
}

const fn sequence_key(sequence: Sequence, last: u8) -> Option<Key> {
    Some(match (last, sequence.numbers) {
        (b'A', _) => Key::Arrow(Direction::Up),
        (b'B', _) => Key::Arrow(Direction::Down),
        (b'C', _) => Key::Arrow(Direction::Right),
        (b'D', _) => Key::Arrow(Direction::Left),
        (b'H', _) | (b'~', [1 | 7, ..]) => Key::Home,
        (b'F', _) | (b'~', [4 | 8, ..]) => Key::End,
        (b'~', [3, ..]) => Key::Delete,
        (b'~', [5, ..]) => Key::Older,
        (b'~', [6, ..]) => Key::Newer,
        (b'c', [(60..), ..]) => Key::Answer(Answer::Modern { has_sixel: sequence.names_sixel }),
        (b't', [4, height, width]) => Key::Answer(Answer::WindowPixels { width, height }),
        (b't', [6, height, width]) => Key::Answer(Answer::CellPixels { width, height }),
        // Row 1 would be F3 with a modifier, which has the same form as a cursor report.
        (b'R', [rows @ (2..), columns, _]) | (b't', [8, rows, columns]) => {
            Key::Size { columns, rows }
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::{Decoder, Direction, Key};

    fn keys(bytes: &[u8]) -> Vec<Key> {
        let mut decoder = Decoder::new();
        bytes.iter().flat_map(|&byte| decoder.push(byte)).flatten().collect()
    }

    #[test]
    fn cr_lf_and_crlf_each_end_one_line() {
        assert_eq!(keys(b"\r\n\n\r\r"), [Key::Enter; 4]);
    }

    #[test]
    fn arrows_come_in_both_cursor_modes() {
        assert_eq!(keys(b"\x1b[A\x1bOA\x1b[1;5A"), [Key::Arrow(Direction::Up); 3]);
    }

    #[test]
    fn the_keypad_types_as_the_main_keys_do() {
        assert_eq!(keys(b"\x1bOt\x1bOl\x1bOy\x1bOM"), keys(b"4,9\r"));
    }

    #[test]
    fn unknown_sequences_vanish() {
        let bytes =
            b"\x1b[200~\x1b[?1;2;3;4;5c\x1b]10;rgb:0/0/0\x1b\\\x1b[[A\x1b[M !!\x1b[<1;1;1mx";
        assert_eq!(keys(bytes), [Key::Char('x')]);
    }

    #[test]
    fn a_broken_character_or_sequence_does_not_swallow_the_line_end() {
        assert_eq!(keys(b"\xd0\r"), [Key::Noise, Key::Enter]);
        assert_eq!(keys(b"\x1b[12\n\x1b]x\n"), [Key::Enter; 2]);
    }

    #[test]
    fn overlong_forms_and_surrogates_are_noise() {
        for bytes in [&b"\xc0\xaf"[..], b"\xe0\x80\xaf", b"\xed\xa0\x80", b"\xf4\x90\x80\x80"] {
            assert!(keys(bytes).iter().all(|&key| key == Key::Noise));
        }
    }
}
