//! The 8×8 board as one 64-bit word, and a game for one player on it.

use core::fmt::{self, Write};

use rand_core::RngCore;

use super::{
    Cell, CellError, Cells, Chart, Computer, Fleet, Log, Player, Report, Rules, Ship, Shot,
    ShotError, Skill, Target, read_cell,
};

const RULES: Rules = Rules::Small;

/// A map and the shots at it, a bit for each cell: A1 is bit 63, B1 is bit 62 and H8 is bit 0.
///
/// Any map is valid, whether or not its ships follow the rules.
///
/// # Examples
///
/// ```
/// use parlour_core::battleship::Battleship8x8;
///
/// let mut battle = Battleship8x8::new(0xf007_0030_0240_0000);
/// assert_eq!(battle.shoot("A1"), Ok(true));
/// assert_eq!(battle.shoot("B2"), Ok(false));
/// assert!(battle.state().to_string().starts_with("☒☐☐☐....\n.×...☐☐☐\n"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Battleship8x8 {
    /// The cells that hold a ship.
    pub ships: u64,
    /// The cells that have been shot at.
    pub shots: u64,
}

impl Battleship8x8 {
    /// A map that nobody has shot at yet.
    pub const fn new(map: u64) -> Self {
        Self { ships: map, shots: 0 }
    }

    /// Reads a map as Java or Rust writes it: signed or not, in decimal, `0x` or `0b`, with any `_`
    /// between its digits and an `L` after them.
    ///
    /// ```
    /// use parlour_core::battleship::Battleship8x8;
    ///
    /// assert_eq!(Battleship8x8::read_map("-1150950973573693440L"), Some(0xf007_0030_0240_0000));
    /// ```
    pub fn read_map(text: &str) -> Option<u64> {
        let text = text.trim_end_matches([';', ' ']);
        let text = text.strip_suffix(['l', 'L']).unwrap_or(text);
        let (is_negative, unsigned) = match text.strip_prefix(['-', '\u{2212}']) {
            Some(unsigned) => (true, unsigned),
            None => (false, text.strip_prefix('+').unwrap_or(text)),
        };
        let (radix, digits) = match unsigned.split_at_checked(2) {
            Some(("0x" | "0X", digits)) => (16, digits),
            Some(("0b" | "0B", digits)) => (2, digits),
            _ => (10, unsigned),
        };
        let mut digits =
            digits.chars().filter(|&it| it != '_').map(|it| it.to_digit(radix).map(u64::from));
        let first = digits.next()??;
        let magnitude =
            digits.try_fold(first, |sum, it| sum.checked_mul(radix.into())?.checked_add(it?))?;
        match is_negative {
            true => 0_i64.checked_sub_unsigned(magnitude).map(i64::cast_unsigned),
            false => Some(magnitude),
        }
    }

    /// Notes a shot such as `"A1"` and tells whether the cell holds a ship, also on a repeat.
    ///
    /// # Errors
    ///
    /// A [`CellError`] unless the text names a cell from A1 to H8; nothing is then noted.
    pub fn shoot(&mut self, cell: &str) -> Result<bool, CellError> {
        let bit = bit(read_cell(RULES, cell)?);
        self.shots |= bit;
        Ok(self.ships & bit != 0)
    }

    /// Eight lines, with no newline after the last: `.` water, `×` a miss, `☐` a ship, `☒` a hit.
    pub fn state(&self) -> impl fmt::Display + use<> {
        let Self { ships, shots } = *self;
        fmt::from_fn(move |f| {
            for cell in RULES.board() {
                if cell.x() == 0 && cell.y() > 0 {
                    f.write_char('\n')?;
                }
                f.write_char(match (ships & bit(cell) != 0, shots & bit(cell) != 0) {
                    (false, false) => '.',
                    (false, true) => '×',
                    (true, false) => '☐',
                    (true, true) => '☒',
                })?;
            }
            Ok(())
        })
    }
}

/// One player against any 8×8 map, laid out as in [`Battleship8x8`].
///
/// If the map is a legal fleet under [`Rules::Small`], ships sink and their halos are marked. On
/// any other map ships may touch, so a shot is only a hit or a miss.
///
/// # Examples
///
/// ```
/// use parlour_core::battleship::{Hunt, Rules, Shot, read_cell};
///
/// let mut hunt = Hunt::new(0b11);
/// assert_eq!(hunt.shoot(read_cell(Rules::Small, "H8")?)?, Shot::Hit);
/// assert_eq!(hunt.cells_left(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hunt {
    hunted: Hunted,
    log: Log,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hunted {
    Fleet(Target),
    Map { ships: Cells, chart: Chart },
}

