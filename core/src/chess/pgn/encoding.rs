//! The character encodings that PGN files come in.
//!
//! UTF-16 shows in a file's first two bytes and is turned into UTF-8 as it arrives. Nothing tells the
//! eight-bit encodings apart in advance, and files are often joined, so those are judged per token.

/// Turns a stream that may be UTF-16 into one whose ASCII is single bytes.
#[derive(Clone, Copy, Debug)]
pub(super) enum Narrower {
    Start,
    /// The first byte does not tell yet. If it was text, it has been passed on.
    Second(u8),
    Bytes,
    Utf16 {
        big_endian: bool,
        first_byte: Option<u8>,
        high_surrogate: Option<u16>,
    },
}

impl Narrower {
    /// Takes a byte, and gives back the UTF-8 or eight-bit text that it completes.
    pub(super) fn push<'a>(&mut self, byte: u8, out: &'a mut [u8; 4]) -> &'a [u8] {
        let utf16 = |big_endian| Self::Utf16 { big_endian, first_byte: None, high_surrogate: None };
        out[0] = byte;
        let mut len = 1;
        match self {
            Self::Bytes => {}
            Self::Start => {
                *self = Self::Second(byte);
                len = usize::from(!matches!(byte, 0 | 0xfe | 0xff));
            }
            Self::Second(first) => {
                (*self, len) = match (*first, byte) {
                    (0xff, 0xfe) | (1.., 0) => (utf16(false), 0),
                    (0xfe, 0xff) => (utf16(true), 0),
                    (0, 1..) => (utf16(true), 1),
                    _ => (Self::Bytes, 1),
                };
            }
            Self::Utf16 { big_endian, first_byte, high_surrogate } => {
                let Some(first) = first_byte.take() else {
                    *first_byte = Some(byte);
                    return &[];
                };
                let pair = if *big_endian { [first, byte] } else { [byte, first] };
                let c = join_surrogates(high_surrogate, u16::from_be_bytes(pair));
                len = c.map_or(0, |c| c.encode_utf8(out).len());
            }
        }
        &out[..len]
    }
}

fn join_surrogates(high: &mut Option<u16>, unit: u16) -> Option<char> {
    let earlier = high.take();
    if let 0xd800..=0xdbff = unit {
        *high = Some(unit);
        return None;
    }
    let last = char::decode_utf16(earlier.into_iter().chain([unit])).last()?;
    Some(last.unwrap_or(char::REPLACEMENT_CHARACTER))
}

/// The characters of a token in UTF-8, Latin-1 or Windows-1251.
pub(super) fn decode(bytes: &[u8]) -> impl Iterator<Item = char> {
    let (utf8, legacy) = match str::from_utf8(bytes) {
        Ok(text) => (text, &[][..]),
        Err(_) => ("", bytes),
    };
    let code_page = if looks_cyrillic(legacy) { cyrillic } else { western };
    utf8.chars().chain(legacy.iter().map(move |&byte| code_page(byte)))
}

/// One of the spaces that web pages and joined files leave between words.
pub(super) struct WideSpace {
    pub(super) start: usize,
    pub(super) has_width: bool,
}

/// The space other than ASCII's that `text` ends with, in UTF-8 or Latin-1.
#[inline]
pub(super) fn wide_space(text: &[u8]) -> Option<WideSpace> {
    let (len, has_width) = match *text {
        [.., 0..0x80] => return None,
        // In UTF-8 no character begins in the middle of another, so the 0xC2 is a letter.
        [.., 0..0x80, 0xa0] | [.., 0xc0..=0xff, 0xc2, 0xa0] => (1, true),
        [.., 0xc2, 0xa0] => (2, true),
        // U+2000 to U+200A, U+202F, U+205F and U+3000.
        [.., 0xe2, 0x80, 0x80..=0x8a | 0xaf] | [.., 0xe2, 0x81, 0x9f] | [.., 0xe3, 0x80, 0x80] => {
            (3, true)
        }
        // U+200B, U+2060 and the byte-order mark.
        [.., 0xe2, 0x80, 0x8b] | [.., 0xe2, 0x81, 0xa0] | [.., 0xef, 0xbb, 0xbf] => (3, false),
        _ => return None,
    };
    Some(WideSpace { start: text.len() - len, has_width })
}

/// How much of a long text can go ahead as a piece. What stays may be half a character, half an
/// escape, or the spaces and the quote at its end.
pub(super) fn piece_len(text: &[u8]) -> usize {
    const MOST_KEPT: usize = 64;
    let starts_character = |&at: &usize| !matches!(text[at], 0x80..0xc0);
    let mut cuts = (text.len() - MOST_KEPT..text.len()).rev().filter(starts_character);
    let after_letter = cuts.clone().find(|&at| !matches!(text[at - 1], 0..=b' ' | b'"' | b']'));
    let cut = after_letter.or_else(|| cuts.next()).unwrap_or(text.len() - 1);
    cut - text[..cut].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2
}

/// Cyrillic words are all high bytes, while an accented letter stands among plain ones.
fn looks_cyrillic(bytes: &[u8]) -> bool {
    let vote = |pair: &[u8]| match (pair[0], pair[1]) {
        (0xc0.., 0xc0..) => 1,
        (0xc0.., other) | (other, 0xc0..) if other.is_ascii_alphabetic() => -1,
        _ => 0,
    };
    bytes.windows(2).map(vote).sum::<i32>() > 0
}

/// Latin-1, with the letters and punctuation that Windows puts in place of its control codes.
fn western(byte: u8) -> char {
    const FROM_0X80: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
    let windows = byte.checked_sub(0x80).and_then(|i| FROM_0X80.chars().nth(i.into()));
    windows.unwrap_or(byte.into())
}

/// Windows-1251.
fn cyrillic(byte: u8) -> char {
    const FROM_0X80: &str =
        "ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—�™љ›њќћџ\u{a0}ЎўЈ¤Ґ¦§Ё©Є«¬\u{ad}®Ї°±Ііґµ¶·ё№є»јЅѕї";
    let c = match byte {
        ..0x80 => None,
        0x80..0xc0 => FROM_0X80.chars().nth(usize::from(byte - 0x80)),
        0xc0.. => char::from_u32(u32::from('А') + u32::from(byte - 0xc0)),
    };
    c.unwrap_or(byte.into())
}
