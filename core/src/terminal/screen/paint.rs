//! The colours of the full screen, named by what they are for.

use anstyle::{Ansi256Color, AnsiColor, Color};

use crate::terminal::Colors;

/// A foreground or a background. Text on the terminal's own background keeps to the terminal's
/// own colours, so that it reads on dark and light alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paint {
    Plain,
    LightSquare,
    DarkSquare,
    LightTrail,
    DarkTrail,
    Selected,
    Danger,
    Sea,
    Shallows,
    Hull,
    Warm,
    Dark,
    Light,
    // The rest are foregrounds only.
    /// Bold.
    Strong,
    Faint,
    /// Reverse video. On a background, the glyph is cut out of that colour.
    Inverse,
    Accent,
}

const BACKGROUNDS: u8 = Paint::Light as u8 + 1;

/// What a cell is painted with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ink {
    pub(crate) front: Paint,
    pub(crate) back: Paint,
}

impl Ink {
    pub(crate) const PLAIN: Self = Paint::Plain.alone();

    /// Both paints in one byte, which saves the Pico's three canvases 9 KB.
    pub(crate) const fn pack(self) -> u8 {
        self.front as u8 * BACKGROUNDS + self.back as u8
    }

    pub(crate) const fn unpack(byte: u8) -> Self {
        Paint::ALL[(byte / BACKGROUNDS) as usize].on(Paint::ALL[(byte % BACKGROUNDS) as usize])
    }
}

impl Paint {
    const ALL: [Self; 17] = {
        use Paint::*;
        [
            Plain,
            LightSquare,
            DarkSquare,
            LightTrail,
            DarkTrail,
            Selected,
            Danger,
            Sea,
            Shallows,
            Hull,
            Warm,
            Dark,
            Light,
            Strong,
            Faint,
            Inverse,
            Accent,
        ]
    };

    pub(crate) const fn on(self, back: Self) -> Ink {
        Ink { front: self, back }
    }

    /// On the terminal's own background.
    pub(crate) const fn alone(self) -> Ink {
        self.on(Self::Plain)
    }

    /// The SGR parameter for the text attribute that the paint stands for.
    pub(crate) const fn effect(self) -> Option<u8> {
        match self {
            Self::Strong => Some(1),
            Self::Faint => Some(2),
            Self::Inverse => Some(7),
            _ => None,
        }
    }

    pub(crate) const fn color(self, colors: Colors) -> Option<Color> {
        let (basic, extended) = match self {
            Self::Plain | Self::Strong | Self::Faint | Self::Inverse => return None,
            Self::Accent => (AnsiColor::Magenta, 32),
            Self::LightSquare => (AnsiColor::White, 180),
            Self::DarkSquare => (AnsiColor::Cyan, 137),
            Self::LightTrail => (AnsiColor::Yellow, 185),
            Self::DarkTrail => (AnsiColor::Yellow, 142),
            Self::Selected => (AnsiColor::Green, 114),
            Self::Danger => (AnsiColor::BrightRed, 203),
            Self::Dark => (AnsiColor::Black, 16),
            Self::Sea => (AnsiColor::Blue, 24),
            Self::Shallows => (AnsiColor::Blue, 31),
            Self::Light => (AnsiColor::BrightWhite, 231),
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

#[cfg(test)]
mod tests {
    use super::{BACKGROUNDS, Ink, Paint};

    #[test]
    fn every_ink_survives_packing() {
        for front in Paint::ALL {
            for &back in &Paint::ALL[..BACKGROUNDS.into()] {
                assert_eq!(Ink::unpack(front.on(back).pack()), front.on(back));
            }
        }
    }
}
