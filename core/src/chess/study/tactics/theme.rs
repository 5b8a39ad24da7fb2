//! The themes, their names in Lichess's puzzle file, and sets of them.

use core::fmt;

/// A kind of tactic, or of position. Its number is its bit in the built-in set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Theme {
    /// The first move mates.
    MateInOne = 0,
    /// The second move mates.
    MateInTwo = 1,
    /// The third move mates.
    MateInThree = 2,
    /// The line ends in mate, however long it is.
    Mate = 3,
    /// Mate along the king's first rank, where its own pieces shut it in.
    BackRank = 4,
    /// The first move takes a piece that nothing defends.
    HangingPiece = 5,
    /// One piece attacks two that cannot both be saved.
    Fork = 6,
    /// An attacked piece steps aside, and the lesser one behind it is taken.
    Skewer = 7,
    /// A move opens a line for another piece, which checks or takes along it.
    DiscoveredAttack = 8,
    /// A piece cannot take or flee, since it shields its king.
    Pin = 9,
    /// A defender is drawn away, and what it guarded falls.
    Deflection = 10,
    /// The king or the queen is made to take on a square where it is then attacked.
    Attraction = 11,
    /// A pawn promotes.
    Promotion = 12,
    /// Two pawns' worth or more is given up on the way.
    Sacrifice = 13,
    /// At most six pieces are left, beside kings and pawns.
    Endgame = 14,
}

impl Theme {
    /// Every theme. Of two that fit a line, the earlier says more about it.
    pub const ALL: &[Self] = &[
        Self::MateInOne,
        Self::MateInTwo,
        Self::MateInThree,
        Self::Mate,
        Self::BackRank,
        Self::HangingPiece,
        Self::Fork,
        Self::Skewer,
        Self::DiscoveredAttack,
        Self::Pin,
        Self::Deflection,
        Self::Attraction,
        Self::Promotion,
        Self::Sacrifice,
        Self::Endgame,
    ];

    /// The word for it in Lichess's puzzle file.
    pub const fn key(self) -> &'static str {
        match self {
            Self::MateInOne => "mateIn1",
            Self::MateInTwo => "mateIn2",
            Self::MateInThree => "mateIn3",
            Self::Mate => "mate",
            Self::BackRank => "backRankMate",
            Self::HangingPiece => "hangingPiece",
            Self::Fork => "fork",
            Self::Skewer => "skewer",
            Self::DiscoveredAttack => "discoveredAttack",
            Self::Pin => "pin",
            Self::Deflection => "deflection",
            Self::Attraction => "attraction",
            Self::Promotion => "promotion",
            Self::Sacrifice => "sacrifice",
            Self::Endgame => "endgame",
        }
    }

    /// The theme with this [`key`](Self::key), in either case.
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|theme| theme.key().eq_ignore_ascii_case(key))
    }
}

/// A set of themes. It is shown as their keys, with spaces between.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Themes(pub(crate) u16);

impl Themes {
    /// No theme.
    pub const NONE: Self = Self(0);

    /// Whether `theme` is in the set.
    pub const fn contains(self, theme: Theme) -> bool {
        self.0 >> theme as u16 & 1 != 0
    }

    /// The themes, in the order of [`Theme::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Theme> + Clone {
        Theme::ALL.iter().copied().filter(move |&theme| self.contains(theme))
    }

    /// Adds `theme` if it `applies`.
    pub(super) const fn set(&mut self, theme: Theme, applies: bool) {
        self.0 |= (applies as u16) << theme as u16;
    }

    pub(crate) const fn without(self, theme: Theme) -> Self {
        Self(self.0 & !(1 << theme as u16))
    }
}

impl FromIterator<Theme> for Themes {
    fn from_iter<I: IntoIterator<Item = Theme>>(themes: I) -> Self {
        Self(themes.into_iter().fold(0, |bits, theme| bits | 1 << theme as u16))
    }
}

impl fmt::Display for Themes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut gap = "";
        self.iter()
            .try_for_each(|theme| write!(f, "{}{}", core::mem::replace(&mut gap, " "), theme.key()))
    }
}

impl fmt::Debug for Themes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