impl Hunt {
    /// The map with the shots so far.
    pub(crate) fn as_map(&self) -> Battleship8x8 {
        let shots = self.log.reports().fold(0, |shots, it| shots | bit(it.cell));
        Battleship8x8 { ships: self.map(), shots }
    }

    /// A hunt for the set bits of `map`.
    pub fn new(map: u64) -> Self {
        let ships = RULES.board().into_iter().filter(|&cell| map & bit(cell) != 0).collect();
        let hunted = match as_fleet(ships) {
            Some(fleet) => Hunted::Fleet(Target::new(fleet)),
            None => Hunted::Map { ships, chart: Chart::blank(RULES) },
        };
        Self { hunted, log: Log::EMPTY }
    }

    /// A hunt for a legal fleet, each layout equally likely.
    pub fn random(rng: &mut dyn RngCore) -> Self {
        Self::new(as_map(Computer::new(Skill::Medium).arrange(RULES, rng).cells()))
    }

    /// The map being hunted.
    pub fn map(&self) -> u64 {
        as_map(self.ships())
    }

    /// The cells that hold a ship, to be kept from the player until the end.
    pub fn ships(&self) -> Cells {
        match &self.hunted {
            Hunted::Fleet(target) => target.fleet().cells(),
            Hunted::Map { ships, .. } => *ships,
        }
    }

    /// Fires one shot.
    ///
    /// # Errors
    ///
    /// A [`ShotError`] if the cell is off the board or known, or the hunt is won.
    pub fn shoot(&mut self, cell: Cell) -> Result<Shot, ShotError> {
        let (shot, ship) = match &mut self.hunted {
            Hunted::Fleet(target) => target.check(cell).map(|()| target.answer(cell)),
            Hunted::Map { ships, chart } if (*ships - chart.hits()).is_empty() => {
                Err(ShotError::GameOver)
            }
            Hunted::Map { ships, chart } => chart.check(cell).map(|()| {
                chart.mark(cell, ships.contains(cell));
                (if ships.contains(cell) { Shot::Hit } else { Shot::Miss }, None)
            }),
        }?;
        self.log.push(Report { shooter: Player::One, cell, shot, ship, opens_salvo: true });
        Ok(shot)
    }

    /// What the player knows.
    pub const fn chart(&self) -> Chart {
        match &self.hunted {
            Hunted::Fleet(target) => target.chart(),
            Hunted::Map { chart, .. } => *chart,
        }
    }

    /// The shots so far, in order.
    pub fn shots(&self) -> &[Cell] {
        self.log.cells()
    }

    pub(crate) const fn log(&self) -> &Log {
        &self.log
    }

    /// The fleet, if the map is a legal one.
    pub(crate) const fn fleet(&self) -> Option<&Fleet> {
        if let Hunted::Fleet(target) = &self.hunted { Some(target.fleet()) } else { None }
    }

    /// What the player knew after this many `shots`.
    pub(crate) fn chart_after(&self, shots: usize) -> Chart {
        let mut replay = Self::new(self.map());
        self.shots().iter().take(shots).for_each(|&cell| _ = replay.shoot(cell));
        replay.chart()
    }

    /// The number of ship cells not yet hit.
    pub fn cells_left(&self) -> u32 {
        (self.ships() - self.chart().hits()).len()
    }

    /// Whether every ship cell has been hit. An empty map is won from the start.
    pub fn is_won(&self) -> bool {
        self.cells_left() == 0
    }
}

/// The bit of a cell that lies on the 8×8 board.
fn bit(cell: Cell) -> u64 {
    1 << 63 >> (cell.y() * RULES.size() + cell.x())
}

fn as_map(cells: Cells) -> u64 {
    cells.into_iter().fold(0, |map, cell| map | bit(cell))
}

/// The legal fleet that covers exactly these cells.
fn as_fleet(cells: Cells) -> Option<Fleet> {
    let mut fleet = Fleet::new(RULES);
    while let Some(length) = fleet.next_length() {
        let group = (cells - fleet.cells()).groups().find(|group| group.len() == length.into())?;
        fleet.place(Ship::from_cells(group)?).ok()?;
    }
    (fleet.cells() == cells).then_some(fleet)
}
