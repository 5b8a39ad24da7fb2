//! The join code: digits, which every keyboard layout types alike.

use std::fmt;

use super::Address;
use super::protocol::random;

const SECRET_DIGITS: usize = 9;
/// A relay's numbers are as short as it has free, and have at most six digits.
const MAX_NAMEPLATE_DIGITS: usize = 6;

/// Such as `042-718-365`, or `7-042-718-365` for a relay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Code {
    /// The relay's number for the game, which is no secret.
    pub(super) nameplate: Option<u32>,
    pub(super) secret: String,
}

impl Code {
    /// Reads the digits, however they are grouped.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let mut digits: String = text.chars().filter(char::is_ascii_digit).collect();
        let length = digits.len().checked_sub(SECRET_DIGITS)?;
        let secret = digits.split_off(length);
        (length <= MAX_NAMEPLATE_DIGITS).then(|| Self { nameplate: digits.parse().ok(), secret })
    }

    pub(crate) const fn is_direct(&self) -> bool {
        self.nameplate.is_none()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.nameplate.iter().try_for_each(|it| write!(f, "{it}-"))?;
        write!(f, "{}-{}-{}", &self.secret[..3], &self.secret[3..6], &self.secret[6..])
    }
}

/// Nine digits from the system, whatever `--seed` says.
pub(super) fn new_secret() -> String {
    // Out of 2^64 values, the remainder's bias is far too small to help a guesser.
    format!("{:09}", u64::from_le_bytes(random()) % 1_000_000_000)
}

/// What a player who joins gives first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Relay(Code),
    /// Its code is still to be asked for.
    Direct(Address),
}

impl Target {
    /// A whole `parlour join` line may have been pasted.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.rsplit("parlour join").next().unwrap_or(text).trim();
        let code = || Code::parse(text).filter(|it| it.nameplate.is_some() && !text.contains(':'));
        // Four groups with dots between them are an address without its port.
        let is_bare_address = text.parse::<std::net::Ipv4Addr>().is_ok();
        let address = Address::parse(text).map(Self::Direct);
        address.or_else(|| code().filter(|_| !is_bare_address).map(Self::Relay))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grouping_does_not_matter_but_every_digit_does() {
        for typed in ["7-042-718-365", "7042718365", "\u{feff} 7 042 718 365;", "7–042–718–365"]
        {
            assert_eq!(Code::parse(typed).unwrap().to_string(), "7-042-718-365");
        }
        assert_eq!(Code::parse("042 718 365").unwrap().to_string(), "042-718-365");
        for typed in ["", "42-718-365", "open", "1234567-042-718-365"] {
            assert_eq!(Code::parse(typed), None, "{typed}");
        }
    }

    #[test]
    fn an_address_is_never_taken_for_a_code() {
        for typed in ["4000", "192.168.100.200:4000", "parlour join [::1]:4000"] {
            assert!(matches!(Target::parse(typed), Some(Target::Direct(_))), "{typed}");
        }
        assert!(matches!(Target::parse("parlour join 12-042-718-365"), Some(Target::Relay(_))));
        for typed in ["192.168.100.200", "192.168.100.200:99999", "042-718-365"] {
            assert_eq!(Target::parse(typed), None, "{typed}");
        }
    }
}
