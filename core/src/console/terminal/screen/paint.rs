//! The colours of the full screen, named by what they are for.

use anstyle::{Ansi256Color, AnsiColor, Color};

use super::Theme;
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
    /// The grounds of buttons, and the text on a plain one.
    Button,
    Chosen,
    Go,
    ButtonText,
    Dark,
    Light,
    Danger,
    Warm,
    Selected,
    /// Where the arrow keys point.
    Cursor,
    LightSquare,
    DarkSquare,
    /// Paler squares, for pieces that are large or all in black ink.
    LightPaper,
    DarkPaper,
    /// The square of a piece that has been picked up, and that of a king in check.
    Picked,
    Check,
    /// Under the ends of an arrow.
    GreenMark,
    RedMark,
    BlueMark,
    YellowMark,
    /// Where the last move was made.
    Trail,
    LightTarget,
    DarkTarget,
    Dot,
    Sea,
    /// Every other cell of the sea.
    Swell,
    Ripple,
    /// The row and the column of the aim, on those two.
    LitSea,
    LitSwell,
    Hull,
    Deck,
    /// A ship that has not been put down.
    Ghost,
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
    /// Whether the boat is in colour only if it is asked for as an emoji.
    pub(crate) selects_emoji: bool,
    pub(crate) theme: Theme,
}

impl Palette {
    pub(crate) const PLAIN: Self = Self {
        colors: Colors::None,
        backdrop: Backdrop::Unknown,
        theme: Theme::Wood,
        selects_emoji: false,
    };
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

    pub(crate) fn color(self, Palette { colors, backdrop, theme, .. }: Palette) -> Option<Color> {
        use AnsiColor::{Blue, BrightBlack, BrightBlue, BrightRed, Cyan, Green, Magenta, Yellow};
        // Of 256 colours, a square takes only one that white stands out from by three to one.
        let themed = |colors: &[(AnsiColor, u8); 4]| colors[theme as usize];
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
            Self::Button => (AnsiColor::Black, against(238, 237, 253)),
            Self::ButtonText => (AnsiColor::White, against(254, 253, 235)),
            Self::Chosen => (AnsiColor::Blue, 25),
            Self::Go => (AnsiColor::Green, 29),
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
            Self::LightSquare => themed(&[(Cyan, 137), (Green, 65), (BrightBlue, 67), (Cyan, 245)]),
            Self::DarkSquare => {
                themed(&[(BrightBlack, 95), (BrightBlack, 23), (Blue, 60), (BrightBlack, 241)])
            }
            Self::LightPaper => (AnsiColor::White, [180, 108, 110, 248][theme as usize]),
            Self::DarkPaper => {
                themed(&[(Cyan, 137), (Green, 65), (BrightBlue, 67), (BrightBlack, 243)])
            }
            Self::Trail => themed(&[(Yellow, 100), (Yellow, 136), (Yellow, 100), (Yellow, 136)]),
            Self::Picked => themed(&[(Green, 28), (Cyan, 26), (Green, 28), (BrightBlue, 26)]),
            Self::LightTarget => themed(&[(Green, 65), (Cyan, 67), (Green, 65), (BrightBlue, 67)]),
            Self::DarkTarget => themed(&[(Green, 29), (Cyan, 61), (Green, 29), (BrightBlue, 61)]),
            Self::Check => {
                themed(&[(BrightRed, 160), (BrightRed, 160), (BrightRed, 160), (Magenta, 162)])
            }
            Self::GreenMark => {
                themed(&[(Green, 28), (AnsiColor::BrightGreen, 28), (Green, 28), (Cyan, 29)])
            }
            Self::RedMark => {
                themed(&[(BrightRed, 160), (BrightRed, 160), (BrightRed, 160), (BrightRed, 166)])
            }
            Self::BlueMark => {
                themed(&[(BrightBlue, 26), (BrightBlue, 26), (Cyan, 27), (BrightBlue, 25)])
            }
            Self::YellowMark => (Yellow, 136),
            Self::Dot => (AnsiColor::Black, 16),
            Self::Sea => (AnsiColor::Blue, 24),
            Self::Swell => (AnsiColor::Blue, 25),
            Self::Ripple => (AnsiColor::BrightBlue, 33),
            Self::LitSea => (AnsiColor::BrightBlue, 31),
            Self::LitSwell => (AnsiColor::BrightBlue, 32),
            Self::Hull => (AnsiColor::White, 250),
            Self::Deck => (AnsiColor::BrightBlack, 244),
            Self::Ghost => (AnsiColor::BrightGreen, 120),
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
