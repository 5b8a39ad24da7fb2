//! Parsers for the values of arguments.

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, StringValueParser, TypedValueParser};
use encoding_rs::Encoding;
use parlour_core::console::Language;

use crate::message::Message;

/// One of a few names, in any letter case. Shell completions offer them.
pub(super) fn one_of<T: FromStr + Clone + Send + Sync + 'static>(
    names: impl IntoIterator<Item = &'static str>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).try_map(|name| name.parse().map_err(|_| name))
}

/// Whatever `read` accepts. A refusal says what was `expected`.
pub(super) fn checked<T: Clone + Send + Sync + 'static>(
    read: impl Fn(&str) -> Option<T> + Clone + Send + Sync + 'static,
    expected: String,
) -> impl TypedValueParser<Value = T> {
    StringValueParser::new().try_map(move |text| read(text.trim()).ok_or_else(|| expected.clone()))
}

/// A whole number within bounds.
pub(super) fn number<T: FromStr + Into<u64> + PartialOrd + Copy + Send + Sync + 'static>(
    least: T,
    most: T,
    language: Language,
) -> impl TypedValueParser<Value = T> {
    let expected = Message::ExpectedNumber { least: least.into(), most: most.into() };
    let read = move |text: &str| text.parse().ok().filter(|n| (least..=most).contains(n));
    checked(read, expected.text(language))
}

/// An 8×8 map, written as a Java `long` or as its unsigned value.
pub(super) fn map(text: &str) -> Option<u64> {
    let text = text.to_ascii_lowercase().replace('_', "");
    let text = text.trim_end_matches([';', ' ']);
    let text = text.strip_suffix('l').unwrap_or(text);
    let (is_negative, unsigned) = match text.strip_prefix(['-', '\u{2212}']) {
        Some(unsigned) => (true, unsigned),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    };
    let (radix, digits) = match unsigned.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0b", digits)) => (2, digits),
        _ => (10, unsigned),
    };
    if digits.starts_with('+') {
        return None;
    }
    let magnitude = u64::from_str_radix(digits, radix).ok()?;
    if is_negative {
        0_i64.checked_sub_unsigned(magnitude).map(i64::cast_unsigned)
    } else {
        Some(magnitude)
    }
}

/// An encoding by any of its names on the web, such as `cp1251` or `koi8-r`.
pub(super) fn encoding(name: &str) -> Option<&'static Encoding> {
    Encoding::for_label_no_replacement(name.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_map_is_signed_or_unsigned_in_three_bases() {
        for text in [
            "-1150950973573693440L",
            "17295793100135858176",
            "0xF007_0030_0240_0000",
            "0b11110000_00000111_00000000_00110000_00000010_01000000_00000000_00000000L;",
        ] {
            assert_eq!(map(text), Some(0xf007_0030_0240_0000), "{text}");
        }
    }

    #[test]
    fn a_map_has_64_bits_and_no_more() {
        assert_eq!(map("-9223372036854775808"), Some(1 << 63));
        assert_eq!(map("18446744073709551615"), Some(u64::MAX));
        assert_eq!(map("-9223372036854775809"), None);
        assert_eq!(map("18446744073709551616"), None);
    }

    #[test]
    fn half_a_number_is_no_map() {
        for text in ["", "L", "-", "0x", "0b2", "--1", "-+1", "0x+1", "1LL", "1.5", "1é"] {
            assert_eq!(map(text), None, "{text}");
        }
    }
}
