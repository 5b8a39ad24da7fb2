//! The lines exchanged before a guest reaches the console.
//!
//! The host greets with `Parlour. ` and asks for the code. A person on `nc` types just the code.
//! `parlour join` adds `parlour/1` and its settings to that line, and is answered `ok` or `no`.

use std::io::{self, ErrorKind};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use parlour_core::console::{Colors, Language, Link, PortConfig, Style};

use crate::source;

pub(super) const GREETING: &str = "Parlour. ";
pub(super) const ADMITTED: &str = "ok";
pub(super) const REFUSED: &str = "no";
/// The last byte sent to `parlour join`, which tells a goodbye from a lost connection.
pub(super) const FAREWELL: u8 = 0x04;

const PROTOCOL: &str = "parlour/1";
/// Twice the longest line that either side sends.
const MAX_LINE_BYTES: usize = 256;
const COLORS: [(Colors, &str); 3] =
    [(Colors::None, "0"), (Colors::Basic, "16"), (Colors::Extended, "256")];

/// What a guest's screen is like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Settings {
    pub(super) link: Link,
    pub(super) language: Language,
    pub(super) style: Option<Style>,
    pub(super) colors: Colors,
}

impl Settings {
    /// What is assumed of a guest who says nothing.
    pub(super) fn plain(language: Language) -> Self {
        Self { link: Link::Lines, language, style: None, colors: Colors::None }
    }

    pub(super) fn config(self) -> PortConfig {
        let config = PortConfig::new(self.link).language(self.language).colors(self.colors);
        self.style.map_or(config, |style| config.style(style))
    }

    /// The line with which `parlour join` offers a code.
    pub(super) fn hello(self, code: &str) -> String {
        let link = match self.link {
            Link::Terminal { columns, rows } => format!("{columns}x{rows}"),
            Link::Pipe => "pipe".to_owned(),
            _ => "lines".to_owned(),
        };
        let language = self.language.name();
        let style = self.style.map_or("default", Style::name);
        let colors = COLORS.iter().find(|(colors, _)| *colors == self.colors);
        let colors = colors.map_or("0", |(_, name)| name);
        format!("{code} {PROTOCOL} link={link} lang={language} style={style} colors={colors}\n")
    }

    /// Unknown settings are passed over, so that a later version can add some.
    fn set(&mut self, key: &str, value: &str) -> Option<()> {
        match (key, value) {
            ("link", "pipe") => self.link = Link::Pipe,
            ("link", size) => {
                let (columns, rows) = size.split_once('x')?;
                self.link =
                    Link::Terminal { columns: columns.parse().ok()?, rows: rows.parse().ok()? };
            }
            ("lang", _) => self.language = value.parse().ok()?,
            ("style", _) => self.style = value.parse().ok(),
            ("colors", _) => self.colors = COLORS.iter().find(|(_, name)| *name == value)?.0,
            _ => {}
        }
        Some(())
    }
}

/// Splits a guest's line into the guess and, if it came from `parlour join`, the settings.
pub(super) fn read_hello(line: &str, language: Language) -> (&str, Option<Settings>) {
    let Some((guess, rest)) = line.split_once(PROTOCOL) else { return (line, None) };
    let mut settings = Settings::plain(language);
    for (key, value) in rest.split_whitespace().filter_map(|word| word.split_once('=')) {
        settings.set(key, value);
    }
    (guess, Some(settings))
}

/// Reads one short line, and not a byte more: what follows belongs to the game.
///
/// The deadline is for the whole line, so a trickle of bytes cannot stretch it.
pub(super) fn read_line(mut stream: &TcpStream, deadline: Instant) -> io::Result<String> {
    let mut line = Vec::new();
    let mut byte = [0];
    loop {
        let left = deadline.saturating_duration_since(Instant::now());
        if left.is_zero() {
            return Err(ErrorKind::TimedOut.into());
        }
        stream.set_read_timeout(Some(left))?;
        if source::read(&mut stream, &mut byte)? == 0 {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        match byte {
            [b'\n' | b'\r'] => break,
            _ if line.len() == MAX_LINE_BYTES => return Err(ErrorKind::InvalidData.into()),
            _ => line.extend(byte),
        }
    }
    if byte == *b"\r" {
        stream.set_read_timeout(Some(Duration::from_millis(50)))?;
        if stream.peek(&mut byte).is_ok() && byte == *b"\n" {
            source::read(&mut stream, &mut byte)?;
        }
    }
    stream.set_read_timeout(None)?;
    Ok(String::from_utf8_lossy(&line).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_survive_the_trip() {
        let settings = Settings {
            link: Link::Terminal { columns: 132, rows: 43 },
            language: Language::Greek,
            style: Some(Style::Ascii),
            colors: Colors::Extended,
        };
        let hello = settings.hello("123");
        assert_eq!(read_hello(&hello, Language::Russian), ("123 ", Some(settings)));
    }

    #[test]
    fn unknown_and_malformed_settings_are_passed_over() {
        let hello = "1 parlour/1 link=9x99999 lang=xx sound=on colors";
        let plain = Settings::plain(Language::Russian);
        assert_eq!(read_hello(hello, Language::Russian), ("1 ", Some(plain)));
    }
}
