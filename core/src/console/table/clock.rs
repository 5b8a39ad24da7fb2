//! The players' clock.

use core::fmt;
use core::str::FromStr;

use crate::player::Player;
use crate::registry::ParseNameError;

/// Ten hours each, and ten minutes a move, are beyond any game at one sitting.
const MAX_BASE_SECONDS: u32 = 36_000;
const MAX_INCREMENT_SECONDS: u32 = 600;

const LOW_MS: u32 = 20_000;

/// Minutes for each player, plus seconds for each move: `5+3`, `10` or `0.5+0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct TimeControl {
    pub(crate) base_seconds: u32,
    pub(crate) increment_seconds: u32,
}

impl TimeControl {
    pub(crate) const fn minutes(minutes: u32, increment_seconds: u32) -> Self {
        Self { base_seconds: minutes * 60, increment_seconds }
    }

    /// Any that a site may keep, even one that begins at zero.
    pub const fn of_seconds(base_seconds: u32, increment_seconds: u32) -> Self {
        const fn at_most(seconds: u32, most: u32) -> u32 {
            if seconds < most { seconds } else { most }
        }
        Self {
            base_seconds: at_most(base_seconds, MAX_BASE_SECONDS),
            increment_seconds: at_most(increment_seconds, MAX_INCREMENT_SECONDS),
        }
    }

    /// For each player, and for each move.
    pub const fn seconds(self) -> (u32, u32) {
        (self.base_seconds, self.increment_seconds)
    }

    pub(crate) fn new(base_seconds: u32, increment_seconds: u32) -> Option<Self> {
        ((1..=MAX_BASE_SECONDS).contains(&base_seconds)
            && increment_seconds <= MAX_INCREMENT_SECONDS)
            .then_some(Self { base_seconds, increment_seconds })
    }
}

impl FromStr for TimeControl {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |digits: &str| {
            let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit());
            digits.parse::<u16>().ok().filter(|_| is_plain).map(u32::from).ok_or(ParseNameError)
        };
        let (minutes, increment) = text.split_once('+').unwrap_or((text, "0"));
        let minutes = minutes.trim();
        let (whole, fraction) = minutes.split_once(['.', ',']).unwrap_or((minutes, "0"));
        let hundredths = match fraction.len() {
            1 => number(fraction)? * 10,
            2 => number(fraction)?,
            _ => return Err(ParseNameError),
        };
        let base_seconds = number(whole)? * 60 + (hundredths * 60 + 50) / 100;
        Self::new(base_seconds, number(increment.trim())?).ok_or(ParseNameError)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.base_seconds / 60)?;
        match (self.base_seconds % 60 * 100 + 30) / 60 {
            0 => {}
            hundredths if hundredths % 10 == 0 => write!(f, ".{}", hundredths / 10)?,
            hundredths => write!(f, ".{hundredths:02}")?,
        }
        write!(f, "+{}", self.increment_seconds)
    }
}

/// The time that each player has left. The console says when it passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    pub(crate) control: TimeControl,
    pub(crate) left_ms: [u32; 2],
    has_rung: [bool; 2],
}

/// A time as a clock shows it: `1:30:00`, `4:07` or `0:09.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    Seconds(u32),
    Tenths(u32),
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Tenths(it) => write!(f, "0:{:02}.{}", it / 10, it % 10),
            Self::Seconds(it @ ..3600) => write!(f, "{}:{:02}", it / 60, it % 60),
            Self::Seconds(it) => write!(f, "{}:{:02}:{:02}", it / 3600, it / 60 % 60, it % 60),
        }
    }
}

impl Clock {
    pub(crate) const fn new(control: TimeControl) -> Self {
        Self { control, left_ms: [control.base_seconds * 1000; 2], has_rung: [false; 2] }
    }

    /// Whole seconds, rounded up so that zero means a fallen flag.
    pub(crate) const fn seconds_left(&self, player: Player) -> u32 {
        self.left_ms[player as usize].div_ceil(1000)
    }

    /// The seconds at which someone who cannot see the clock is told, if `player` has just passed
    /// them on the way down from `before`.
    pub(crate) fn passed_warning(&self, player: Player, before: u32) -> Option<u32> {
        let (left, half) = (self.seconds_left(player), self.control.base_seconds / 2);
        let mut marks = [half.min(10), 30, 60].into_iter();
        marks.find(|&mark| mark <= half && (left..before).contains(&mark))
    }

    pub(crate) const fn reading(&self, player: Player) -> Reading {
        Reading::Seconds(self.seconds_left(player))
    }

    pub(crate) const fn is_low(&self, player: Player) -> bool {
        self.left_ms[player as usize] < LOW_MS
    }

    /// For a clock that is seen running: with tenths once time is low.
    pub(crate) const fn fine_reading(&self, player: Player) -> Reading {
        if self.is_low(player) {
            Reading::Tenths(self.left_ms[player as usize].div_ceil(100))
        } else {
            self.reading(player)
        }
    }

    /// The milliseconds until [`fine_reading`](Self::fine_reading) changes.
    pub(crate) const fn next_tick_ms(&self, player: Player) -> u32 {
        let (left, step) =
            (self.left_ms[player as usize], if self.is_low(player) { 100 } else { 1000 });
        if left == LOW_MS { 1 } else { (left + step - 1) % step + 1 }
    }

    /// True the first time that it finds the player's time low, and never again.
    pub(crate) const fn ring(&mut self, player: Player) -> bool {
        self.is_low(player) && !core::mem::replace(&mut self.has_rung[player as usize], true)
    }

    pub(crate) const fn increment_ms(&self) -> u32 {
        self.control.increment_seconds * 1000
    }

    pub(crate) fn spend(&mut self, player: Player, ms: u32) {
        let left = &mut self.left_ms[player as usize];
        *left = left.saturating_sub(ms);
    }

    /// Leaves at least a second, so that an undo never makes a flag fall.
    pub(crate) fn remove_increment(&mut self, player: Player) {
        let spare = self.left_ms[player as usize].saturating_sub(1000);
        self.spend(player, self.increment_ms().min(spare));
    }

    pub(crate) fn add_increment(&mut self, player: Player) {
        self.left_ms[player as usize] =
            self.left_ms[player as usize].saturating_add(self.increment_ms());
    }
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::TimeControl;

    #[test]
    fn a_time_control_is_minutes_plus_seconds() {
        for (typed, seconds, shown) in [
            ("5+3", (300, 3), "5+3"),
            ("10", (600, 0), "10+0"),
            ("0,5 + 1", (30, 1), "0.5+1"),
            ("0.05+0", (3, 0), "0.05+0"),
        ] {
            let control: TimeControl = typed.parse().unwrap();
            assert_eq!((control.base_seconds, control.increment_seconds), seconds);
            assert_eq!(control.to_string(), shown);
        }
    }

    #[test]
    fn a_time_control_is_neither_empty_nor_endless() {
        for typed in ["", "0+5", "+3", "5+", "5++3", "-1", "601", "5+601", "1.234", "99999999999"] {
            assert!(typed.parse::<TimeControl>().is_err(), "{typed}");
        }
    }
}
