//! Decodes UTF-8 and terminal escape sequences, in constant memory.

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
    /// A mouse button went down, at a column and a row counted from 0.
    Click {
        x: u16,
        y: u16,
        secondary: bool,
    },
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
    /// After `ESC O`.
    Keypad,
    /// After `ESC [`. No sequence that matters has more than three numbers.
    Sequence {
        numbers: [u16; 3],
        index: u8,
        mouse: bool,
    },
    /// A terminal's report in the form of a string, which BEL or `ESC \` ends.
    Report,
    /// The rest of an old-style mouse report or of a Linux console function key.
    Skip(u8),
}

const ESC: u8 = 0x1b;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Decoder(State);

impl Decoder {
    pub(crate) const fn new() -> Self {
        Self(State::Ground)
    }

    /// Whether `byte` starts a character of text, as opposed to a control key or a report.
    pub(crate) fn is_text(&self, byte: u8) -> bool {
        matches!(self.0, State::Ground | State::Return) && byte > b' '
    }

    /// Takes one byte. A broken character gives [`Key::Noise`] before the byte's own key.
    pub(crate) fn push(&mut self, byte: u8) -> [Option<Key>; 2] {
        let state = core::mem::replace(&mut self.0, State::Ground);
        let key = match (state, byte) {
            (State::Return, b'\n') => None,
            (State::Utf8 { bytes, length }, 0x80..=0xbf) => self.continue_char(bytes, length, byte),
            (State::Utf8 { .. }, _) => return [Some(Key::Noise), self.start(byte)],
            // A control code cuts any sequence short, so that no line end is ever swallowed.
            (State::Ground | State::Return, _) | (_, ..b' ') => self.start(byte),
            (State::Escape, b'O') => self.enter(State::Keypad),
            (State::Keypad, b'M') => Some(Key::Enter),
            // The keypad's digits and signs are 64 above their characters.
            (State::Keypad, b'j'..=b'y') => Some(Key::Char(char::from(byte - 64))),
            (State::Keypad, _) => self.continue_sequence([0; 3], 0, false, byte),
            (State::Escape, b'[') => {
                self.enter(State::Sequence { numbers: [0; 3], index: 0, mouse: false })
            }
            (State::Escape, b']' | b'P' | b'_' | b'^') | (State::Report, _) => {
                self.enter(State::Report)
            }
            (State::Escape, b'\\') | (State::Skip(1), _) => None,
            (State::Escape, _) => self.start(byte),
            (State::Skip(left), _) => self.enter(State::Skip(left - 1)),
            (State::Sequence { numbers, index, mouse }, _) => {
                self.continue_sequence(numbers, index, mouse, byte)
            }
        };
        [key, None]
    }

    /// Nothing has come for a while: a lone ESC was the key, and half a sequence was noise.
    pub(crate) fn time_out(&mut self) -> Option<Key> {
        match self.0 {
            State::Ground | State::Return => None,
            State::Escape => self.enter(State::Ground).or(Some(Key::Escape)),
            State::Utf8 { .. } => self.enter(State::Ground).or(Some(Key::Noise)),
            State::Keypad | State::Sequence { .. } | State::Report | State::Skip(_) => {
                self.enter(State::Ground)
            }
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

    fn continue_sequence(
        &mut self,
        mut numbers: [u16; 3],
        mut index: u8,
        mut mouse: bool,
        byte: u8,
    ) -> Option<Key> {
        match byte {
            b'0'..=b'9' => {
                if let Some(number) = numbers.get_mut(usize::from(index)) {
                    *number = number.saturating_mul(10).saturating_add(u16::from(byte - b'0'));
                }
            }
            b';' => index = index.saturating_add(1),
            b'<' => mouse = true,
            b'[' => return self.enter(State::Skip(1)),
            b'M' if !mouse => return self.enter(State::Skip(3)),
            b'@'.. => return sequence_key(numbers, byte),
            _ => {}
        }
        self.enter(State::Sequence { numbers, index, mouse })
    }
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

const fn sequence_key(numbers: [u16; 3], last: u8) -> Option<Key> {
    Some(match (last, numbers) {
        (b'A', _) => Key::Arrow(Direction::Up),
        (b'B', _) => Key::Arrow(Direction::Down),
        (b'C', _) => Key::Arrow(Direction::Right),
        (b'D', _) => Key::Arrow(Direction::Left),
        (b'H', _) | (b'~', [1 | 7, ..]) => Key::Home,
        (b'F', _) | (b'~', [4 | 8, ..]) => Key::End,
        (b'~', [3, ..]) => Key::Delete,
        (b'~', [5, ..]) => Key::Older,
        (b'~', [6, ..]) => Key::Newer,
        (b'M', [button @ (0 | 2), x @ (1..), y @ (1..)]) => {
            Key::Click { x: x - 1, y: y - 1, secondary: button == 2 }
        }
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
            b"\x1b[200~\x1b[?1;2;3;4;5c\x1b]11;rgb:0/0/0\x1b\\\x1b[[A\x1b[M !!\x1b[<0;1;1mx";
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
