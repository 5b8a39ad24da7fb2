//! The join code: nine digits, which every keyboard layout types alike.

use parlour_core::console::Language;
use rand_core::RngCore;

use crate::environment;
use crate::failure::Failure;

/// A fresh code such as `042-718-365`. It comes from the system, whatever `--seed` says.
pub(crate) fn new_code(language: Language) -> Result<String, Failure> {
    let mut generator = environment::generator(None, language)?;
    // Out of 2^64 values, the remainder's bias is far too small to help a guesser.
    let groups = [(); 3].map(|()| format!("{:03}", generator.next_u64() % 1000));
    Ok(groups.join("-"))
}

/// Whether the guess has the code's digits, however they are grouped.
pub(super) fn matches(code: &str, guess: &str) -> bool {
    let code = digits(code);
    !code.is_empty() && code == digits(guess)
}

pub(super) fn digits(text: &str) -> String {
    text.chars().filter(char::is_ascii_digit).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grouping_does_not_matter_but_every_digit_does() {
        for guess in ["042-718-365", "042718365", "\u{feff} 042 718 365;"] {
            assert!(matches("042-718-365", guess), "{guess}");
        }
        for guess in ["", "42-718-365", "042-718", "042-718-3650", "042-718-366"] {
            assert!(!matches("042-718-365", guess), "{guess}");
        }
    }

    #[test]
    fn a_doctored_code_without_digits_admits_nobody() {
        assert!(!matches("open", "open"));
    }
}
