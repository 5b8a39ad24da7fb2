//! Splits a text file into lines, as any editor may have saved it.

/// A fleet with every cell spelled out and spaced takes under 200 bytes, or 400 in UTF-16.
pub(super) const MAX_LINE_BYTES: usize = 4096;

/// A line and its place in the file.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Line {
    /// From 1.
    pub(super) number: u64,
    /// `None` if the line was too long.
    pub(super) text: Option<String>,
}

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

/// Takes UTF-8, or UTF-16 with a byte-order mark, with LF, CRLF or CR, in constant memory.
#[derive(Debug, Default)]
pub(super) struct Lines {
    /// Unknown until the second byte.
    encoding: Option<Encoding>,
    /// The line so far, with the code unit that is being read at its end.
    bytes: Vec<u8>,
    is_too_long: bool,
    is_after_return: bool,
    count: u64,
}

impl Lines {
    /// Takes the file's next byte, and gives the line that it ends.
    pub(super) fn push(&mut self, byte: u8) -> Option<Line> {
        self.bytes.push(byte);
        let (unit, width) = match (self.encoding, self.bytes.as_slice()) {
            (None, [0xfe | 0xff]) => return None,
            (None, start) => {
                let (encoding, first) = match start {
                    [0xff, 0xfe] => (Encoding::Utf16(u16::from_le_bytes), (0xfeff, 2)),
                    [0xfe, 0xff] => (Encoding::Utf16(u16::from_be_bytes), (0xfeff, 2)),
                    _ => (Encoding::Utf8, (byte.into(), 1)),
                };
                self.encoding = Some(encoding);
                first
            }
            (Some(Encoding::Utf8), _) => (byte.into(), 1),
            (Some(Encoding::Utf16(read)), bytes) => match bytes.as_chunks() {
                ([.., last], []) => (read(*last), 2),
                _ => return None,
            },
        };

        let is_return = unit == b'\r'.into();
        let was_after_return = std::mem::replace(&mut self.is_after_return, is_return);
        if is_return || unit == b'\n'.into() {
            self.bytes.truncate(self.bytes.len() - width);
            return (is_return || !was_after_return).then(|| self.take());
        }
        if self.bytes.len() > MAX_LINE_BYTES {
            self.is_too_long = true;
            self.bytes.clear();
        }
        None
    }

    /// Gives the last line, which is empty if the file ends with a line end.
    pub(super) fn finish(mut self) -> Line {
        self.take()
    }

    fn take(&mut self) -> Line {
        let text = match self.encoding {
            Some(Encoding::Utf16(read)) => {
                let units: Vec<_> = self.bytes.as_chunks().0.iter().copied().map(read).collect();
                String::from_utf16_lossy(&units)
            }
            _ => String::from_utf8_lossy(&self.bytes).into_owned(),
        };
        self.bytes.clear();
        self.count += 1;
        let fits = !std::mem::take(&mut self.is_too_long);
        Line { number: self.count, text: fits.then(|| text.replace('\u{feff}', "")) }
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
    fn encodings_and_line_ends_change_nothing() {
        for end in ["\n", "\r\n", "\r"] {
            // The code of `Њ` has a line feed's byte in it.
            let lines = ["", "Б5 Њ", "", "last"];
            let file = format!("\u{feff}{}", lines.join(end));
            assert_eq!(texts(lines.join(end).bytes()), lines);
            assert_eq!(texts(file.bytes()), lines);
            assert_eq!(texts(file.encode_utf16().flat_map(u16::to_le_bytes)), lines);
            assert_eq!(texts(file.encode_utf16().flat_map(u16::to_be_bytes)), lines);
        }
    }

    #[test]
    fn a_line_over_the_limit_is_refused_whole() {
        let longest = "x".repeat(MAX_LINE_BYTES);
        let file = format!("{longest}\n{longest}xy\nnext");
        assert_eq!(texts(file.bytes()), [&longest, "too long", "next"]);
    }
}
