//! Reduces what a host sends to text and the console's own drawing codes.
//!
//! Other codes could set a guest's clipboard or title, or make the terminal type an answer.

use crate::escape;

/// Longer than any code that the console sends: bold with two 256-colours takes 22 bytes.
const MAX_PARAMETER_BYTES: usize = 48;
/// Line wrap, the cursor, mouse clicks and their encoding, and the alternate screen.
const MODES: [&str; 5] = ["?7", "?25", "?1000", "?1006", ALTERNATE_SCREEN];
const ALTERNATE_SCREEN: &str = "?1049";

#[derive(Clone, Copy, Debug)]
enum State {
    Text,
    Escape,
    Code,
}

/// A streaming filter. An escape character is passed on only as part of a whole, known code.
#[derive(Debug)]
pub(super) struct Filter {
    allows_drawing: bool,
    state: State,
    parameters: String,
    /// The start of a character whose last bytes have not arrived.
    partial: Vec<u8>,
    is_on_alternate_screen: bool,
}

impl Filter {
    pub(super) fn new(allows_drawing: bool) -> Self {
        Self {
            allows_drawing,
            state: State::Text,
            parameters: String::new(),
            partial: Vec::new(),
            is_on_alternate_screen: false,
        }
    }

    /// The harmless part of the next bytes.
    pub(super) fn pass(&mut self, bytes: &[u8]) -> String {
        let mut input = std::mem::take(&mut self.partial);
        input.extend(bytes);
        let mut output = String::new();
        for chunk in input.utf8_chunks() {
            chunk.valid().chars().for_each(|character| self.push(character, &mut output));
            // Only the last chunk's stray bytes are kept, and they are at most three.
            self.partial = chunk.invalid().to_vec();
        }
        output
    }

    pub(super) fn is_on_alternate_screen(&self) -> bool {
        self.is_on_alternate_screen
    }

    fn push(&mut self, character: char, output: &mut String) {
        self.state = match (self.state, character) {
            (_, '\x1b') => State::Escape,
            (State::Escape, '[') => {
                self.parameters.clear();
                State::Code
            }
            (State::Code, ' '..='?') if self.parameters.len() < MAX_PARAMETER_BYTES => {
                self.parameters.push(character);
                State::Code
            }
            (State::Code, _) => {
                self.finish_code(character, output);
                State::Text
            }
            (State::Escape, _) => State::Text,
            (State::Text, _) => {
                let moves_back = matches!(character, '\r' | '\x08') && self.allows_drawing;
                if character == '\n' || moves_back || !escape::is_control(character) {
                    output.push(character);
                }
                State::Text
            }
        };
    }

    fn finish_code(&mut self, action: char, output: &mut String) {
        let parameters = self.parameters.as_str();
        let is_ours = match action {
            'H' | 'G' | 'J' | 'K' | 'A' | 'C' | 'D' | 'm' => {
                parameters.bytes().all(|byte| byte.is_ascii_digit() || byte == b';')
            }
            'h' | 'l' => MODES.contains(&parameters),
            _ => false,
        };
        if is_ours && self.allows_drawing {
            output.extend(["\x1b[", parameters]);
            output.push(action);
            if parameters == ALTERNATE_SCREEN {
                self.is_on_alternate_screen = action == 'h';
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use parlour_core::console::RESTORE_TERMINAL;

    use super::*;

    #[test]
    fn our_own_drawing_passes_however_it_is_cut() {
        let screen = "\x1b[?1049h\x1b[2J\x1b[3;14H\x1b[1;38;5;16;48;5;180m♞ Мимо! 🛥\x1b[K\r\n\x08";
        let screen = format!("{screen}{RESTORE_TERMINAL}");
        for size in 1..8 {
            let mut filter = Filter::new(true);
            let passed: String = screen.as_bytes().chunks(size).map(|c| filter.pass(c)).collect();
            assert_eq!(passed, screen);
        }
    }

    #[test]
    fn no_other_code_passes() {
        let endless = format!("\x1b[{}m", "1;".repeat(1000));
        let foreign: [&[u8]; 12] = [
            b"\x1b]52;c;aGk=\x07",
            b"\x1b]0;title\x1b\\",
            b"\x1bP$q\"p\x1b\\",
            b"\x1b[6n\x1b[c\x1b[21t",
            b"\x1b[>4;2m",
            b"\x1b[?2004h\x1b[?25;2004h\x1b[4h",
            b"\x1b[1 A",
            b"\x1b\x1b[5\x1bc",
            b"\x05\x07\x0e\x7f",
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
    fn a_pipe_gets_text_alone() {
        assert_eq!(Filter::new(false).pass(b"\x1b[1mcheck\x1b[m\x08\r\n"), "check\n");
    }
}
