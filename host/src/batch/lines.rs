//! Splits a text into lines, as any editor may have ended them.

/// A fleet with every cell spelled out and spaced takes under 200 bytes.
pub(crate) const MAX_LINE_BYTES: usize = 4096;

/// A line and its place in the file.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// From 1.
    pub(crate) number: u64,
    /// `None` if the line was too long.
    pub(crate) text: Option<String>,
}

/// Takes UTF-8 with LF, CRLF or CR, in constant memory.
#[derive(Debug, Default)]
pub(crate) struct Lines {
    bytes: Vec<u8>,
    is_too_long: bool,
    is_after_return: bool,
    count: u64,
}

impl Lines {
    /// Takes the text's next byte, and gives the line that it ends.
    pub(crate) fn push(&mut self, byte: u8) -> Option<Line> {
        let was_after_return = std::mem::replace(&mut self.is_after_return, byte == b'\r');
        match byte {
            b'\n' if was_after_return => {}
            b'\n' | b'\r' => return Some(self.take()),
            _ if self.bytes.len() == MAX_LINE_BYTES => self.is_too_long = true,
            _ => self.bytes.push(byte),
        }
        None
    }

    /// Gives the last line, which is empty if the file ends with a line end.
    pub(crate) fn finish(mut self) -> Line {
        self.take()
    }

    fn take(&mut self) -> Line {
        let text = String::from_utf8_lossy(&self.bytes).replace('\u{feff}', "");
        self.bytes.clear();
        self.count += 1;
        let fits = !std::mem::take(&mut self.is_too_long);
        Line { number: self.count, text: fits.then_some(text) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(file: impl IntoIterator<Item = u8>) -> Vec<String> {
        let mut lines = Lines::default();
        let mut all: Vec<_> = file.into_iter().filter_map(|byte| lines.push(byte)).collect();
        all.push(lines.finish());
        assert!(all.iter().zip(1..).all(|(line, number)| line.number == number));
        all.into_iter().map(|line| line.text.unwrap_or("too long".into())).collect()
    }

    #[test]
    fn a_mark_and_line_ends_change_nothing() {
        for end in ["\n", "\r\n", "\r"] {
            let lines = ["", "Б5", "", "last"];
            let file = format!("\u{feff}{}", lines.join(end));
            assert_eq!(texts(lines.join(end).bytes()), lines);
            assert_eq!(texts(file.bytes()), lines);
        }
    }

    #[test]
    fn a_line_over_the_limit_is_refused_whole() {
        let longest = "x".repeat(MAX_LINE_BYTES);
        let file = format!("{longest}\n{longest}xy\nnext");
        assert_eq!(texts(file.bytes()), [&longest, "too long", "next"]);
    }
}
