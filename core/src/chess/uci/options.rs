//! The options that a GUI can set.

use core::fmt;

use super::Fault;
use crate::chess::engine::Search;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Name {
    Hash,
    Level,
    Pico,
    Threads,
    MultiPv,
    Ponder,
    MoveOverhead,
    ShowWdl,
    Chess960,
    LimitStrength,
    Elo,
}

/// What the engine runs on, which decides its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Machine {
    Desktop,
    Pico,
    Pico2,
}

impl Machine {
    /// The board that this was built for.
    pub(crate) const BOARD: Self =
        if cfg!(all(target_os = "none", feature = "threads")) { Self::Pico2 } else { Self::Pico };
}

/// The values that an option takes. A check box is off until it is set.
#[derive(Clone, Copy, Debug)]
enum Kind {
    Check,
    Spin { default: u16, min: u16, max: u16 },
}

impl Name {
    const ALL: [Self; 11] = [
        Self::Hash,
        Self::Level,
        Self::Pico,
        Self::Threads,
        Self::MultiPv,
        Self::Ponder,
        Self::MoveOverhead,
        Self::ShowWdl,
        Self::Chess960,
        Self::LimitStrength,
        Self::Elo,
    ];

    pub(super) fn find(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|name| name.text().eq_ignore_ascii_case(text))
    }

    const fn text(self) -> &'static str {
        match self {
            Self::Hash => "Hash",
            Self::Level => "Level",
            Self::Pico => "Pico",
            Self::Threads => "Threads",
            Self::MultiPv => "MultiPV",
            Self::Ponder => "Ponder",
            Self::MoveOverhead => "Move Overhead",
            Self::ShowWdl => "UCI_ShowWDL",
            Self::Chess960 => "UCI_Chess960",
            Self::LimitStrength => "UCI_LimitStrength",
            Self::Elo => "UCI_Elo",
        }
    }

    fn kind(self, machine: Machine) -> Kind {
        let is_desktop = machine == Machine::Desktop;
        let spin = |default, min, max| Kind::Spin { default, min, max };
        match self {
            Self::Hash if is_desktop => spin(16, 1, 32_768),
            Self::Threads if is_desktop => spin(1, 1, u8::MAX.into()),
            Self::MultiPv if is_desktop => spin(1, 1, Search::MAX_LINES.into()),
            Self::Threads if machine == Machine::Pico2 => spin(2, 1, 2),
            // A board's table is fixed, and smaller than the smallest that UCI can name.
            Self::Hash | Self::Threads => spin(1, 1, 1),
            Self::MultiPv => spin(1, 1, 3),
            Self::Level => spin(0, 0, 8),
            Self::MoveOverhead => spin(10, 0, 5000),
            Self::Elo => spin(1500, 400, 2200),
            Self::Pico | Self::Ponder | Self::ShowWdl | Self::Chess960 | Self::LimitStrength => {
                Kind::Check
            }
        }
    }
}

/// Every option's value. It is shown as the `option` lines that declare them.
#[derive(Clone, Debug)]
pub(super) struct UciOptions {
    machine: Machine,
    values: [u16; Name::ALL.len()],
}

impl UciOptions {
    pub(super) fn new(machine: Machine) -> Self {
        let values = Name::ALL.map(|name| match name.kind(machine) {
            Kind::Check => u16::from(name == Name::Pico && machine == Machine::Pico),
            Kind::Spin { default, .. } => default,
        });
        Self { machine, values }
    }

    pub(super) const fn get(&self, name: Name) -> u16 {
        self.values[name as usize]
    }

    pub(super) const fn is_on(&self, name: Name) -> bool {
        self.get(name) != 0
    }

    pub(super) fn set(&mut self, name: Name, value: &str) -> Result<(), Fault> {
        self.values[name as usize] = match name.kind(self.machine) {
            Kind::Check if value == "true" => 1,
            Kind::Check if name == Name::Pico && self.machine == Machine::Pico => {
                return Err(Fault::NoPicoOption);
            }
            Kind::Check if value == "false" => 0,
            Kind::Check => return Err(Fault::NotTrueOrFalse(name.text())),
            Kind::Spin { min, max, .. } => {
                let number = value.parse().ok().filter(|number| (min..=max).contains(number));
                number.ok_or(Fault::OutOfRange(name.text(), min, max))?
            }
        };
        Ok(())
    }
}

impl fmt::Display for UciOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_offered = |&name: &Name| name != Name::Pico || self.machine != Machine::Pico;
        for name in Name::ALL.into_iter().filter(is_offered) {
            write!(f, "option name {} type ", name.text())?;
            match name.kind(self.machine) {
                Kind::Check => writeln!(f, "check default false")?,
                Kind::Spin { default, min, max } => {
                    writeln!(f, "spin default {default} min {min} max {max}")?;
                }
            }
        }
        Ok(())
    }
}
