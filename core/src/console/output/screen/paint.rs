//! The colours of the full screen, named by what they are for.

use anstyle::{Ansi256Color, AnsiColor, Color};

use crate::console::Colors;

/// A foreground or a background. Text on the terminal's own background keeps to the terminal's
/// own colours, so that it reads on dark and light alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Paint {
    Plain,
    /// Bold.
    Strong,
    Faint,
    /// Reverse video.
    Inverse,
    Accent,
    LightSquare,
    DarkSquare,
    LightTrail,
    DarkTrail,
    Selected,
    Danger,
    WhitePiece,
    BlackPiece,
    Sea,
    Shallows,
    Foam,
    Hull,
    Warm,
}

/// What a cell is painted with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ink {
    pub(super) front: Paint,
    pub(super) back: Paint,
}

impl Ink {
    pub(super) const PLAIN: Self = Paint::Plain.alone();
}

impl Paint {
    pub(super) const fn on(self, back: Self) -> Ink {
        Ink { front: self, back }
    }

    /// On the terminal's own background.
    pub(super) const fn alone(self) -> Ink {
        self.on(Self::Plain)
    }

    /// The SGR parameter for the text attribute that the paint stands for.
    pub(super) const fn effect(self) -> Option<u8> {
        match self {
            Self::Strong => Some(1),
            Self::Faint => Some(2),
            Self::Inverse => Some(7),
            _ => None,
        }
    }

    pub(super) const fn color(self, colors: Colors) -> Option<Color> {
        let (basic, extended) = match self {
            Self::Plain | Self::Strong | Self::Faint | Self::Inverse => return None,
            Self::Accent => (AnsiColor::Cyan, 32),
            Self::LightSquare => (AnsiColor::White, 180),
            Self::DarkSquare => (AnsiColor::Cyan, 137),
            Self::LightTrail => (AnsiColor::Yellow, 143),
            Self::DarkTrail => (AnsiColor::Yellow, 100),
            Self::Selected => (AnsiColor::Green, 71),
            Self::Danger => (AnsiColor::Red, 160),
            // The 16 colours have no two middle tones on which white would show.
            Self::WhitePiece => (AnsiColor::Black, 231),
            Self::BlackPiece => (AnsiColor::Black, 16),
            Self::Sea => (AnsiColor::Blue, 24),
            Self::Shallows => (AnsiColor::Blue, 31),
            Self::Foam => (AnsiColor::BrightWhite, 231),
            Self::Hull => (AnsiColor::White, 250),
            Self::Warm => (AnsiColor::Yellow, 214),
        };
        match colors {
            Colors::None => None,
            Colors::Basic => Some(Color::Ansi(basic)),
            Colors::Extended => Some(Color::Ansi256(Ansi256Color(extended))),
        }
    }
}
