//! The colours of the full screen, named by what they are for.

use anstyle::{Ansi256Color, AnsiColor, Color};

use crate::console::terminal::{Backdrop, Colors};

/// A foreground or a background. Text on the terminal's own background keeps to colours that read
/// on it, or on dark and light alike if the terminal has not said which it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
#[non_exhaustive]
pub enum Paint {
    Plain,
    /// Bold.
    Strong,
    /// Grey where the background is known, since many terminals make faint text darker on any.
    Faint,
    /// Reverse video. On a background, the glyph is cut out of that colour.
    Inverse,
    Accent,
    Good,
    Doubtful,
    Bad,
    /// The ground of a panel: a shade off the terminal's own.
    Card,
    Dark,
    Light,
    Danger,
    Warm,
    Selected,
    /// Where the arrow keys point.
    Cursor,
    LightSquare,
    DarkSquare,
    /// Where the last move was made.
    Trail,
    LightTarget,
    DarkTarget,
    Dot,
    Sea,
    /// The waves on the sea.
    Ripple,
    Shallows,
    Hull,
    Deck,
    Wreck,
    Fire,
    Flame,
}

/// What a cell is painted with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    pub front: Paint,
    pub back: Paint,
}

impl Ink {
    pub const PLAIN: Self = Paint::Plain.alone();
}

/// The colours that a terminal has, and what they are seen against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Palette {
    pub(crate) colors: Colors,
    pub(crate) backdrop: Backdrop,
}

impl Paint {
    pub const fn on(self, back: Self) -> Ink {
        Ink { front: self, back }
    }

    /// On the terminal's own background.
    pub const fn alone(self) -> Ink {
        self.on(Self::Plain)
    }

    /// The SGR parameter for the text attribute that the paint stands for, if it has no colour.
    pub(crate) const fn effect(self) -> Option<u8> {
        match self {
            Self::Strong => Some(1),
            Self::Faint => Some(2),
            Self::Inverse => Some(7),
            _ => None,
        }
    }

    pub(crate) fn color(self, Palette { colors, backdrop }: Palette) -> Option<Color> {
        let against = |unknown, dark, light| [unknown, dark, light][backdrop as usize];
        let (basic, extended) = match self {
            Self::Plain | Self::Strong | Self::Inverse => return None,
            Self::Faint | Self::Card
                if colors == Colors::Basic || backdrop == Backdrop::Unknown =>
            {
                return None;
            }
            Self::Faint => (AnsiColor::BrightBlack, against(0, 246, 242)),
            Self::Card => (AnsiColor::Black, against(0, 236, 254)),
            Self::Accent => (AnsiColor::Magenta, against(32, 75, 25)),
            Self::Good => (AnsiColor::Green, against(34, 114, 28)),
            Self::Doubtful => (AnsiColor::Yellow, against(172, 214, 130)),
            Self::Bad => (AnsiColor::Red, against(167, 203, 160)),
            Self::Dark => (AnsiColor::Black, 16),
            Self::Light => (AnsiColor::BrightWhite, 231),
            Self::Danger => (AnsiColor::BrightRed, 203),
            Self::Warm => (AnsiColor::Yellow, 214),
            Self::Selected => (AnsiColor::Green, 71),
            Self::Cursor => (AnsiColor::Magenta, 68),
            Self::LightSquare => (AnsiColor::Cyan, 180),
            Self::DarkSquare => (AnsiColor::BrightBlack, 137),
            Self::Trail => (AnsiColor::Yellow, 143),
            Self::LightTarget => (AnsiColor::Green, 108),
            Self::DarkTarget => (AnsiColor::Green, 65),
            Self::Dot => (AnsiColor::Black, 22),
            Self::Sea => (AnsiColor::Blue, 24),
            Self::Ripple => (AnsiColor::BrightBlue, 31),
            Self::Shallows => (AnsiColor::Blue, 31),
            Self::Hull => (AnsiColor::White, 250),
            Self::Deck => (AnsiColor::BrightBlack, 244),
            Self::Wreck => (AnsiColor::Black, 236),
            Self::Fire => (AnsiColor::Red, 160),
            Self::Flame => (AnsiColor::BrightYellow, 220),
        };
        match colors {
            Colors::None => None,
            Colors::Basic => Some(Color::Ansi(basic)),
            Colors::Extended => Some(Color::Ansi256(Ansi256Color(extended))),
        }
    }
}
